package commentary_test

import (
	"strings"
	"testing"

	"dam/internal/coach"
	"dam/internal/commentary"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/pdn"
	"dam/internal/puzzle"
	"dam/internal/testkit/endgametest"
	"dam/internal/testkit/gametest"
	"dam/internal/testkit/referee"
)

func expect(t *testing.T, about, text, says, doesNotSay string) {
	t.Helper()
	t.Log(text)
	if !strings.Contains(text, says) || doesNotSay != "" && strings.Contains(text, doesNotSay) {
		t.Errorf("%s: %q", about, text)
	}
}

func TestRemarks(t *testing.T) {
	const danish, english = `[Variant "Danish"] `, `[GameType "21"] `
	for _, test := range []struct{ pdn, says, doesNotSay string }{
		{"1. g3-h4 b6-a5 2. a3-b4 c7-b6 3. b2-a3 h6-g5 4. e3-d4 b6-c5 5. d4xb6 a7xc5 6. a1-b2", "can give two pieces and take three", "trade"},
		{"1. c3-b4 b6-a5 2. g3-h4 a5xc3 3. b2xd4 h6-g5 4. c1-b2 d6-e5 5. b2-c3 c7-b6 6. a3-b4 e5-f4 7. d4-c5", "lose two pieces and get only one", "trade"},
		{"1. 9-13 22-17 2. 13x22 26x17", "", "win one piece"},
		{"1. e3-d4 b6-a5 2. f2-e3 d6-e5", "", "can take"},
		{english + `[FEN "W:WK29,K30,K32:BK1"] 1... 32-27 2. 1-5 27-32 3. 5-1 32-27 4. 1-5 27-32`, "blunder: Here the computer can draw by repeating", ""},
		{english + `[FEN "W:W18,24,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,12"] 1... 18-14`, "can take one piece, and you will get nothing back", ""},
		{danish + `[FEN "B:W24,28:B15,16"] 1... e5-f4`, "g5-f4 was better. Then you can hold the draw.", "you can win"},
		{danish + `[FEN "W:WK30,21:B13,16,12"] 1. c1-f4`, "was better", "can win"},
		{danish + `[FEN "W:W17,K6:BK25,26,20"] 1. c7-f4`, "", "the game"},
		{danish + `[FEN "W:W17,19,16:B25,27"] 1. g5-f6`, "", "the game"},
		{danish + `[FEN "W:W18,22,27,28,31,32:B1,2,3,4,5,6,7,9,12,K16,20"] 1. f2-e3`, "take a king. In all, you would take one piece and lose two.", ""},
	} {
		read, err := pdn.Read(t.Context(), []byte(test.pdn))
		if err != nil || read[0].Stopped != nil {
			t.Fatal(test.pdn, err, read[0].Stopped)
		}
		h := read[0].History
		_, remark := newExam(t, h.Position().Variant(), endgametest.Whole()).judge(h.Slice(0, h.Len()-1), h.Paths()[h.Len()-1].Move())
		expect(t, test.pdn, remark, test.says, test.doesNotSay)
	}
}

func TestASecondTryIsNotFlattered(t *testing.T) {
	e := newExam(t, game.Danish, endgametest.Whole())
	for _, test := range []struct{ fen, first, tried, says string }{
		{"B:W32,K4:B19,17", "b4-a3", "f4-g3", "No, that is"}, // it loses sooner
		{"W:W15,19,25,28,30,32:B1,4,5,7,12,17,21,24", "g1-f2", "e5-d6", "No, that is"},
		{"B:W13,20,23,25,26,28:B3,4,6,10,14,15,19", "c7-b6", "f8-g7", "good move"},
		{"B:W12:B10,16,28", "d6-e5", "d6-c5", "Better, but it costs"},
	} {
		h := gametest.History(t, game.Danish, test.fen, "")
		first, tried := gametest.Path(t, h.Position(), test.first).Move(), gametest.Path(t, h.Position(), test.tried).Move()
		expect(t, test.fen, e.retry(h, first, tried), test.says, "")
	}
}

