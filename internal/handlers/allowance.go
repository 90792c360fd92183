package handlers

import (
	"dam/internal/handlers/limits"
)

// allowance is the room in the database that one client may take, and its turns at reading files.
type allowance struct {
	client *limits.Client
	r      *request
}

// time runs work on a file in its turn.
func (a allowance) time(work func()) error {
	return a.r.site.reading.Do(a.r.ctx(), func(struct{}) { work() })
}

// keep reports whether the client may have one more game stored.
func (a allowance) keep() bool { return a.client.Keep(a.r.site.now()) }

// invite returns an error unless the client may begin one more game between two people.
func (a allowance) invite() error {
	if !a.client.Invite(a.r.site.now()) {
		return errManyGames
	}
	return nil
}
