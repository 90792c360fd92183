package handlers

import (
	"errors"
	"strconv"
	"strings"

	"dam/internal/ai"
	"dam/internal/game"
	"dam/internal/handlers/cookies"
	"dam/internal/handlers/view"
	"dam/internal/play"
	"dam/internal/review"
)

// freeActions are the ways to replace the free game.
var freeActions = map[string]action{"again": playAgain, "next": playNextLevel, "replace": replaceGame}

// newGameFields are the fields that describe a new game.
var newGameFields = []string{"variant", "level", "side", "fen", "review", "ply"}

// newGame answers POST /new, which needs no stamp: it means the same whatever
// game the cookie holds.
func newGame(v *visit) error {
	t, err := freeTable(v)
	if err != nil {
		return err
	}
	if page, err := v.readPage(); err == nil {
		t.page = page
		if errors.Is(t.lost, cookies.ErrMissing) { // though the page that sent the form set it
			v.notify("notice.no-cookie")
		}
	}
	if t.game.InProgress() && v.field("confirm") != "1" {
		return v.conclude(t, askToReplace(v, t))
	}
	return v.conclude(t, v.apply(t, replaceGame))
}

func askToReplace(v *visit, t *table) error {
	g, err := v.readNewGame(t.game.Settings())
	if err != nil {
		return err
	}
	t.question = v.question("new", "replace",
		v.words.T("variant."+g.Settings().Variant.String()), v.words.T("level."+g.Level.String()))
	for _, name := range newGameFields {
		t.question.Fields = append(t.question.Fields, view.Field{Name: name, Value: v.field(name)})
	}
	return nil
}

func replaceGame(v *visit, t *table) error {
	g, err := v.readNewGame(t.game.Settings())
	if err == nil {
		t.game = g
	}
	return err
}

// readNewGame returns the game that the form describes. The variant and the
// level stay as they were if it leaves them out; the side becomes light.
func (v *visit) readNewGame(s play.Settings) (*play.Game, error) {
	s.Side = game.Light
	if err := errors.Join(
		readChoice(v, "variant", game.ParseVariant, &s.Variant),
		readChoice(v, "level", ai.ParseLevel, &s.Level),
		readChoice(v, "side", game.ParseSide, &s.Side),
	); err != nil {
		return nil, err
	}
	if v.field("review") != "" {
		return v.readPlayOn(s)
	}
	fen := strings.TrimSpace(v.field("fen"))
	if fen == "" {
		return play.New(v.Random(), v.Random(), s), nil
	}
	start, err := game.ParseFEN(s.Variant, fen)
	if err != nil {
		return nil, err
	}
	return play.NewFrom(v.Random(), v.Random(), s, game.NewHistory(start)), nil
}

// readPlayOn returns a game that goes on from a move of a reviewed one.
func (v *visit) readPlayOn(s play.Settings) (*play.Game, error) {
	g, err := review.ParseLink(v.field("review"))
	if err != nil {
		return nil, v.badField("review")
	}
	ply, err := strconv.Atoi(v.field("ply"))
	if err != nil || ply < 0 || ply > g.History.Len() {
		return nil, v.badField("ply")
	}
	return play.NewFrom(v.Random(), v.Random(), s, g.History.Slice(0, ply)), nil
}

// readChoice sets choice from a field, unless the field is empty.
func readChoice[T any](v *visit, name string, parse func(string) (T, bool), choice *T) error {
	if v.field(name) == "" {
		return nil
	}
	value, ok := parse(v.field(name))
	if !ok {
		return v.badField(name)
	}
	*choice = value
	return nil
}

func playAgain(v *visit, t *table) error { return restart(v, t, t.game.Level) }

func playNextLevel(v *visit, t *table) error {
	next, _ := t.game.Level.Next()
	return restart(v, t, next)
}

// restart follows a finished game with a new one like it.
func restart(v *visit, t *table, level ai.Level) error {
	if t.game.State().IsOver() {
		settings := t.game.Settings()
		settings.Level = level
		t.game = play.New(v.Random(), v.Random(), settings)
	}
	return nil
}
