package analysis

import (
	"dam/internal/match"
	"dam/internal/pdn"
)

// updateResult corrects the tags after the main line's end has moved from endWas. A result
// such as a resignation is kept if the line has only grown by a move that does not end the game.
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
