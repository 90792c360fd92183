package view

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"dam/internal/analysis"
	"dam/internal/game"
	"dam/internal/i18n"
)

// Draft is the editor's whole state, which its address holds.
type Draft struct {
	Position game.Position
	Piece    analysis.Piece
	// Side is at the bottom.
	Side game.Side
	// Was is the FEN that has just been swept away, if one has.
	Was string
	// IsTurnChosen says that the player has said who is to move, also in a typed FEN. Until then it is the side that begins a game.
	IsTurnChosen bool
}

// Query returns the relative URL of the draft.
func (d Draft) Query() url.Values {
	query := positionQuery(d.Position)
	if query.Set("piece", string(d.Piece)); d.Side == game.Dark {
		query.Set("side", d.Side.String())
	}
	if d.IsTurnChosen {
		query.Set("chosen", "1")
	}
	if d.Was != "" {
		query.Set("was", d.Was)
	}
	return query
}

// keptFields returns what goes with a typed FEN: the rest of the draft, and the diagram that it replaces.
func (d Draft) keptFields() []Field {
	d.Was = d.Position.FEN()
	query, fields := d.Query(), []Field{{"typed", "1"}}
	query.Del("fen")
	for _, name := range slices.Sorted(maps.Keys(query)) {
		fields = append(fields, Field{name, query.Get(name)})
	}
	return fields
}

func (d *Draft) chooseTurn(side game.Side) {
	if d.IsTurnChosen = true; d.Position.Turn() != side {
		d.Position = d.Position.Pass()
	}
}

func (d *Draft) chooseVariant(v game.Variant) {
	p, turn := d.Position, v.FirstSide()
	if d.IsTurnChosen {
		turn = p.Turn()
	}
	d.Position = game.NewPosition(v, turn, p.Pieces(game.Light), p.Pieces(game.Dark), p.Kings())
}

// Editor is the part of the editor's page that each request replaces. Its game has the board, the status and the form.
type Editor struct {
	*Game
	Pieces, Turns, Variants, Tools []Option
	// Problem is why the position cannot be played. Without one, Onward is the ways to do so.
	Problem string
	Onward  []Action
	// Analysis is the address of the position on the analysis board.
	Analysis string
	// Typed is the FEN in its field, and Kept the rest of that form.
	Typed string
	Kept  []Field
}

// Option is a link that changes the draft.
type Option struct {
	ID, Text, URL string
	Chosen        bool
}

// NewEditor returns the view of a draft.
func NewEditor(words *i18n.Words, d Draft, notices []Notice) *Editor {
	p := d.Position
	e := &Editor{Typed: p.FEN(), Game: &Game{
		Action: "/editor?" + d.Query().Encode(), Board: NewBoard(p, d.Side), Hooks: Hooks{FEN: p.FEN(), Side: p.Turn().String(), State: "editing"},
		Status: Status{Headline: words.T("editor.heading"), Detail: words.T("editor.about." + string(d.Piece))},
	}}
	if e.Status.IsNotice = len(notices) > 0; e.Status.IsNotice {
		e.Status.Detail = strings.Join(Sentences(words, notices), " ")
	}
	e.Analysis = withPosition("/analysis", p) + "&side=" + d.Side.String()
	e.Kept = d.keptFields()
	e.addOptions(words, d)
	if notice, refused := Explain(analysis.WhyNotPlayable(p)); refused {
		e.Problem = notice.In(words)
		return e
	}
	e.Onward = []Action{
		{"analyse", Link{e.Analysis, words.T("action.analyse")}},
		{"computer", Link{withPosition("/", p) + "&side=" + p.Turn().String(), words.T("review.play-on.yes")}},
		{"friend", Link{withPosition("/friend", p), words.T("friend.heading")}},
	}
	return e
}

func (e *Editor) addOptions(words *i18n.Words, d Draft) {
	p, was := d.Position, d.Was
	d.Was = ""
	option := func(id, key string, change func(*Draft)) Option {
		changed := d
		change(&changed)
		isSame := changed.Position == p && changed.Piece == d.Piece
		return Option{id, words.T(key), "?" + changed.Query().Encode(), isSame}
	}
	for _, piece := range analysis.Pieces {
		e.Pieces = append(e.Pieces, option(string(piece), "editor.piece."+string(piece), func(d *Draft) { d.Piece = piece }))
	}
	for _, side := range game.Sides {
		e.Turns = append(e.Turns, option("turn-"+side.String(), "who."+side.String(), func(d *Draft) { d.chooseTurn(side) }))
	}
	for _, v := range game.Variants {
		e.Variants = append(e.Variants, option(v.String(), "variant."+v.String(), func(d *Draft) { d.chooseVariant(v) }))
	}
	sweep := func(to game.Position) func(*Draft) {
		return func(d *Draft) {
			d.IsTurnChosen = d.IsTurnChosen && to.Turn() == p.Turn()
			if d.Position, d.Was = to, p.FEN(); to == p {
				d.Was = was // a double tap must not lose the way back
			}
		}
	}
	e.Tools = []Option{
		option("clear", "editor.clear", sweep(game.NewPosition(p.Variant(), p.Turn(), 0, 0, 0))),
		option("start", "review.start", sweep(game.Start(p.Variant()))),
		option("flip", "action.flip", func(d *Draft) { d.Side = d.Side.Other() }),
	}
	if before, err := game.ParseFEN(p.Variant(), was); err == nil && before != p {
		e.Tools = append(e.Tools, option("restore", "action.undo", func(d *Draft) { d.Position = before }))
	}
}
