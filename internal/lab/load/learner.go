package load

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"dam/internal/game"
	"dam/internal/puzzle"
)

// What a report counts a puzzle as, and a review that the server had no room for.
const solvedPuzzle, refusedReview = "puzzles", "refused reviews"

// solve does puzzles, and in one of three asks to see the solution first.
func (p *player) solve(ctx context.Context) (err error) {
	defer p.browser.hangUp()
	for next := "/puzzles?variant=" + p.variant.String(); err == nil && ctx.Err() == nil; next = p.page.link("next") {
		if err = p.send(ctx, pageLoad, next, nil); err == nil {
			err = p.solveOne(ctx)
		}
	}
	return err
}

func (p *player) solveOne(ctx context.Context) (err error) {
	p.table = p.page.action()
	address, _, _ := strings.Cut(p.table, "?")
	task, known := puzzle.Find(puzzle.ID(path.Base(address)))
	if !known {
		return fmt.Errorf("%s is no puzzle of this release", address)
	}
	if p.rand.IntN(3) == 0 {
		for _, action := range []string{"solution", "retry"} {
			sleep(ctx, p.Pause)
			err = cmp.Or(err, p.press(ctx, action))
			p.table = p.page.action()
		}
	}
	for ply := 0; ply < task.Solution.Len() && err == nil; ply += 2 {
		sleep(ctx, p.Pause)
		err = p.send(ctx, tap, p.table, lastTap(task.Solution.Paths()[ply]))
		p.table = p.page.action()
	}
	if err == nil && p.page.state() != "solved" {
		return fmt.Errorf("the solution of %s ends in the state %q", address, p.page.state())
	}
	p.report.addGame(solvedPuzzle)
	return err
}

// lastTap is all that a puzzle's script sends of a move.
func lastTap(move game.Path) url.Values {
	names := strings.Split(strings.ReplaceAll(move.String(), "x", "-"), "-")
	return url.Values{"held": {strings.Join(names[:len(names)-1], "-")}, "square": names[len(names)-1:]}
}

// lookBack is what a curious player does after a game.
func (p *player) lookBack(ctx context.Context) error {
	const looks = 4 // at a review, one for each pause
	switch dice := p.rand.IntN(4); {
	case !p.Curious || dice > 1:
		return nil
	case dice == 0:
		return p.send(ctx, pageLoad, "/stats", nil)
	}
	_, header, err := p.try(ctx, "/review", nil)
	for i := 0; i < looks && err == nil && ctx.Err() == nil; i++ {
		began := time.Now()
		var status int
		if status, _, err = p.try(ctx, fmt.Sprintf("%s?ply=%d", header.Get("Location"), 2*i), nil); status != http.StatusOK {
			p.report.addGame(refusedReview) // and the player gives it up
			break
		}
		p.report.addAnswer(review, "", time.Since(began), 0)
		sleep(ctx, p.Pause)
	}
	if err != nil {
		p.report.addFailure(0)
	}
	return nil
}
