package coach

import (
	"slices"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/game"
)

// Why returns a true reason for the move that a search has found in the last position of h, if there is one.
func Why(h *game.History, found ai.Result) Reason {
	if found.CutShort {
		return Reason{}
	}
	a := &advice{h: h, found: found}
	a.line = a.tactics.follow(h, found.Move).end()
	for _, reason := range []func() Motif{a.gains, a.defends, a.prepares} {
		if motif := reason(); motif != NoMotif && !a.tactics.isLost() {
			return a.line.shows(motif)
		}
	}
	return Reason{}
}

// advice is a good move, and what can be forced after it.
type advice struct {
	h       *game.History
	found   ai.Result
	line    Line
	tactics tactician
}

func (a *advice) gains() Motif {
	switch l := a.line; {
	case l.Result > 0:
		return WinsGame
	case l.Result < 0:
		return NoMotif
	case l.Lost == 0 && a.found.Move.IsCapture() && a.h.Len() > 0 && a.h.Paths()[a.h.Len()-1].Move().IsCapture():
		return Recaptures
	case l.pieces() > 0:
		return gain(l)
	case l.pieces() == 0 && l.KingsTaken > l.KingsLost:
		return WinsKing
	case a.found.Score.IsWin() && !a.h.HasRepeated():
		return WinsGame
	case l.Crowned > l.KingsLost:
		return Crowns
	default:
		return NoMotif
	}
}

func (a *advice) defends() Motif {
	p := a.h.Position()
	others := slices.DeleteFunc(p.AppendMoves(nil), func(m game.Move) bool { return m == a.found.Move })
	othersLose := func(pieces int) bool {
		return !slices.ContainsFunc(others, func(m game.Move) bool { return a.tactics.follow(a.h, m).end().pieces() > -pieces })
	}
	switch l := a.line; {
	case len(others) == 0:
		return OnlyMove
	case a.found.Exact && a.found.Score == eval.Draw:
		return HoldsDraw
	case l.pieces() < 0 && othersLose(-l.pieces()):
		return CostsLeast
	case l.costs():
		return NoMotif
	case l.Lost == 0 && a.isThreatened(p):
		return Rescues
	case othersLose(1):
		return OnlySafe
	default:
		return NoMotif
	}
}

// isThreatened reports whether the side to move would lose a piece at once if it could pass.
func (a *advice) isThreatened(p game.Position) bool {
	p = p.Pass()
	return p.Capturers() != 0 && LineOf(game.NewHistory(p), a.tactics.force(p)).pieces() > 0
}

func (a *advice) prepares() Motif {
	p, m := a.h.Position(), a.found.Move
	after, side := p.Play(m), p.Turn()
	switch l, isMan := a.line, !p.Kings().Has(m.From()); {
	case l.costs():
		return NoMotif
	case l.Taken > 0 && eval.Material(p) >= eval.Man:
		return TradesAhead
	case l.Taken > 0:
		return TradesEvenly
	case a.isThreatened(after):
		return Threatens
	case isMan && m.To().Bit().Neighbours()&side.CrownRow()&after.Empty() != 0 && !p.Crowns(m):
		return NearsCrown
	case isCentral(m.To()) && !isCentral(m.From()):
		return TakesCentre
	case covers(after, m.To(), side):
		return Covers
	case home(p) != 0 && !home(p).Has(m.From()) && p.Other()&^p.Kings() != 0:
		return KeepsBackRow
	default:
		return Safe
	}
}

func isCentral(s game.Square) bool {
	return slices.Contains([]string{"d4", "f4", "c5", "e5"}, s.String())
}

// home returns the men of the side to move that guard its back row.
func home(p game.Position) game.Bitboard { return p.Own() &^ p.Kings() & p.Turn().Other().CrownRow() }

// covers reports whether a piece stands just behind one of its own, on the square that a capture of that would land on.
func covers(p game.Position, at game.Square, side game.Side) bool {
	for friend := range (at.Bit().Neighbours() & p.Pieces(side)).All {
		_, canBeJumped := game.SquareAt(2*friend.File()-at.File(), 2*friend.Rank()-at.Rank())
		if canBeJumped && (friend.Rank() > at.Rank()) == (side == game.Light) {
			return true
		}
	}
	return false
}
