// Package mine finds puzzles in the engine's own imperfect games.
package mine

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/puzzle"
)

const (
	// oneMovers is the most of a catalogue that is solved by a single move.
	oneMovers = 0.2
	// leastOfTheme is the share that each theme must have. The rare ones are looked for until they do.
	leastOfTheme = 0.03
	// randomPlies begin each game, so that no two are alike.
	randomPlies = 6
	// stalled is the quiet plies after which a game has no more to show.
	stalled = 10
)

// players miss combinations, and seldom more than that, so their games stay even for long.
var players = []ai.Style{
	{Depth: 1, Noise: 30},
	{Depth: 2, Noise: 30, Lapse: ai.Lapse{Percent: 50, Depth: 1}},
	{Depth: 2, Noise: 20},
}

// Plan describes a catalogue to fill.
type Plan struct {
	Variant game.Variant
	Endings *endgame.Library
	// Size is the least number of puzzles, with those that are Known.
	Size  int
	Known []puzzle.Puzzle
	// Seed decides the games, and so the puzzles.
	Seed uint64
	// Found is given each new puzzle.
	Found func(puzzle.Puzzle) error
}

type miner struct {
	Plan
	judge  Judge
	levels *ai.Searcher

	size, short  int
	themes       map[puzzle.Theme]int
	positions    map[game.Position]bool
	combinations map[string]bool
}

// Run plays games and searches them until the catalogue is full. It returns how many it played.
func (p Plan) Run(ctx context.Context) (games int, err error) {
	m := &miner{
		Plan: p, judge: NewJudge(p.Endings), levels: ai.NewSearcher(eval.NewClassic(), p.Endings),
		themes: map[puzzle.Theme]int{}, positions: map[game.Position]bool{}, combinations: map[string]bool{},
	}
	for _, known := range p.Known {
		m.note(known)
	}
	for dice := rand.New(rand.NewPCG(p.Seed, uint64(p.Variant))); err == nil && (m.size < p.Size || m.lacksAny(puzzle.Themes)); games++ {
		err = m.playGame(ctx, dice)
	}
	return games, err
}

func (m *miner) playGame(ctx context.Context, dice *rand.Rand) error {
	style := players[dice.IntN(len(players))]
	for h := game.NewHistory(game.Start(m.Variant)); h.Ending() == game.NotEnded && h.Quiet() < stalled; {
		req := ai.Request{History: h, Style: style, Seed: dice.Uint64()}
		if h.Len() < randomPlies {
			req.Style = ai.Style{Depth: 1, Noise: eval.Man / 2}
		} else if err := m.examine(ctx, h.Position(), dice); err != nil && !errors.Is(err, coach.ErrTangled) {
			return err
		}
		found, err := m.levels.Choose(ctx, req, ai.Limits{})
		if err != nil {
			return err
		}
		h.PlayMove(found.Move)
	}
	return nil
}

// examine makes a puzzle of a position, if it is one that the catalogue wants.
func (m *miner) examine(ctx context.Context, p game.Position, dice *rand.Rand) error {
	if p.Turn() == game.Dark {
		p = p.Turned()
	}
	if !m.isPromising(p, dice) {
		return nil
	}
	solution, err := m.judge.solve(ctx, p)
	found := puzzle.Puzzle{Solution: solution}
	if solution == nil || !m.wants(found) {
		return err
	}
	for _, standard := range []Standard{sifting, proving} {
		if holds, err := m.judge.Holds(ctx, solution, standard); !holds {
			return err
		}
	}
	if found.Rating, err = m.rate(ctx, solution, found.Tally().Lost > 0); err != nil {
		return err
	}
	m.note(found)
	return m.Found(found)
}

// isPromising saves the search, which is slow, where every move wins or none
// does, and in most positions that have no forcing line. The rare themes come late in a game.
func (m *miner) isPromising(p game.Position, dice *rand.Rand) bool {
	const late, quietPer = 10, 20
	lead, isLate := eval.Material(p), p.Occupied().Count() <= late
	switch {
	case lead < -eval.KingValue(m.Variant), lead > eval.Man/2, len(p.AppendMoves(nil)) < 2:
		return false
	case m.size >= m.Size:
		return isLate
	default:
		return hasShot(p, max(lead, 0), longestSolution/2) || dice.IntN(quietPer) == 0
	}
}

// hasShot reports whether the side to move can get more than a lead in material, by moves that each force a capture.
func hasShot(p game.Position, lead eval.Score, moves int) bool {
	return moves > 0 && slices.ContainsFunc(p.AppendMoves(nil), func(m game.Move) bool {
		next := p.Play(m)
		if next.Capturers() == 0 {
			return -eval.Material(next) > lead
		}
		return !slices.ContainsFunc(next.AppendMoves(nil), func(reply game.Move) bool { return !hasShot(next.Play(reply), lead, moves-1) })
	})
}

func (m *miner) wants(p puzzle.Puzzle) bool {
	switch themes := p.Themes(); {
	case len(themes) == 0, m.combinations[p.Combination()], slices.ContainsFunc(turns(p), func(at game.Position) bool { return m.positions[at] }):
		return false
	case m.size >= m.Size, p.Solution.Len() == 1 && float64(m.short) >= oneMovers*float64(m.Size):
		return m.lacksAny(themes)
	default:
		return true
	}
}

func (m *miner) lacksAny(themes []puzzle.Theme) bool {
	return slices.ContainsFunc(themes, func(t puzzle.Theme) bool { return m.themes[t] < int(leastOfTheme*float64(m.Size)) })
}

func (m *miner) note(p puzzle.Puzzle) {
	m.size++
	if p.Solution.Len() == 1 {
		m.short++
	}
	for _, theme := range p.Themes() {
		m.themes[theme]++
	}
	for _, at := range turns(p) {
		m.positions[at] = true
	}
	m.combinations[p.Combination()] = true
}

// turns returns each position in which the solver moves, so that no puzzle is the end of another.
func turns(p puzzle.Puzzle) (positions []game.Position) {
	for ply := 0; ply < p.Solution.Len(); ply += 2 {
		positions = append(positions, p.Solution.At(ply))
	}
	return positions
}
