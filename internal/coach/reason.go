package coach

import (
	"slices"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

// Motif is a plain reason that a move is good or bad. Its value is stored in cookies.
type Motif uint8

// The motifs. Those of a good move come first.
const (
	NoMotif Motif = iota
	WinsGame
	Sacrifice // gives some and takes more
	WinsPieces
	WinsExchange
	WinsKing
	Crowns
	Rescues // a threatened piece

	AllowsSacrifice
	LosesPieces
	LosesKing
	LosesExchange
	AllowsCrown
	LosesGame
	MissesWin
	Trades // and stands worse afterwards

	Motifs // is their number
)

func (m Motif) String() string {
	return [...]string{
		"none", "wins-game", "sacrifice", "wins-pieces", "wins-exchange", "wins-king", "crowns", "rescues",
		"allows-sacrifice", "loses-pieces", "loses-king", "loses-exchange", "allows-crown", "loses-game", "misses-win", "trades",
	}[m]
}

// Reason is a motif with the pieces that the mover wins and loses by it.
type Reason struct {
	Motif     Motif
	Won, Lost int
}

const (
	// plainPlies is how soon something must start to happen for a beginner to see why.
	plainPlies = 4
	// shownPlies is the most of a line that is looked at, unless captures are still going on.
	shownPlies = 10
)

// exchange is what the first plies of a line do to the material, for the side that begins it.
type exchange struct {
	plies               int
	won, lost           int
	wonKings, lostKings int
	gain                eval.Score
	gaveFirst           bool // the opponent made the first capture
}

// firstExchange follows a line to the first calm position where the material
// has shifted. It reports false if that is far off, or is undone later.
func firstExchange(start game.Position, line []game.Move) (first exchange, ok bool) {
	var e exchange
	var lasting eval.Score
	p := start
	for _, m := range line {
		pieces, kings, own := m.Captured().Count(), (m.Captured() & p.Kings()).Count(), p.Turn() == start.Turn()
		if e.won+e.lost == 0 {
			e.gaveFirst = !own
		}
		if own {
			e.won, e.wonKings = e.won+pieces, e.wonKings+kings
		} else {
			e.lost, e.lostKings = e.lost+pieces, e.lostKings+kings
		}
		p, e.plies = p.Play(m), e.plies+1
		if p.Capturers() != 0 {
			continue
		}
		if lasting = eval.Material(p); p.Turn() != start.Turn() {
			lasting = -lasting
		}
		lasting -= eval.Material(start)
		if e.gain = lasting; !ok && lasting != 0 {
			first, ok = e, true
		}
		if e.plies >= shownPlies || !ok && e.plies >= plainPlies {
			break
		}
	}
	return first, ok && first.gain*lasting > 0
}

// Merit returns why the move that a search found in p is good, if there is a plain reason.
func Merit(p game.Position, found ai.Result) Reason {
	if found.CutShort {
		return Reason{}
	}
	e, shifts := firstExchange(p, found.Line)
	reason := Reason{Won: e.won, Lost: e.lost}
	switch gains := shifts && e.gain > 0; {
	case gains && e.won > e.lost && e.gaveFirst:
		reason.Motif = Sacrifice
	case gains && e.wonKings > e.lostKings && e.won <= e.lost+1:
		reason.Motif = WinsKing
	case gains && e.won > 0 && e.lost == 0:
		reason.Motif = WinsPieces
	case gains && e.won > e.lost:
		reason.Motif = WinsExchange
	case found.Score.IsWin():
		reason = Reason{Motif: WinsGame}
	case gains && e.won == e.lost:
		reason.Motif = Crowns
	case len(found.Line) > 0 && !shifts && p.Pass().Capturers() != 0 && p.Play(found.Move).Capturers() == 0 && !found.Move.IsCapture():
		reason = Reason{Motif: Rescues}
	default:
		reason = Reason{}
	}
	return reason
}

// fault returns what is wrong with the move played, beside the best one, if there is a plain reason.
func fault(p game.Position, played, best ai.Result) Reason {
	e, shifts := firstExchange(p, played.Line)
	anyway, bestShifts := firstExchange(p, best.Line)
	loses := shifts && e.gain < 0 && (!bestShifts || e.gain < anyway.gain)
	reason := Reason{Won: e.won, Lost: e.lost}
	switch {
	case loses && e.lost > e.won && !e.gaveFirst && !played.Move.IsCapture():
		reason.Motif = AllowsSacrifice
	case loses && e.lostKings > e.wonKings && e.lost <= e.won+1:
		reason.Motif = LosesKing
	case loses && e.lost > 0 && e.won == 0:
		reason.Motif = LosesPieces
	case loses && e.lost > e.won:
		reason.Motif = LosesExchange
	case best.Score.IsWin() && !played.Score.IsWin():
		reason = Reason{Motif: MissesWin}
	case loses && e.lost == e.won:
		reason.Motif = AllowsCrown
	case played.Score.IsLoss():
		reason = Reason{Motif: LosesGame}
	case slices.ContainsFunc(shown(p, played.Line), game.Move.IsCapture):
		reason = Reason{Motif: Trades}
	default:
		reason = Reason{}
	}
	return reason
}

// shown returns as much of a line as makes its point.
func shown(p game.Position, line []game.Move) []game.Move {
	if e, ok := firstExchange(p, line); ok {
		return line[:e.plies]
	}
	for i, m := range line {
		if p = p.Play(m); i+1 >= plainPlies && p.Capturers() == 0 {
			return line[:i+1]
		}
	}
	return line
}
