package hub

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/opponent"
)

// grace is how long searches may go on, all together, after the input has
// ended. It lets a short script be piped in, and frees the core of an engine
// whose caller has died.
const grace = time.Second

// Engine is Dam's side of the protocol.
type Engine struct {
	Variant game.Variant
	Level   opponent.ID
	Endings *endgame.Library
	// Book lets a level that has the opening book play from it.
	Book bool

	in        *input
	out       io.Writer
	writing   sync.Mutex
	searchers *opponent.Searchers
	seed      uint64
	history   *game.History // nil after a position that was refused
	// asked is what the level lines have set for the next search, and limits is that of the last one.
	asked, limits limits

	searching sync.WaitGroup
	// stopAt is when the search must end, in Unix nanoseconds; 0 for never.
	stopAt atomic.Int64
	// graceEnds is set by the first search to find that the input has ended.
	graceEnds time.Time
}

// Serve answers commands until "quit" or the end of the input.
func (e *Engine) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	e.in, e.out, e.history = readInput(in), out, game.NewHistory(game.Start(e.Variant))
	e.searchers, e.seed = opponent.NewSearchers(eval.NewClassic(), eval.SmallNets(), eval.MasterNets(), e.Endings), rand.Uint64()
	for m, ok := e.in.next(); ok; m, ok = e.in.next() {
		if err := e.handle(ctx, m); err != nil {
			e.sayError(err)
		}
	}
	e.searching.Wait()
	return e.in.err
}

func (e *Engine) say(format string, args ...any) {
	e.writing.Lock()
	defer e.writing.Unlock()
	fmt.Fprintf(e.out, format+"\n", args...)
}

func (e *Engine) sayError(err error) {
	e.say(`error message="%s"`, strings.ReplaceAll(err.Error(), `"`, "'"))
}

// giveUp answers a "go" that can have no move. The caller waits for "done" all the same.
func (e *Engine) giveUp(err error) {
	e.sayError(err)
	e.say("done")
}

func (e *Engine) handle(ctx context.Context, m message) error {
	switch m.command {
	case "ping":
		e.say("pong")
	case "stop":
		e.stopAt.Store(1)
	case "ponder-hit":
		e.startClock()
	case "hub", "set-param", "init", "new-game", "pos", "level", "go":
		e.searching.Wait()
		return e.handleBetweenSearches(ctx, m)
	}
	return nil
}

func (e *Engine) handleBetweenSearches(ctx context.Context, m message) error {
	switch m.command {
	case "hub":
		e.say("id name=Dam version=1")
		e.say(`param name=variant value=%v type=enum values="%s"`, e.Variant, strings.Join(game.VariantNames(), " "))
		e.say(`param name=level value=%v type=enum values="%s"`, e.Level, opponent.Names(opponent.Levels(), " "))
		e.say("param name=book value=%t type=bool", e.Book)
		e.say("wait")
	case "set-param":
		return e.setParam(m.args["name"], m.args["value"])
	case "init":
		if err := e.Level.Opponent().LoadEndings(ctx, e.Endings, e.Variant); err != nil {
			return err
		}
		e.say("ready")
	case "new-game":
		e.searchers.Forget()
		e.seed = rand.Uint64()
	case "pos":
		e.asked = limits{}
		return e.setPosition(m)
	case "level":
		e.asked.add(m)
	case "go":
		e.limits, e.asked = e.asked, limits{}
		e.begin(ctx, m)
	}
	return nil
}

func (e *Engine) setParam(name, value string) error {
	variant, isVariant := game.ParseVariant(value)
	level := opponent.ID(value)
	isLevel := slices.Contains(opponent.Levels(), level) // Makker needs a player to follow
	switch {
	case name == "variant" && isVariant:
		e.Variant, e.history = variant, game.NewHistory(game.Start(variant))
	case name == "level" && isLevel:
		e.Level = level
	case name == "book" && (value == "true" || value == "false"):
		e.Book = value == "true"
	case name == "variant" || name == "level" || name == "book":
		return fmt.Errorf("there is no %s %s", name, value)
	}
	return nil
}

func (e *Engine) setPosition(m message) (err error) {
	e.history = nil
	start := game.Start(e.Variant)
	if text, given := m.args["pos"]; given {
		if start, err = parsePosition(e.Variant, text); err != nil {
			return err
		}
	}
	h := game.NewHistory(start)
	for text := range strings.FieldsSeq(m.args["moves"]) {
		move, err := parseMove(h.Position(), text)
		if err != nil {
			return err
		}
		h.PlayMove(move)
	}
	e.history = h
	return nil
}

func (e *Engine) startClock() {
	if thinkTime := e.limits.thinkTime(e.Level.Opponent().ThinkTime); thinkTime != 0 {
		e.stopAt.Store(time.Now().Add(thinkTime).UnixNano())
	}
}

func (e *Engine) begin(ctx context.Context, m message) {
	if e.history == nil {
		e.giveUp(errors.New("there is no position to search"))
		return
	}
	e.stopAt.Store(0)
	pondering := m.has("ponder")
	if !pondering {
		e.startClock()
	}
	e.searching.Go(func() { e.search(ctx, pondering || e.limits.infinite) })
}

// mayGoOn reports whether the search has time left. An open-ended one waits for
// a command, so it gets no grace when none can come.
func (e *Engine) mayGoOn(openEnded bool) bool {
	now, stopAt := time.Now(), e.stopAt.Load()
	switch {
	case stopAt != 0 && now.UnixNano() >= stopAt:
		return false
	case !e.in.ended.Load():
		return true
	case openEnded && stopAt == 0:
		return false
	case e.graceEnds.IsZero():
		e.graceEnds = now.Add(grace)
	}
	return now.Before(e.graceEnds)
}

func (e *Engine) search(ctx context.Context, openEnded bool) {
	began, level := time.Now(), e.Level.Opponent()
	if e.Book && !openEnded { // an open-ended search must wait to be stopped
		if result, ok := level.BookMove(e.history.Position(), e.seed); ok {
			e.say("done move=%s", formatMove(result.Move))
			return
		}
	}
	result, err := e.searchers.For(level).Choose(ctx, ai.Request{History: e.history, Style: level.Style, Seed: e.seed}, ai.Limits{
		Depth: e.limits.depth, Nodes: uint64(e.limits.nodes),
		Poll: func() bool { return e.mayGoOn(openEnded) },
	})
	if err != nil {
		e.giveUp(err)
		return
	}
	seconds := time.Since(began).Seconds()
	e.say(`info depth=%d score=%.2f nodes=%d time=%.3f nps=%.1f pv="%s"`, result.Depth, float64(result.Score)/float64(eval.Man),
		result.Nodes, seconds, float64(result.Nodes)/max(seconds, 1e-9)/1e6, formatMoves(result.Line))
	e.say("done move=%s", formatMove(result.Move))
}
