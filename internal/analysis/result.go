package analysis

import (
	"dam/internal/match"
	"dam/internal/pdn"
)

// updateResult keeps the tags true of a main line that ended elsewhere before. A result
// that the players reached off the board still stands when their game is only played on.
func (b *Board) updateResult(endWas *match.Node) {
	end := b.Tree.Root.End()
	if end == endWas {
		return
	}
	b.Tree.SetTag("PlyCount", "")
	outcome := outcomeAt(end)
	if end.Parent == endWas && outcome == match.Unfinished && outcomeAt(endWas) == match.Unfinished {
		return
	}
	for _, name := range [...]string{"Result", "ResultFormat", "ResultText", "Termination"} {
		b.Tree.SetTag(name, "")
	}
	if outcome != match.Unfinished {
		b.Tree.SetTag("Result", pdn.ResultTag(outcome, end.Position.Variant()))
	}
}

func outcomeAt(n *match.Node) match.Outcome { return match.New(match.Seats{}, n.History()).Outcome() }
