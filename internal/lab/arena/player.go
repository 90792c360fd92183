package arena

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/lab/hub"
	"dam/internal/opponent"
)

// Player is one side of a match.
type Player interface {
	// NewGame forgets the last game. The seed decides what a level leaves to chance.
	NewGame(seed uint64) error
	Move(ctx context.Context, h *game.History, thinkTime time.Duration) (ai.Result, error)
	Close() error
}

// NewPlayer returns the player that a name stands for: a level, a timed level with ":" and the nodes
// that replace its clock, "step:" and one of Makker's steps, "random", or "hub:" and the command of an
// engine. With "small-" before it, Mester has the small nets. Calls must not overlap.
func NewPlayer(ctx context.Context, name string, v game.Variant, endings *endgame.Library) (Player, error) {
	if command, isEngine := strings.CutPrefix(name, "hub:"); isEngine {
		return hub.Start(ctx, strings.Fields(command), v)
	}
	nets := eval.MasterNets()
	if rest, isSmall := strings.CutPrefix(name, "small-"); isSmall {
		name, nets = rest, eval.SmallNets()
	}
	level, err := opponentNamed(name)
	if err == nil {
		err = level.LoadEndings(ctx, endings, v)
	}
	if err != nil {
		return nil, err
	}
	searcher := opponent.NewSearchers(eval.NewClassic(), eval.SmallNets(), nets, endings).For(level)
	return &ownPlayer{searcher: searcher, level: level, random: name == "random"}, nil
}

func opponentNamed(name string) (opponent.Opponent, error) {
	if number, isStep := strings.CutPrefix(name, "step:"); isStep {
		n, err := strconv.Atoi(number)
		if step := opponent.Step(n); err == nil && step == step.By(0) {
			return step.Opponent(), nil
		}
		return opponent.Opponent{}, fmt.Errorf("unknown player %q: Makker's steps are from 1 to %d", name, opponent.TopStep)
	}
	id, number, isBounded := strings.Cut(name, ":")
	level, isLevel := opponent.Parse(id)
	if !isLevel && name != "random" {
		return opponent.Opponent{}, fmt.Errorf("unknown player %q: give %s, LEVEL:NODES, step:N, random or hub:COMMAND", name, opponent.Names(opponent.IDs(), ", "))
	}
	o := level.Opponent()
	if isBounded {
		nodes, err := strconv.ParseUint(number, 10, 64)
		if err != nil || nodes == 0 || !o.IsTimed() {
			return o, fmt.Errorf("unknown player %q: LEVEL:NODES is expert or master, and a number above 0", name)
		}
		o.Style.Nodes, o.ThinkTime = nodes, 0
	}
	return o, nil
}

type ownPlayer struct {
	searcher *ai.Searcher
	level    opponent.Opponent
	random   bool
	seed     uint64
}

func (o *ownPlayer) NewGame(seed uint64) error {
	o.searcher.Forget()
	o.seed = seed
	return nil
}

func (o *ownPlayer) Move(ctx context.Context, h *game.History, thinkTime time.Duration) (ai.Result, error) {
	if o.random {
		p := h.Position()
		moves := p.AppendMoves(nil)
		return ai.Result{Move: moves[rand.New(rand.NewPCG(^o.seed, p.Hash())).IntN(len(moves))]}, nil
	}
	// The lower levels are measured as they play on the site.
	var limits ai.Limits
	if !o.level.IsTimed() {
		thinkTime = o.level.ThinkTime
	}
	if thinkTime != 0 {
		limits.Deadline = time.Now().Add(thinkTime)
	}
	return o.searcher.Choose(ctx, ai.Request{History: h, Style: o.level.Style, Seed: o.seed}, limits)
}

func (*ownPlayer) Close() error { return nil }

// Effort sums up a player's searches. Moves that needed none are left out.
type Effort struct {
	Searches, Depths int
	Nodes            uint64
	Time             time.Duration
}

// Measure asks a player for a move and adds what it took.
func (e *Effort) Measure(ctx context.Context, p Player, h *game.History, thinkTime time.Duration) (ai.Result, error) {
	began := time.Now()
	result, err := p.Move(ctx, h, thinkTime)
	if result.Nodes > 0 {
		e.Add(Effort{1, result.Depth, result.Nodes, time.Since(began)})
	}
	return result, err
}

// Add adds another effort to this one.
func (e *Effort) Add(other Effort) {
	*e = Effort{e.Searches + other.Searches, e.Depths + other.Depths, e.Nodes + other.Nodes, e.Time + other.Time}
}

// Speed returns the nodes a second.
func (e Effort) Speed() float64 { return float64(e.Nodes) / max(e.Time.Seconds(), 1e-9) }

func (e Effort) String() string {
	n := float64(max(e.Searches, 1))
	return fmt.Sprintf("%.1f ms a search, depth %.1f, %.2f M nodes/s", 1000*e.Time.Seconds()/n, float64(e.Depths)/n, e.Speed()/1e6)
}
