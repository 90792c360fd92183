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
