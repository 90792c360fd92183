package view

import (
	"net/url"
	"strconv"

	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/review"
)

// PlayOn is the ways to go on from a position: a form that starts a free game, and a link to a game with a friend.
type PlayOn struct {
	Fields []Field
	Side   game.Side
	Level  opponent.ID
	Friend string
}

// newPlayOn goes on from the end of h. It returns nil if the game is over there.
func newPlayOn(h *game.History, level opponent.ID) *PlayOn {
	if h.Ending() != game.NotEnded {
		return nil
	}
	link := review.Subject{Sheet: match.Sheet{History: h}}.Link()
	return &PlayOn{[]Field{{"review", link}, {"ply", strconv.Itoa(h.Len())}}, h.Position().Turn(), level.Opponent().ID, withPosition("/friend", h.Position())}
}

// withPosition returns the address of a page that takes a position.
func withPosition(path string, p game.Position) string { return path + "?" + positionQuery(p).Encode() }

func positionQuery(p game.Position) url.Values {
	return url.Values{"variant": {p.Variant().String()}, "fen": {p.FEN()}}
}
