package ai

import (
	"flag"
	"slices"
	"testing"

	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
)

var (
	deep     = flag.Bool("deep", false, "also play out many endings with the whole tables, which takes minutes")
	deepData = flag.String("data", "", "a `folder` that caches the tables of five pieces for -deep")
)

// playOut has Ekspert play both sides to the end, and reports whether the side that began won.
func playOut(t *testing.T, s *Searcher, start game.Position, limits Limits) (*game.History, bool) {
	t.Helper()
	h := game.NewHistory(start)
	for h.Ending() == game.NotEnded {
		result, err := s.Choose(t.Context(), Request{History: h, Style: expert}, limits)
		if err != nil {
			t.Fatal(err)
		}
		h.PlayMove(result.Move)
	}
	return h, !h.Ending().IsDraw() && h.Position().Turn() != start.Turn()
}

func TestWonTablePositionsAreWonAgainstBestDefence(t *testing.T) {
	tables, games := endgametest.Small, 60
	if *deep {
		tables, games = endgametest.Whole, 2000
	}
	s, r := NewSearcher(classic, tables()), gametest.Rand(1)
	for _, v := range game.Variants {
		table, longest := endgametest.Having(tables(), v).Table(v), 0
		for played := 0; played < games; {
			p := gametest.RandomPosition(r, v, 3)
			if !table.Covers(p) || !table.Probe(p, 0).IsWin() {
				continue
			}
			// Every other game is one of the longest wins met so far.
			distance := table.Probe(p, 0).Distance()
			longest = max(longest, distance)
			if played%2 == 1 && distance < longest*2/3 {
				continue
			}
			played++
			if h, won := playOut(t, s, p, Limits{Depth: 2}); !won {
				t.Errorf("%v %v was not won: %s", v, p, h.Line())
			}
		}
		t.Logf("%v: %d games, the longest distance %d plies", v, games, longest)
	}
}

func TestThreeKingsBeatTwoInEnglish(t *testing.T) {
	if !*deep {
		t.Skip("needs -deep")
	}
	s, r := NewSearcher(classic, endgametest.Whole()), gametest.Rand(1)
	for played := 0; played < 20; {
		p := gametest.RandomPosition(r, game.English, 3)
		p = game.NewPosition(game.English, p.Turn(), p.Pieces(game.Light), p.Pieces(game.Dark), p.Occupied())
		if p.Own().Count() != 3 || p.Other().Count() != 2 || p.Capturers()|p.Pass().Capturers() != 0 {
			continue
		}
		played++
		h, won := playOut(t, s, p, Limits{Nodes: 500_000}) // about 50 ms
		t.Logf("%v: %d plies", p, h.Len())
		if !won {
			t.Errorf("not won: %s", h.Line())
		}
	}
}

func TestOnlyEkspertUsesTheTables(t *testing.T) {
	h := gametest.History(t, game.English, "W:WK29,K32:BK1", "")
	s := NewSearcher(classic, endgametest.Small())
	for _, style := range styles {
		if got := choose(t, s, h, style, 1); got.Score.IsWin() != (style == expert) {
			t.Errorf("%v: %+v", style, got)
		}
	}
}

func TestEkspertOutOfTimeStillLooksAsFarAsSvær(t *testing.T) {
	s := NewSearcher(classic, nil)
	for _, h := range slices.Concat(sampleGames(3, 20), tenseGames(3, 2, 60)) {
		got, err := s.Choose(t.Context(), Request{History: h, Style: expert}, Limits{Poll: func() bool { return false }})
		if err != nil || got.Depth < MinSelectiveDepth || got.Line[0] != got.Move {
			t.Errorf("%v: %+v, error %v", h.Position(), got, err)
		}
	}
}

func TestExpectedLineIsLegalAndEndsCalm(t *testing.T) {
	s := NewSearcher(classic, endgametest.Small())
	for _, h := range slices.Concat(sampleGames(4, 60), tenseGames(4, 3, 60)) {
		p := h.Position()
		for _, m := range choose(t, s, h, expert, 0).Line {
			if !slices.Contains(p.AppendMoves(nil), m) {
				t.Fatalf("from %v, the line has %s in %v", h.Position(), m.Notation(game.Danish), p)
			}
			p = p.Play(m)
		}
		if p.Capturers() != 0 && !p.MayDecline() {
			t.Errorf("from %v, the line ends in %v", h.Position(), p)
		}
	}
}

func TestTranspositionsRespectTheTwentyFiveMoveRule(t *testing.T) {
	late := quietGame(t, "W:WK29,K30,K31,K32:BK1,K2", game.QuietLimit-2)
	s := NewSearcher(classic, nil)
	fresh := choose(t, s, game.NewHistory(late.Position()), expert, 0)
	if got := choose(t, s, late, expert, 0); fresh.Score < eval.Man || got.Score != eval.Draw {
		t.Errorf("%v scores %d with the count at 0, and then %d with two plies left", late.Position(), fresh.Score, got.Score)
	}
}

func TestSearchAllocatesNothingPerNode(t *testing.T) {
	for _, v := range game.Variants {
		s, h := NewSearcher(classic, endgametest.Having(endgametest.Small(), v)), game.NewHistory(game.Start(v))
		allocations := testing.AllocsPerRun(1, func() { _, _ = s.Analyse(t.Context(), h, nil, Limits{Nodes: 200_000}) })
		if allocations > 20 {
			t.Errorf("%v: %v allocations in 200,000 nodes", v, allocations)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, v := range game.Variants {
		b.Run(v.String(), func(b *testing.B) {
			b.Run("classic", func(b *testing.B) { benchmarkSearch(b, v, classic, Style{}) })
			b.Run("small", func(b *testing.B) { benchmarkSearch(b, v, eval.NewMemo(eval.SmallNets()), Style{}) })
			b.Run("master", func(b *testing.B) { benchmarkSearch(b, v, eval.NewMemo(eval.MasterNets()), Style{Pruning: Bold}) })
		})
	}
}

func benchmarkSearch(b *testing.B, v game.Variant, evaluator eval.Evaluator, style Style) {
	b.Helper()
	const nodes = 1_000_000
	s, r := NewSearcher(evaluator, endgametest.Having(endgametest.Whole(), v)), gametest.Rand(1)
	var searched uint64
	for b.Loop() {
		h := gametest.RandomGame(r, game.Start(v), 4+r.IntN(30))
		result, _ := s.AnalyseWith(b.Context(), Request{History: h, Style: style}, Limits{Nodes: nodes})
		searched += result.Nodes
	}
	b.ReportMetric(float64(searched)/b.Elapsed().Seconds(), "nodes/s")
}
