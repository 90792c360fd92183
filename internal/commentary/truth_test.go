package commentary_test

import (
	"cmp"
	"flag"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
	"dam/internal/testkit/referee"
)

var (
	games     = flag.Int("games", 0, "how many beginners' games the coach is examined on in each variant, and not just a sample")
	endings   = flag.Int("endings", 0, "how many endings the coach is examined on in each variant, and not just a sample")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first game and the first ending")
	data      = flag.String("data", "", "a folder with the tables of five pieces, or to build them in; without it, the exam has those of four")
)

// paper is what an exam covers in one variant. Its endings have so many pieces, or one more, and its games last up to so many plies.
type paper struct {
	games, plies, endings, pieces int
	tables                        *endgame.Library
}

// gamesForTargets is the fewest games in which chance seldom decides whether a share meets its target.
// The usual variants' verdicts change only with an edition, so theirs are held in any sample.
const gamesForTargets = 100

var cachedTables = sync.OnceValue(func() *endgame.Library { return endgame.NewLibrary(endgame.MaxPieces, *data, slog.Default()) })

// paperFor gives a variant that is not usual a small sample unless more is asked for, since even its tables take seconds.
func paperFor(t *testing.T, v game.Variant) paper {
	t.Helper()
	if !v.IsUsual() && *games+*endings == 0 {
		return paper{1, 24, 10, 3, endgametest.Having(endgametest.Small(), v)}
	}
	p := paper{cmp.Or(*games, 32), 80, cmp.Or(*endings, 100), endgame.BasePieces, cachedTables()}
	if *data == "" {
		p.tables = endgametest.Having(endgametest.Whole(), v)
	} else if err := p.tables.LoadUpTo(t.Context(), v, endgame.MaxPieces, func() {}); err != nil {
		t.Fatal(err)
	}
	return p
}

func inEachVariant(t *testing.T, run func(*exam, game.Variant, paper)) {
	t.Helper()
	for _, v := range game.Variants {
		t.Run(v.String(), func(t *testing.T) {
			t.Parallel()
			p := paperFor(t, v)
			e := newExam(t, v, p.tables)
			run(e, v, p)
			e.report()
		})
	}
}

func TestTheCoachOnEndings(t *testing.T) {
	inEachVariant(t, func(e *exam, v game.Variant, p paper) {
		for i := range p.endings {
			r := gametest.Rand(*firstSeed + uint64(i))
			h := randomEnding(r, v, p.pieces+i%2)
			moves := h.Position().AppendMoves(nil)
			m := moves[r.IntN(len(moves))]
			verdict, _ := e.judge(h, m)
			e.followUp(h, m, verdict, r)
			e.hint(h, e.best(e.helper, h, nil, hintNodes))
		}
	})
}

// randomEnding returns so many pieces with a choice of moves. One in four has just had its kings go to and fro.
func randomEnding(r *rand.Rand, v game.Variant, pieces int) *game.History {
	for {
		h := game.NewHistory(gametest.RandomPosition(r, v, pieces-1))
		if h.Position().Occupied().Count() != pieces {
			continue
		}
		if r.IntN(4) == 0 {
			shuffle(r, h, 2+r.IntN(6))
		}
		if h.Ending() == game.NotEnded && len(h.Position().AppendMoves(nil)) > 1 {
			return h
		}
	}
}

// shuffle plays up to so many quiet moves, each back to where the piece came from if it can.
func shuffle(r *rand.Rand, h *game.History, plies int) {
	for h.Len() < plies && h.Ending() == game.NotEnded {
		moves := h.Position().AppendMoves(nil)
		m := moves[r.IntN(len(moves))]
		for _, back := range moves {
			if h.Len() >= 2 && h.Paths()[h.Len()-2].Move() == game.NewMove(back.To(), back.From(), 0) {
				m = back
			}
		}
		if !h.Position().IsQuiet(m) {
			return
		}
		h.PlayMove(m)
	}
}

