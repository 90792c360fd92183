package match

import (
	"errors"
	"testing"

	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

// between returns a match between two people, after the given moves.
func between(t *testing.T, fen, line string) *Match {
	t.Helper()
	return Restore(Snapshot{Seats: Seats{{Person, "Ida"}, {Person, "Morfar"}}, History: gametest.History(t, game.Danish, fen, line)})
}

func TestEitherSeatCanEndTheGame(t *testing.T) {
	for _, side := range game.Sides {
		resigned, agreed := between(t, "", ""), between(t, "", "")
		if err := errors.Join(resigned.Resign(side), agreed.OfferDraw(side), agreed.Answer(side.Other(), true)); err != nil {
			t.Fatal(err)
		}
		if resigned.Outcome() != WonBy(side.Other()) || agreed.Outcome() != Drawn || agreed.Reason() != "agreed" {
			t.Errorf("%v: outcomes %v and %v", side, resigned.Outcome(), agreed.Outcome())
		}
	}
	if got := between(t, "W:W22:B18", "c3xe5").Outcome(); got != LightWon {
		t.Errorf("taking the last piece: outcome %v", got)
	}
}

func TestRefusedChangeLeavesTheVersionAndAnyOtherRaisesIt(t *testing.T) {
	m := between(t, "", "c3-d4")
	first := func(side game.Side) func() error {
		return func() error { return m.Play(side, m.Position().Paths()[0]) }
	}
	answer := func(side game.Side) func() error { return func() error { return m.Answer(side, true) } }
	for i, step := range []struct {
		change func() error
		want   error
	}{
		{first(game.Light), NotYourTurn},
		{func() error { return m.Undo(game.Dark) }, NothingToUndo},
		{m.Redo, NothingToRedo},
		{answer(game.Dark), NoOffer},
		{func() error { return m.OfferDraw(game.Light) }, nil},
		{answer(game.Light), NoOffer},
		{first(game.Dark), nil},
		{answer(game.Dark), NoOffer}, // the move ended it
		{func() error { return m.Undo(game.Light) }, nil},
		{m.Redo, nil},
		{func() error { return m.Resign(game.Dark) }, nil},
		{first(game.Light), GameOver},
	} {
		before := m.Version()
		if err := step.change(); !errors.Is(err, step.want) || (m.Version() > before) != (err == nil) {
			t.Fatalf("step %d: error %v, want %v; version from %d to %d", i, err, step.want, before, m.Version())
		}
	}
}

func TestSnapshotAndMatchGoTheirOwnWays(t *testing.T) {
	m := between(t, "", "c3-d4")
	snapshot := m.Snapshot()
	other, paths := Restore(snapshot), m.Position().Paths()
	if err := errors.Join(m.Play(game.Dark, paths[0]), other.Play(game.Dark, paths[1])); err != nil {
		t.Fatal(err)
	}
	if snapshot.History.Len() != 1 || m.Chosen()[1] != paths[0] || other.Chosen()[1] != paths[1] {
		t.Errorf("%s, %s and %s", snapshot.History.Line(), m.History().Line(), other.History().Line())
	}
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func play(t *testing.T, m *Match, path string) {
	t.Helper()
	must(t, m.Play(m.Position().Turn(), gametest.Path(t, m.Position(), path)))
}

func TestUndoTakesBackAMoveWithItsReply(t *testing.T) {
	m := New(Seats{}, gametest.History(t, game.Danish, "", "c3-d4 f6-e5"))
	if m.CanUndo(game.Light) || m.CanUndo(game.Dark) || m.HasMoved(game.Light) {
		t.Error("the given moves count as the seats' own")
	}
	before := m.Moment()
	play(t, m, "d4xf6")
	play(t, m, "g7xe5")
	after := m.Moment()

	must(t, m.Undo(game.Light))
	if m.History().Len() != 2 || m.Moment() != before {
		t.Errorf("undone to %s", m.History().Line())
	}
	must(t, m.Redo())
	if m.History().Len() != 4 || m.Moment() != after {
		t.Errorf("redone to %s", m.History().Line())
	}
	must(t, m.Undo(game.Dark))
	play(t, m, "e7xg5")
	if m.CanRedo() {
		t.Error("a new move left the old one to be redone")
	}
}

func TestUndoOfAResignationLeavesTheMoves(t *testing.T) {
	m := between(t, "", "c3-d4 f6-e5")
	must(t, m.Resign(game.Light), m.Undo(game.Light))
	if m.IsOver() || m.History().Len() != 2 {
		t.Errorf("outcome %v after %s", m.Outcome(), m.History().Line())
	}
}

func TestOnlyADrawOfferOutlastsItsOwnMove(t *testing.T) {
	for kind, want := range map[OfferKind]OfferKind{DrawOffered: DrawOffered, TakeBackAsked: NothingOffered} {
		m := between(t, "", "c3-d4 f6-g5")
		must(t, m.Ask(Offer{kind, game.Light}))
		play(t, m, "a3-b4")
		if m.Offer().Kind != want {
			t.Errorf("after the move, an offer of %v is %v", kind, m.Offer().Kind)
		}
	}
}

func TestTakeBackNeedsAYes(t *testing.T) {
	for accept, want := range map[bool]string{true: "c3-d4", false: "c3-d4 f6-g5 a3-b4"} {
		m := between(t, "", "c3-d4 f6-g5 a3-b4")
		must(t, m.Ask(Offer{TakeBackAsked, game.Dark}), m.Answer(game.Light, accept))
		if m.History().Line() != want || m.Offer() != (Offer{}) {
			t.Errorf("answered %v: %s, with the offer %v", accept, m.History().Line(), m.Offer())
		}
	}
}

func TestRematchIsTheOnlyOfferAfterTheEnd(t *testing.T) {
	m, rematch := between(t, "", "c3-d4"), Offer{RematchOffered, game.Light}
	if err := m.Ask(rematch); !errors.Is(err, NotOver) {
		t.Errorf("a rematch during the game: error %v", err)
	}
	must(t, m.Abandon(game.Dark), m.Ask(rematch))
	if err := m.OfferDraw(game.Dark); !errors.Is(err, GameOver) || m.Outcome() != LightWon || m.Reason() != "abandoned" {
		t.Errorf("error %v, outcome %v by %s", err, m.Outcome(), m.Reason())
	}
}

func TestShorteningKeepsTheDrawCountsAndOneUndo(t *testing.T) {
	whole := gametest.LongGame(t, 120)
	for plies := 3; plies <= whole.Len(); plies++ {
		h := whole.Slice(0, plies)
		short, _ := Snapshot{History: h}.Shortened(1000)
		kept := short.History
		if short.Dropped+kept.Len() != plies || kept.Len() < 2 || kept.Position() != h.Position() ||
			kept.Quiet() != h.Quiet() || kept.Occurrences() != h.Occurrences() {
			t.Fatalf("of %d plies it dropped %d and kept %d", plies, short.Dropped, kept.Len())
		}
	}
	if short, went := (Snapshot{History: whole}).Shortened(1); !went || short.Dropped == 0 {
		t.Error("it dropped nothing from a long game")
	}
}
