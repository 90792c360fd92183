package coach

import (
	"flag"
	"testing"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
)

func TestReasons(t *testing.T) {
	const shot = "W:W22,23,25,29,32:B4,12,14,15" // c3-d4 gives one and takes two
	for _, test := range []struct {
		variant      game.Variant
		fen, move    string
		grade        Grade
		fault, merit Reason
	}{
		{game.Danish, shot, "c3-d4", Combination, Reason{}, Reason{Sacrifice, 2, 1}},
		{game.Danish, "W:W21,22,24,31:B1,2,3,15", "c3-d4", Blunder, Reason{LosesPieces, 0, 1}, Reason{}},
		{game.English, "W:W18,23,29,30,31:B1,4,8,10,11", "e3-f4", Blunder, Reason{AllowsSacrifice, 1, 2}, Reason{}},
		{game.Danish, "W:WK29,31,32:B1,2,3,10", "a1-e5", Blunder, Reason{LosesKing, 0, 1}, Reason{}},
		{game.English, "B:W22:B10", "d6-e5", Blunder, Reason{Motif: MissesWin}, Reason{WinsPieces, 1, 0}},
		{game.English, "B:WK26:BK20", "h4-g5", Blunder, Reason{Motif: LosesGame}, Reason{}},
		{game.English, "W:W22,32:B4,8,11,18", "c3xe5", Ungraded, Reason{}, Reason{}}, // forced, however bad
	} {
		start := gametest.Position(t, test.variant, test.fen)
		m := gametest.Path(t, start, test.move).Move()
		v, err := Judge(t.Context(), ai.NewSearcher(eval.NewLearned(), endgametest.Small()).Analyse, game.NewHistory(start), m, 50_000)
		if err != nil || v.Grade != test.grade || v.Fault != test.fault || test.merit != (Reason{}) && v.Merit != test.merit {
			t.Errorf("%s in %s: %q, fault %+v, merit %+v; error %v", test.move, test.fen, v.Grade, v.Fault, v.Merit, err)
		}
	}
}

var deep = flag.Bool("deep", false, "measure the review on many more moves, which takes minutes")

// share counts how many of some moves the review blames.
type share struct{ flagged, of int }

// TestAccuracy has Ekspert play itself. In level positions it plants a move that
// loses a piece for nothing, as another searcher sees it.
func TestAccuracy(t *testing.T) {
	// The quick run is too small, and searches too little, to hold Ekspert's moves to 2%.
	tables, games, nodes, ownPercent := endgametest.Small, 1, uint64(NodesPerMove/10), 8
	if *deep {
		tables, games, nodes, ownPercent = endgametest.Whole, 12, NodesPerMove, 2
	}
	for _, v := range game.Variants {
		t.Run(v.String(), func(t *testing.T) {
			t.Parallel()
			own, planted := measureAccuracy(t, tables(), v, games, nodes)
			t.Logf("flagged %d of %d planted blunders, and %d of %d of Ekspert's own choices", planted.flagged, planted.of, own.flagged, own.of)
			if planted.of == 0 || planted.flagged*100 < planted.of*95 || own.flagged*100 > own.of*ownPercent {
				t.Fail()
			}
		})
	}
}

func measureAccuracy(t *testing.T, tables *endgame.Library, v game.Variant, games int, nodes uint64) (own, planted share) {
	t.Helper()
	player, judge, r := ai.NewSearcher(eval.NewClassic(), tables), ai.NewSearcher(eval.NewLearned(), tables), gametest.Rand(1)
	count := func(s *share, h *game.History, m game.Move) {
		verdict, err := Judge(t.Context(), judge.Analyse, h, m, nodes)
		if s.of++; err == nil && verdict.Grade.IsFault() {
			s.flagged++
		}
	}
	for range games {
		for h := gametest.RandomGame(r, game.Start(v), 2); h.Ending() == game.NotEnded && h.Len() < 70; {
			p, moves := h.Position(), h.Position().AppendMoves(nil)
			best, _ := player.Analyse(t.Context(), h, nil, ai.Limits{Nodes: 2 * nodes})
			if len(moves) > 1 {
				count(&own, h, best.Move)
			}
			level := eval.Material(p) == 0 && max(best.Score, -best.Score) < eval.Man/3
			if m := moves[r.IntN(len(moves))]; level && losesAPiece(t, player, tables.Table(v), h, m) {
				count(&planted, h, m)
			}
			h.PlayMove(best.Move)
		}
	}
	return own, planted
}

// losesAPiece goes by the material, not by the score: a piece is taken at once,
// and the mover is still a man down at the end of the line that best play gives.
// A piece given to reach an ending that the table calls drawn is not given for nothing.
func losesAPiece(t *testing.T, s *ai.Searcher, table *endgame.Table, h *game.History, m game.Move) bool {
	t.Helper()
	start := h.Position()
	if start.Play(m).Capturers() == 0 || len(start.AppendMoves(nil)) == 1 {
		return false
	}
	result, _ := s.Analyse(t.Context(), h, []game.Move{m}, ai.Limits{Depth: 12})
	p := start
	for _, m := range result.Line {
		p = p.Play(m)
	}
	if table.Covers(p) && table.Probe(p, 0) == endgame.Draw {
		return false
	}
	if p.Turn() != start.Turn() {
		p = p.Pass()
	}
	return eval.Material(p) <= -eval.Man
}
