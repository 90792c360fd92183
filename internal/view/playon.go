package view

import (
	"strconv"

	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/review"
	"dam/internal/routes"
)

// PlayOn is the ways to go on from a position: a form that starts a free game, and a link to a game with a friend.
type PlayOn struct {
	Fields []Field
	Side   game.Side
	Level  opponent.ID
	Friend string
}

// NewPlayOn goes on from the end of h. It returns nil if the game is over there.
func NewPlayOn(h *game.History, level opponent.ID) *PlayOn {
	if h.Ending() != game.NotEnded {
		return nil
	}
	link := review.Subject{Sheet: match.Sheet{History: h}}.Link()
	return &PlayOn{[]Field{{"review", link}, {"ply", strconv.Itoa(h.Len())}}, h.Position().Turn(), level.Opponent().ID, routes.WithPosition(routes.Invite, h.Position())}
}
