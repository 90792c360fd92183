package coach

import (
	"dam/internal/game"
	"dam/internal/wire"
)

// A reason's first count has the motif in its lowest byte, then a bit for the proof, and then the kings.
const (
	provedBit  = 1 << 8
	kingsShift = 9
)

// WriteReason writes one of the coach's reasons.
func WriteReason(w *wire.Writer, reason Reason) {
	first := int(reason.Motif) | int(reason.Kings)<<kingsShift
	if reason.Proved {
		first |= provedBit
	}
	w.Count(first)
	w.Count(reason.Won)
	w.Count(reason.Lost)
}

// ReadReason reads what [WriteReason] wrote.
func ReadReason(r *wire.Reader) Reason {
	first := r.Count(int(AllKings+1)<<kingsShift - 1)
	reason := Reason{Motif: Motif(first), Proved: first&provedBit != 0, Kings: Kings(first >> kingsShift)}
	if reason.Motif >= Motifs {
		r.Require(false)
		return Reason{}
	}
	reason.Won, reason.Lost = r.Count(game.MaxPieces), r.Count(game.MaxPieces)
	return reason
}