func TestTheCoachOnBeginnersGames(t *testing.T) {
	inEachVariant(t, func(e *exam, v game.Variant, p paper) {
		levels := ai.NewSearcher(eval.NewClassic(), nil)
		for i := range p.games {
			r, side := gametest.Rand(*firstSeed+uint64(i)), game.Sides[i%2]
			e.review(e.play(levels, r, v, side, p.plies), side, r)
		}
		isMet := e.share(giftsRemarked).percent() >= 95 && e.share(blundersExplained).percent() >= 90 && e.share(masterBlamed).percent() <= 2
		if !isMet && (v.IsUsual() || p.games >= gamesForTargets) {
			e.Error("the targets are 95%, 90% and 2%")
		}
	})
}

// The shares that have a target.
const giftsRemarked, blundersExplained, masterBlamed = "gifts remarked on", "blunders with a concrete reason", "Mester's moves blamed"

// play has a beginner, who plays as Let does, meet Let or Mellem for up to so many plies.
func (e *exam) play(s *ai.Searcher, r *rand.Rand, v game.Variant, beginner game.Side, plies int) *game.History {
	var levels [2]opponent.ID
	levels[beginner], levels[beginner.Other()] = opponent.Easy, []opponent.ID{opponent.Easy, opponent.Medium}[r.IntN(2)]
	h, seed := game.NewHistory(game.Start(v)), r.Uint64()
	for h.Ending() == game.NotEnded && h.Len() < plies {
		found, err := s.Choose(e.Context(), ai.Request{History: h, Style: levels[h.Position().Turn()].Opponent().Style, Seed: seed}, ai.Limits{})
		e.must(err)
		h.PlayMove(found.Move)
	}
	return h
}

func (e *exam) review(whole *game.History, side game.Side, r *rand.Rand) {
	for v, err := range e.coach.Review(e.Context(), match.Sheet{History: whole}, side) {
		e.must(err)
		h, m := whole.Slice(0, v.Ply-1), whole.Paths()[v.Ply-1].Move()
		if referee.GivesAway(h.Position(), m, 6) {
			e.countGift(h.Position(), m, v)
		}
		remark := e.remark(h, m, v)
		if v.Grade == coach.Blunder {
			isConcrete := !strings.Contains(remark, "harder position")
			e.share(blundersExplained).count(isConcrete)
			if !isConcrete {
				e.Logf("no reason for %v in %v; chances %.2f to %.2f", h.Position().PathOf(m), h.Position(), v.Before, v.After)
			}
		}
		e.followUp(h, m, v, gametest.Rand(h.Position().Hash()))
		if len(h.Position().AppendMoves(nil)) > 1 && r.IntN(4) == 0 {
			e.tryMaster(h)
		}
	}
}

// countGift takes a move that is a piece down after six plies. If it has won the piece back by force after ten, it has lost none.
func (e *exam) countGift(p game.Position, m game.Move, v coach.Verdict) {
	isRemarked := v.Grade != coach.Ungraded
	e.share(giftsRemarked + ", with those won back").count(isRemarked)
	if referee.Keeps(p, m, 10) {
		return
	}
	e.share("gifts blamed").count(v.Grade.IsFault())
	e.share(giftsRemarked).count(isRemarked)
}

// tryMaster has the coach judge Mester's move, from a search that goes further than its own. Tip then gets as many nodes.
func (e *exam) tryMaster(h *game.History) {
	found := e.best(e.master, h, nil, masterNodes)
	v, err := e.coach.Judge(e.Context(), h, found.Move)
	e.share(masterBlamed).count(err != nil || v.Grade.IsFault())
	if v.Grade.IsFault() {
		e.Logf("Mester's %v in %v is blamed: %v in %d plies; chances %.2f to %.2f", h.Position().PathOf(found.Move), h.Position(), v.Fault.Motif, len(v.Played.Moves), v.Before, v.After)
	}
	e.hint(h, e.best(e.helper, h, nil, masterNodes))
}
