package view

import (
	"slices"
	"strconv"
	"strings"

	"dam/internal/commentary"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/opponent"
	"dam/internal/play"
	"dam/internal/player"
)

// Ladder is Makker's steps, with the named levels among them. Its places are in percent from the left.
type Ladder struct {
	Text, Label string
	At          float64
	Landmarks   []Landmark
}

// Landmark is a named level on the ladder.
type Landmark struct {
	Name string
	At   float64
}

// NewLadder returns the ladder with Makker on a step.
func NewLadder(words *i18n.Words, step opponent.Step) *Ladder {
	const left, width = 3, 89 // which leaves room for a name at the top
	place := func(s opponent.Step) float64 { return float64(left + width*(s-1)/(opponent.TopStep-1)) }
	l := &Ladder{Text: words.T("buddy.step", step, opponent.TopStep), At: place(step)}
	var labels []string
	for _, landmark := range opponent.Landmarks {
		name := OpponentName(words, landmark.Level)
		l.Landmarks = append(l.Landmarks, Landmark{name, place(landmark.Step)})
		labels = append(labels, words.T("buddy.landmark", name, landmark.Step))
	}
	l.Label = strings.Join(labels, " ")
	return l
}

// stepNow returns where Makker stands: at the game's step, until a result that counts has moved it.
func stepNow(g *play.Game) opponent.Step {
	step := g.Settings().Step
	if !g.State().IsOver() || g.IsPractice() || !g.HasMoved() {
		return step
	}
	return player.StepAfter(step, g.Result())
}

// addCare adds the switch for Pas på, and its question. That stands in the status, so that the board stays in view.
func (v *Game) addCare(words *i18n.Words, g *play.Game) {
	s := g.Settings()
	if !s.CanBeCareful() || g.Match.IsOver() {
		return
	}
	care := newControl(words, play.Careful)
	if care.Pressed = strconv.FormatBool(s.Careful); s.Careful {
		care.Do = play.Careless
	}
	v.Menu = append(v.Menu, care)

	doubt := g.Marks.Doubt
	if doubt == (play.Hint{}) {
		return
	}
	yes := newControl(words, play.Insist)
	yes.Name, yes.Do = "confirm", play.Insist
	v.Board.arrow("played", doubt.Path)
	v.Fields = []Field{{"doubted", strings.ReplaceAll(doubt.String(), "x", "-")}}
	v.Status = Status{
		Headline: words.T("status.doubt"), Detail: commentary.ToPlayer(words).Doubt(doubt.Reason) + " " + words.T("status.doubt.ask"),
		Spoken: doubt.Notation(s.Variant), Answers: []Control{newControl(words, play.Release), yes},
	}
	if threat, isPlain := forcedCapture(g.Match.History().Position().Play(doubt.Move())); isPlain {
		v.Board.arrow("threat", threat)
		v.Status.Spoken += ". " + words.T("status.doubt.threat", threat.Notation(s.Variant))
	}
}

// forcedCapture returns a capture for the side to move, and reports false unless all its moves take those same pieces.
func forcedCapture(p game.Position) (game.Path, bool) {
	if p.Capturers() == 0 {
		return game.Path{}, false
	}
	moves := p.AppendMoves(nil)
	differs := func(m game.Move) bool { return m.Captured() != moves[0].Captured() }
	return p.PathOf(moves[0]), !slices.ContainsFunc(moves, differs)
}