func TestTipSpeaksOfNoCostThatIsNotProved(t *testing.T) {
	e := newExam(t, game.Danish, endgametest.Whole())
	h := gametest.History(t, game.Danish, "W:W12,14,19,26,27,29,30,31,32:B1,3,4,5,7,8,9", "")
	found := e.best(e.helper, h, []game.Move{gametest.Path(t, h.Position(), "d2-e3").Move()}, coach.NodesPerMove)
	expect(t, "d2-e3", voice.Reason(coach.Why(h, found)), "", "Every move costs")
}

func TestPasPåAsksBeforePlainGifts(t *testing.T) {
	for _, test := range []struct {
		variant                 game.Variant
		fen, before, move, says string
	}{
		{game.English, "", "d6-c5 c3-d4", "c5-b4", "You can lose one piece."},
		{game.Danish, "W:W12,15,21,25,26,27,29,31:B4,6,9,13", "", "h6-g7", "You can lose two pieces for one."},
		{game.English, "W:W8,18,30:B1,2,6,11,20,K27,K29,K31", "", "d4-c5", "You can lose two pieces for one."},
	} {
		h := gametest.History(t, test.variant, test.fen, test.before)
		expect(t, test.move, newExam(t, test.variant, nil).warning(h, gametest.Path(t, h.Position(), test.move).Move()), test.says, "")
	}
}

func TestARefutationIsShortAndGivesThePrice(t *testing.T) {
	for _, test := range []struct {
		id         puzzle.ID
		move, says string
		plies      int
	}{
		{"c9e7e091", "h4xf2", "you take two pieces and lose one", 5},
		{"2ec3b4f2", "e1-f2", "Another move is much better.", 1},
		{"e8d60c33", "c1xe3", "lose a king. In all, you would take two pieces and lose two.", 10},
	} {
		p, _ := puzzle.Find(test.id)
		e := newExam(t, p.Start().Variant(), endgametest.Whole())
		line, text := e.refute(game.NewHistory(p.Start()), gametest.Path(t, p.Start(), test.move).Move())
		expect(t, string(test.id), text, test.says, "")
		if len(line.Moves) != test.plies {
			t.Errorf("%s: %d plies", test.id, len(line.Moves))
		}
	}
}

func TestARefutationDoesNotEndWhileACaptureIsPutOff(t *testing.T) {
	for _, test := range []struct{ variant, fen, move, says string }{
		{"house-100", "W:W19,20,22,23,24,25,26,29,31:B1,4,8,10,12,14,16,21", "e3-d4", "lose three pieces and get only one"},
		{"house-010", "B:W17,19,20,25,28,29,30,32:B1,2,4,5,6,7,8,12,14,K24", "g3-f2", "can take two pieces"},
	} {
		v := gametest.Variant(t, test.variant)
		h := gametest.History(t, v, test.fen, "")
		_, text := newExam(t, v, nil).refute(h, gametest.Path(t, h.Position(), test.move).Move())
		expect(t, test.fen, text, test.says, "")
	}
}

// The referee reads only English.
func TestAllLanguagesSpeakOfForcingInTheSamePlaces(t *testing.T) {
	for motif := range coach.Motifs {
		for _, proved := range []bool{true, false} {
			reason := coach.Reason{Motif: motif, Won: 1, Lost: 2, Kings: coach.AllKings, Proved: proved}
			for _, words := range i18n.Languages {
				if text := commentary.ToPlayer(words).Reason(reason); referee.SpeaksOfForcing(text) != referee.SpeaksOfForcing(voice.Reason(reason)) {
					t.Errorf("%q beside %q", text, voice.Reason(reason))
				}
			}
		}
	}
}

func TestEveryMotifHasWords(t *testing.T) {
	for _, words := range i18n.Languages {
		for motif := coach.NoMotif + 1; motif < coach.Motifs; motif++ {
			for _, proved := range []bool{true, false} {
				reason := coach.Reason{Motif: motif, Won: 1, Lost: 2, Kings: coach.KingLost | coach.KingMade | coach.KingConceded, Proved: proved}
				if text := commentary.Of(words, match.Seats{}, game.Dark).Reason(reason); strings.ContainsAny(text, i18n.Missing+"{") || proved && text == "" {
					t.Errorf("%v: %q", motif, text)
				}
			}
		}
	}
}
