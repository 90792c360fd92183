package coach

import (
	"errors"
	"testing"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
)

const (
	shot = "W:W22,23,25,29,32:B4,12,14,15" // c3-d4 gives one and takes two
	gift = "W:W21,22,24,31:B1,2,3,15"      // c3-d4 gives a man away
)

// free is the simplest game in which nobody has to capture.
var free = game.HouseRules(false, false, false)

func newCoach() Coach {
	return Coach{Searcher: ai.NewSearcher(eval.SmallNets(), endgametest.Small()), Nodes: NodesPerMove}
}

// brief is a reason without its kings and its proof.
type brief struct {
	Motif     Motif
	Won, Lost int
}

func briefly(r Reason) brief { return brief{r.Motif, r.Won, r.Lost} }

func TestReasons(t *testing.T) {
	c := newCoach()
	for _, test := range []struct {
		variant      game.Variant
		fen, move    string
		grade        Grade
		fault, merit brief
	}{
		{game.Danish, shot, "c3-d4", Combination, brief{}, brief{Sacrifice, 2, 1}},
		{game.Danish, gift, "c3-d4", Blunder, brief{LosesPieces, 0, 1}, brief{}},
		{game.English, "W:W18,23,29,30,31:B1,4,8,10,11", "e3-f4", Blunder, brief{AllowsSacrifice, 1, 2}, brief{}},
		{game.Danish, "W:WK29,31,32:B1,2,3,10", "a1-e5", Blunder, brief{LosesKing, 0, 1}, brief{}},
		{game.English, "B:W22:B10", "d6-e5", Blunder, brief{Motif: MissesGain}, brief{WinsGame, 1, 0}},
		{game.English, "B:WK26:BK20", "h4-g5", Blunder, brief{AllowsEnd, 0, 1}, brief{}},
		{game.English, "W:W22,32:B4,8,11,18", "c3xe5", Ungraded, brief{}, brief{}}, // forced, however bad

		{free, gift, "c3-d4", Blunder, brief{LosesPieces, 0, 1}, brief{}},
		{free, "W:Wc3,b2,g1:Bd4,b8,h8", "g1-h2", Blunder, brief{Motif: MissesCapture}, brief{WinsPieces, 1, 0}},
		{free, "W:Wd4,a3,e3,g3,g1:Be5,f6,b8,d8,h8", "g1-h2", Blunder, brief{LosesPieces, 0, 1}, brief{}}, // left hanging
	} {
		start := gametest.Position(t, test.variant, test.fen)
		v, err := c.Judge(t.Context(), game.NewHistory(start), gametest.Path(t, start, test.move).Move())
		if err != nil || v.Grade != test.grade || briefly(v.Fault) != test.fault || test.merit != (brief{}) && briefly(v.Merit) != test.merit || v.Fault.IsUnproved() {
			t.Errorf("%s in %s: %q, fault %v %+v, merit %v %+v; error %v", test.move, test.fen, v.Grade, v.Fault.Motif, v.Fault, v.Merit.Motif, v.Merit, err)
		}
	}
}

func TestATryIsNeverPraisedForLosingMore(t *testing.T) {
	c, r, tried := newCoach(), gametest.Rand(5), 0
	for tried < len(game.Variants) {
		h := gametest.RandomGame(r, game.Start(game.Variants[tried%len(game.Variants)]), 20+r.IntN(20))
		moves := h.Position().AppendMoves(nil)
		if len(moves) < 2 || eval.Material(h.Position()) > -3*eval.Man {
			continue
		}
		tactics := new(tactician)
		if tactics.follow(h, moves[1])[0].pieces() > tactics.follow(h, moves[0])[0].pieces()-2 {
			continue
		}
		tried++
		got, err := c.Retry(t.Context(), h, moves[0], moves[1])
		again, _ := newCoach().Retry(t.Context(), h, moves[0], moves[1])
		if err != nil || got != Worse || again != got {
			t.Errorf("%v: %v and then %v, error %v", h.Position(), got, again, err)
		}
	}
}

