package play

import (
	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/wire"
)

// A reason's first count has the motif in its lowest byte, then a bit for the proof, and then the kings.
const (
	provedBit  = 1 << 8
	kingsShift = 9
)

// WriteReason writes one of the coach's reasons.
func WriteReason(w *wire.Writer, reason coach.Reason) {
	first := int(reason.Motif) | int(reason.Kings)<<kingsShift
	if reason.Proved {
		first |= provedBit
	}
	w.Count(first)
	w.Count(reason.Won)
	w.Count(reason.Lost)
}

// ReadReason reads what [WriteReason] wrote.
func ReadReason(r *wire.Reader) coach.Reason {
	first := r.Count(int(coach.AllKings+1)<<kingsShift - 1)
	reason := coach.Reason{Motif: coach.Motif(first), Proved: first&provedBit != 0, Kings: coach.Kings(first >> kingsShift)}
	if reason.Motif >= coach.Motifs {
		r.Require(false)
		return coach.Reason{}
	}
	reason.Won, reason.Lost = r.Count(game.MaxPieces), r.Count(game.MaxPieces)
	return reason
}
