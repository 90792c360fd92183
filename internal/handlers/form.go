package handlers

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/opponent"
	"dam/internal/play"
	"dam/internal/review"
)

// form is the fields of a request. What reads them fails with a [*view.FieldError].
type form url.Values

func (f form) get(name string) string { return url.Values(f).Get(name) }

func (f form) bad(name string) error { return &view.FieldError{Field: name, Value: f.get(name)} }

// fields returns the whole form, to be sent again.
func (f form) fields() (fields []view.Field) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fields = append(fields, view.Field{Name: name, Value: f.get(name)})
	}
	return fields
}

// command reads the game's form. Whatever the error, the command names its page if the form does.
func (f form) command() (cmd play.Command, err error) {
	var stampErr, pageErr, fromErr error
	cmd.Stamp, stampErr = f.stamp()
	cmd.Page, pageErr = f.page()
	if _, named := f["from"]; named {
		cmd.From, fromErr = f.squares("from")
	}
	cmd.CountLater, cmd.IfQuick = f.get("count") == "later", f.get("reply") == "quick"
	switch cmd.Action = play.Action(f.get("do")); {
	case cmd.Action == play.Tap:
		cmd.Square, err = f.square()
	case cmd.Action == play.Replace:
		cmd.Choice, err = f.choice()
	case cmd.Action == play.Insist:
		var doubted *[]game.Square
		if doubted, err = f.squares("doubted"); err == nil {
			cmd.Doubted = *doubted
		}
	case !slices.Contains(play.Buttons, cmd.Action):
		err = f.bad("do")
	}
	return cmd, cmp.Or(stampErr, pageErr, fromErr, err)
}

// square returns nil for a light square.
func (f form) square() (*game.Square, error) {
	if square, dark := game.ParseSquare(f.get("square")); dark {
		return &square, nil
	}
	if !game.IsCoordinate(f.get("square")) {
		return nil, f.bad("square")
	}
	return nil, nil
}

// squares reads names of dark squares with dashes between them.
func (f form) squares(field string) (*[]game.Square, error) {
	var squares []game.Square
	for name := range strings.FieldsFuncSeq(f.get(field), func(r rune) bool { return r == '-' }) {
		square, dark := game.ParseSquare(name)
		if !dark {
			return nil, f.bad(field)
		}
		squares = append(squares, square)
	}
	return &squares, nil
}

var (
	momentForm = regexp.MustCompile(`^\d+\.\d\.[0-9a-f]+$`)
	heldForm   = regexp.MustCompile(`^([a-h][1-8]-?)*$`)
)

func (f form) stamp() (*play.Stamp, error) {
	id, err := strconv.ParseUint(f.get("game"), 36, 64)
	switch {
	case err != nil:
		return nil, f.bad("game")
	case !momentForm.MatchString(f.get("at")):
		return nil, f.bad("at")
	case !heldForm.MatchString(f.get("held")):
		return nil, f.bad("held")
	default:
		return &play.Stamp{Game: id, Moment: f.get("at"), Held: f.get("held"), Course: f.get("course")}, nil
	}
}

func (f form) page() (uint32, error) {
	page, err := strconv.ParseUint(f.get("page"), 36, 32)
	if err != nil || page == 0 {
		return 0, f.bad("page")
	}
	return uint32(page), nil
}

// stampFields returns the hidden fields that [form.stamp] and [form.page] read.
func stampFields(s play.Stamp, page uint32) []view.Field {
	return []view.Field{
		{Name: "game", Value: strconv.FormatUint(s.Game, 36)},
		{Name: "at", Value: s.Moment},
		{Name: "held", Value: s.Held},
		{Name: "course", Value: s.Course},
		{Name: "page", Value: formatPage(page)},
	}
}

func formatPage(page uint32) string { return strconv.FormatUint(uint64(page), 36) }

// choiceFields returns the fields that [form.choice] reads, for a question to send again.
func (f form) choiceFields() (fields []view.Field) {
	for _, name := range [...]string{"variant", "level", "side", "opening", "careful", "fen", "review", "ply"} {
		if value := f.get(name); value != "" {
			fields = append(fields, view.Field{Name: name, Value: value})
		}
	}
	return fields
}

// choice reads the description of a new game.
func (f form) choice() (c play.Choice, err error) {
	var variant game.Variant
	if err := cmp.Or(
		optional(f, "variant", game.ParseVariant, &variant),
		optional(f, "level", opponent.Parse, &c.Opponent),
		optional(f, "side", game.ParseSide, &c.Side),
		optional(f, "opening", parseOpening, &c.Drawn),
		optional(f, "careful", parseSwitch, &c.Careful),
	); err != nil {
		return c, err
	}
	if f.get("variant") != "" {
		c.Variant = &variant
	}
	if c.FEN = strings.TrimSpace(f.get("fen")); f.get("review") == "" {
		return c, nil
	}
	reviewed, err := review.ParseLink(f.get("review"))
	if err != nil {
		return c, f.bad("review")
	}
	ply, err := strconv.Atoi(f.get("ply"))
	if err != nil || ply < 0 || ply > reviewed.History.Len() {
		return c, f.bad("ply")
	}
	c.From = reviewed.History.Slice(0, ply)
	return c, nil
}

// position reads "variant" and "fen". With an error, it returns the start.
func (f form) position(variant game.Variant) (game.Position, error) {
	err := optional(f, "variant", game.ParseVariant, &variant)
	if fen := strings.TrimSpace(f.get("fen")); err == nil && fen != "" {
		var p game.Position
		if p, err = game.ParseFEN(variant, fen); err == nil {
			return p, nil
		}
	}
	return game.Start(variant), err
}

func parseOpening(name string) (drawn, known bool) { return true, name == view.DrawnOpening }

func parseSwitch(value string) (on, known bool) { return value == "1", value == "0" || value == "1" }

// optional sets value from a field, unless the field is empty.
func optional[T any](f form, name string, parse func(string) (T, bool), value *T) error {
	if f.get(name) == "" {
		return nil
	}
	parsed, ok := parse(f.get(name))
	if !ok {
		return f.bad(name)
	}
	*value = parsed
	return nil
}
