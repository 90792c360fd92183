package coach

import (
	"context"
	"slices"

	"dam/internal/ai"
	"dam/internal/game"
)

const (
	// RefutationNodes is the search for a refutation, which takes a few milliseconds.
	RefutationNodes = 12_000
	// refutationPlies is how far the engine's answer to a move is followed, unless it is in mid-capture.
	refutationPlies = 6
)

// Refute answers a move that is known to be wrong with the shortest line that shows why.
// If it costs the mover nothing, the reason is [MissesGain], and the line may be the move alone.
func (c Coach) Refute(ctx context.Context, h *game.History, m game.Move) (Line, Reason, error) {
	e := c.examine(h)
	found, err := recall(ctx, c.Memory.refutations, e, m, e.refute)
	return found.line, found.reason, err
}

type refutation struct {
	line   Line
	reason Reason
}

func (e *examination) refute(ctx context.Context, m game.Move) (refutation, error) {
	e.Searcher.Forget() // so that a move always gets the same answer
	found, err := e.search(ctx, e.h, []game.Move{m}, ai.Limits{Nodes: e.Nodes})
	if err != nil {
		return refutation{}, err
	}
	var line Line
	var isLoss bool
	if forced := e.follow(found); len(forced) > 0 {
		line, isLoss = e.firstLoss(forced.end())
	}
	if !isLoss || len(line.Moves) > plainStory || e.tactics.isSpent() {
		played, err := e.playOut(ctx, found, look{refutationPlies, e.Nodes / 4})
		if err != nil {
			return refutation{}, err
		}
		if line, isLoss = e.firstLoss(played.after(refutationPlies)); !isLoss {
			line = played.answered()
		}
	}
	reason := line.vouch(e.h, harm(line, Line{}), found.Score)
	if !reason.Proved && isProvedWin(e.h, -found.Score) {
		reason = Reason{Motif: LosesGame.in(e.variant)}
	}
	return refutation{line, reason}, nil
}

// firstLoss cuts a line where it has first lost something that it does not get back.
// It reports false if the line costs nothing.
func (e *examination) firstLoss(l Line) (Line, bool) {
	if !l.costs() {
		return l, false
	}
	if l.Result < 0 && len(l.Moves) <= refutationPlies {
		return l, true
	}
	first, most := l, l.pieces()
	for plies := len(l.Moves) - 1; plies > 1; plies-- {
		if e.tactics.isPending(playedOn(e.h, l.Moves[:plies]).Position()) {
			continue
		}
		sooner := LineOf(e.h, l.Moves[:plies])
		if !sooner.losesMaterial() {
			break
		}
		if sooner.pieces() >= most {
			first, most = sooner, sooner.pieces()
		}
	}
	return first, true
}

// answered returns the shortest line with a reply in it that shows everything that happens in the first plies.
// If that would be a long line in which nothing happens, it is the first move alone.
func (c stages) answered() Line {
	line := c.after(refutationPlies)
	i := slices.IndexFunc(c, func(l Line) bool { return len(l.Moves) > 1 })
	if len(line.Moves) == 1 && i >= 0 && c[i].Tally == line.Tally && len(c[i].Moves) <= refutationPlies {
		return c[i]
	}
	return line
}