func TestHintsSayWhy(t *testing.T) {
	for _, test := range []struct {
		variant   game.Variant
		fen, move string
		want      brief
	}{
		{game.Danish, shot, "c3-d4", brief{Sacrifice, 2, 1}},
		{free, shot, "c3-d4", brief{Motif: Threatens}},                                                               // the man need not be taken
		{free, "W:WKe3,h2:Bc3,e5,b8,h8", "e3-d4", brief{WinsPieces, 1, 0}},                                           // a fork
		{game.HouseRules(false, true, false), "W:W17,19,20,22,25,29,30,32:B1,3,4,5,7,10,12,15,18", "b4-a5", brief{}}, // its trade can be refused
		{game.HouseRules(true, true, false), "W:W17,18,19,21,23,24,26,28,29,30,31,32:B1,2,3,4,5,6,10,11,12,13,14,16", "f4-e5", brief{}},
		{free, "W:Wc3,a1:Bd4,f6,g7", "c3xe5", brief{TradesEvenly, 1, 1}},
		{game.Russian, "W:Wb6,a1:Bc7,f6,h8,b8", "b6xd8xg5", brief{WinsPieces, 2, 0}},
		{game.Danish, "W:W5,32:B3,4,8,12", "a7-b8", brief{Motif: Crowns}},
		{game.English, "W:W29:B4", "a1-b2", brief{Motif: OnlyMove}},
		{game.English, "W:W9,32:B4,12", "b6-c7", brief{Motif: NearsCrown}},
		{game.Danish, "W:W21,29:B4,8", "a3-b4", brief{Motif: KeepsBackRow}},
		{game.Danish, "W:W23,29:B4,8", "e3-d4", brief{Motif: TakesCentre}},
		{game.Danish, "W:W24,31:B4,8", "e1-f2", brief{Motif: Covers}},
		{game.Danish, "W:W21,28:B4,8", "a3-b4", brief{Motif: Safe}},
	} {
		h := gametest.History(t, test.variant, test.fen, "")
		if got := Why(h, ai.Result{Move: gametest.Path(t, h.Position(), test.move).Move()}); briefly(got) != test.want {
			t.Errorf("%s in %s: %v %+v", test.move, test.fen, got.Motif, got)
		}
	}
}

func TestAMoveThatTheSearchExpectsToLoseIsNotTheOnlySafeOne(t *testing.T) {
	h := gametest.History(t, game.HouseRules(true, false, false), "W:W14,17,21,22,24,25,27,28,29,30,32:B1,2,3,4,6,7,10,11,13,15,20", "")
	move := gametest.Path(t, h.Position(), "c1-d2").Move()
	for score, want := range map[ai.Score]bool{0: true, -220: false} {
		if got := Why(h, ai.Result{Move: move, Score: score}).Motif; (got == OnlySafe) != want {
			t.Errorf("with a score of %d the reason is %v", score, got)
		}
	}
}

func TestAnOfferThatCanBeRefusedProvesNothing(t *testing.T) {
	const offer = "W:Wc3,b2,a1:Be5,f6,g7,h8"
	for v, want := range map[game.Variant]bool{game.HouseRules(false, false, true): true, free: false} {
		h := gametest.History(t, v, offer, "c3-d4 e5xc3 b2xd4")
		if got := (claim{side: game.Light, takes: true}).proves(h.Slice(0, 0), h.Moves()); got != want {
			t.Errorf("%v: a trade is proved: %v", v, got)
		}
	}
}

func TestAnEvenTradeIsNoPartOfALoss(t *testing.T) {
	// Light can trade on f4 whenever it likes.
	h := gametest.History(t, free, "W:Wa3,g3,h2,a1:Bf4,c5,d6,f6,c7,g7", "")
	line, reason, isGift := Gift(h, gametest.Path(t, h.Position(), "a3-b4").Move())
	if !isGift || briefly(reason) != (brief{LosesPieces, 0, 1}) || len(line.Moves) != 2 {
		t.Errorf("%v %+v in %d plies", reason.Motif, reason, len(line.Moves))
	}
}

func TestAThreatIsACaptureThatIsForcedOrGains(t *testing.T) {
	const trade, loose = "W:Wc3,a1:Bd4,f6,g7", "W:Wc3,a1:Bd4,h8"
	for _, test := range []struct {
		variant game.Variant
		fen     string
		want    bool
	}{{game.English, trade, true}, {free, trade, false}, {free, loose, true}} {
		p := gametest.Position(t, test.variant, test.fen)
		if m, got := Threat(p); got != test.want || got && m != gametest.Path(t, p, "c3xe5").Move() {
			t.Errorf("%v, %s: %v", test.variant, test.fen, got)
		}
	}
}

func TestALineThatThrowsAnEndingAwayIsNotPraised(t *testing.T) {
	c := Coach{Searcher: ai.NewSearcher(eval.SmallNets(), endgametest.Having(endgametest.Small(), game.Czech)), Nodes: NodesPerMove}
	h := gametest.History(t, game.Czech, "W:W17,28,K32:B5,8,K9", "b4-c5 b6xf2 g1xd4xh8 a7-b6 h8-d4 b6-a5 d4-g1 a5-b4 g1-d4 b4-a3 d4-e3 a3-b2 e3-c5 b2-a1")
	for plies, want := range map[int]bool{3: true, h.Len(): false} {
		for v, err := range c.Review(t.Context(), match.Sheet{History: h.Slice(0, plies)}, game.Light) {
			if err != nil || v.Ply == 1 && (v.Grade == Combination) != want {
				t.Errorf("after %d plies: %q, error %v", plies, v.Grade, err)
			}
		}
	}
}

func TestTakingBackIsNotCalledAWin(t *testing.T) {
	h := gametest.History(t, game.English, "", "b6-a5 c3-b4 a5xc3")
	if got := Why(h, ai.Result{Move: gametest.Path(t, h.Position(), "b2xd4").Move()}); briefly(got) != (brief{Recaptures, 1, 0}) {
		t.Errorf("%v %+v", got.Motif, got)
	}
}

func TestTheTurningPointIsTheLastThatWasNotMadeUpFor(t *testing.T) {
	verdicts := []Verdict{
		{Ply: 1, Grade: Blunder, Before: 0, After: -0.8},
		{Ply: 3, Before: 0.1, After: 0.1},
		{Ply: 5, Grade: Mistake, Before: -0.2, After: -0.4},
		{Ply: 7, Grade: Blunder, Before: -0.4, After: -0.9},
	}
	if turn, _ := TurningPoint(verdicts); turn.Ply != 5 || Moments(verdicts)[0].Ply != 5 {
		t.Errorf("ply %d", turn.Ply)
	}
	if turn, turned := TurningPoint(verdicts[:2]); turned {
		t.Errorf("ply %d, though the game was even again", turn.Ply)
	}
}

func TestATangleGetsNoVerdict(t *testing.T) {
	h := gametest.History(t, game.Danish, gametest.ManyKings, "")
	c, moves := newCoach(), h.Position().AppendMoves(nil)
	if v, err := c.Judge(t.Context(), h, moves[0]); !errors.Is(err, ErrTangled) {
		t.Errorf("verdict %+v, error %v", v, err)
	}
	if got, err := c.Retry(t.Context(), h, moves[0], moves[1]); got != NotTried || !errors.Is(err, ErrTangled) {
		t.Errorf("attempt %v, error %v", got, err)
	}
	for _, cutShort := range []bool{true, false} {
		if got := Why(h, ai.Result{Move: moves[0], Score: eval.Win - 9, CutShort: cutShort}); got != (Reason{}) {
			t.Errorf("reason %+v", got)
		}
	}
}

func TestEveryVariantHasItsChances(t *testing.T) {
	for _, v := range game.Variants {
		if got := Chances(v, eval.Man); got <= 0 {
			t.Errorf("%v: a man's lead gives the chances %v", v, got)
		}
	}
}

func TestALossThatOnlyTheSearchForCapturesSeesAtAGlanceGetsARemark(t *testing.T) {
	h := gametest.History(t, game.English, "W:W22,28:B1,3,4,K6,12,16,25", "") // c3-b4 loses both men in eight plies
	if v, err := newCoach().Judge(t.Context(), h, gametest.Path(t, h.Position(), "c3-b4").Move()); err != nil || v.Grade == Ungraded {
		t.Errorf("%+v, error %v", v, err)
	}
}

func TestAGiftInALostGameIsBlamedThoughAGlanceFindsItNoWorse(t *testing.T) {
	h := gametest.History(t, game.Danish, "B:W5,18,19,23,25,29,31,32:B1,7,10,12,20", "")
	if v, err := newCoach().Judge(t.Context(), h, gametest.Path(t, h.Position(), "h4-g3").Move()); err != nil || v.Grade != Mistake {
		t.Errorf("%+v, error %v", v, err)
	}
}
