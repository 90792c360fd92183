package view

import (
	"fmt"
	"slices"
	"strconv"

	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/opponent"
	"dam/internal/review"
)

// ReviewURL returns the path of a game's review.
func ReviewURL(g review.Subject) string { return "/review/" + g.Link() }

// PracticeURL returns the path at which a move of a reviewed game is tried again.
func PracticeURL(g review.Subject, ply int) string { return ReviewURL(g) + "/try/" + strconv.Itoa(ply) }

// Place is what the review's board shows.
type Place struct {
	// Ply chooses the move that makes the game this long. If it is negative, the review chooses.
	Ply int
	// Line is "played" or "better" for what follows from a graded move, and Step how far it has come.
	Line string
	Step int
}

// Query returns the relative URL of the place.
func (p Place) Query() string {
	if p.Line == "" {
		return fmt.Sprintf("?ply=%d", p.Ply)
	}
	return fmt.Sprintf("?ply=%d&line=%s&step=%d", p.Ply, p.Line, p.Step)
}

// ReviewPage is a whole page around a review.
type ReviewPage struct {
	Frame
	Review *Review
	Share  string
}

// Review is the part of the page that each step replaces.
type Review struct {
	URL string
	review.Report
	Done  bool
	Plies int

	Place  Place
	Status Status
	Grade  coach.Grade
	Board  *Board
	FEN    string
	// Steps are the ways to the start, back, on and to the end. Onward is the next step of a line.
	Steps  [4]Link
	Onward string
	// Actions are what can be done with the move on the board.
	Actions []Action

	Graph     Graph
	Moments   []Moment
	NoMoments string // what to say if there are none
	List      MoveList
	PlayOn    *PlayOn
	OtherSide Link
	Back      Link // to where the game was played
}

// Action is a link that looks like a button.
type Action struct {
	Name string
	Link
}

// Moment is a move that mattered.
type Moment struct {
	Link
	Grade    coach.Grade
	Sentence string
	Shown    bool
}

// PlayOn is the form that starts a free game from a position of a reviewed one.
type PlayOn struct {
	Fields []Field
	Side   game.Side
	Level  opponent.ID
}

// newPlayOn returns nil if the game is over there.
func newPlayOn(g review.Subject, ply int) *PlayOn {
	if g.History.Slice(0, ply).Ending() != game.NotEnded {
		return nil
	}
	return &PlayOn{[]Field{{"review", g.Link()}, {"ply", strconv.Itoa(ply)}}, g.History.At(ply).Turn(), g.Sparring.Opponent().ID}
}

// NewReview returns the view of a review. Left to choose, it shows the move
// being judged, and in the end the moment that mattered most.
func NewReview(words *i18n.Words, g review.Subject, report review.Report, at Place) *Review {
	r := &Review{URL: ReviewURL(g), Report: report, Done: report.Done(), Plies: g.History.Len(), Place: at}
	moments := coach.Moments(report.Verdicts)
	if at.Ply < 0 {
		r.Place = Place{}
		switch {
		case r.Done && len(moments) > 0:
			r.Place.Ply = moments[0].Ply
		case r.Done:
			r.Place.Ply = g.History.Len()
		}
	}
	verdicts := map[int]coach.Verdict{}
	for _, v := range report.Verdicts {
		verdicts[v.Ply] = v
	}
	r.show(words, g, verdicts[r.Place.Ply])
	if at.Ply < 0 && !r.Done {
		r.Status = Status{Headline: words.T("review.working"), Detail: words.T("review.working.detail")}
	}

	slices.SortFunc(moments, func(a, b coach.Verdict) int { return a.Ply - b.Ply })
	for _, v := range moments {
		link := Link{Place{Ply: v.Ply}.Query(), moveTitle(words, g.History, v.Ply, v.Grade)}
		r.Moments = append(r.Moments, Moment{link, v.Grade, sayVerdict(words, g, v), v.Ply == r.Place.Ply})
	}
	r.NoMoments = words.T("review." + whyNoMoments(g, report))
	r.Graph = newGraph(g.History.Len(), report.Verdicts, r.Place.Ply)
	r.List = newMoveList(g.History, 0, g.History.Len())
	for i := range r.List.Rows {
		for j := range r.List.Rows[i] {
			r.List.Rows[i][j].Grade = verdicts[r.List.Rows[i][j].Ply].Grade
		}
	}
	if r.Back = (Link{"/", words.T("daily.back")}); g.Daily != nil {
		r.Back = Link{DailyURL(*g.Daily), words.T("review.back-to-day", words.ShortDate(g.Daily.Date()))}
	}
	other := g
	other.Side = g.Side.Other()
	r.OtherSide = Link{ReviewURL(other), words.T("review.judge." + other.Side.String())}
	return r
}

func whyNoMoments(g review.Subject, report review.Report) string {
	switch {
	case !report.Done():
		return "working"
	case report.Unjudged > 0:
		return "unjudged"
	case report.Moves == 0:
		return "no-moves"
	case g.Outcome == match.WonBy(g.Side.Other()):
		return "no-single-fault"
	default:
		return "flawless"
	}
}

func moveTitle(words *i18n.Words, h *game.History, ply int, grade coach.Grade) string {
	title := fmt.Sprintf("%d. %s", h.MoveNumber(ply-1), h.Paths()[ply-1].Move().Notation(h.At(0).Variant()))
	if grade == coach.Ungraded {
		return title
	}
	return words.T("grade."+string(grade)) + ": " + title
}

// show sets up the board and the controls for the review's place.
func (r *Review) show(words *i18n.Words, g review.Subject, v coach.Verdict) {
	ply, h := r.Place.Ply, g.History.Slice(0, r.Place.Ply)
	line := map[string][]game.Move{"played": v.Played, "better": v.Better}[r.Place.Line]
	if len(line) == 0 {
		r.Place = Place{Ply: ply}
	}
	step := func(ply int) string { return Place{Ply: min(max(ply, 0), g.History.Len())}.Query() }
	targets := [...]string{step(0), step(ply - 1), step(ply + 1), step(g.History.Len())}

	r.Grade, r.Status = v.Grade, Status{Headline: words.T("review.start"), Detail: words.T("review.start.detail")}
	if ply > 0 {
		mover := sayLastMove(words, h, words.T("who."+h.At(ply-1).Turn().String()))
		r.Status = Status{Headline: moveTitle(words, h, ply, v.Grade), Detail: mover}
	}
	if v.Grade != coach.Ungraded {
		// A graded move is shown before it is made, where the choice was.
		h, r.Status.Detail, r.Actions = h.Slice(0, ply-1), sayVerdict(words, g, v), actionsFor(words, g, v)
	}
	r.PlayOn = newPlayOn(g, h.Len())
	if len(line) > 0 {
		h = h.Slice(0, h.Len())
		targets[0], targets[1], targets[2], targets[3] = r.walk(h, line)
		r.Status.Headline = words.T("review.line."+r.Place.Line, r.Place.Step, len(line))
	}
	for i, name := range [...]string{"first", "back", "on", "last"} {
		r.Steps[i] = Link{targets[i], words.T("review.step." + name)}
	}

	r.Board, r.FEN = picture(words, h.Position(), g.Side), h.Position().FEN()
	if len(line) > 0 || v.Grade == coach.Ungraded {
		r.Board.markLast(h)
		return
	}
	if v.Grade.IsFault() {
		r.Board.arrow("played", g.History.Paths()[ply-1])
		r.Board.arrow("better", h.Position().PathOf(v.Better[0]))
	} else {
		r.Board.arrow("better", g.History.Paths()[ply-1])
	}
}

// walk plays a line on h as far as the place's step, and returns where the four steps lead from there.
func (r *Review) walk(h *game.History, line []game.Move) (first, back, on, last string) {
	at := &r.Place
	at.Step = min(max(at.Step, 1), len(line))
	for _, m := range line[:at.Step] {
		h.PlayMove(m)
	}
	to := func(step int) string {
		if step < 1 || step > len(line) {
			return Place{Ply: at.Ply}.Query()
		}
		return Place{at.Ply, at.Line, step}.Query()
	}
	if at.Step < len(line) {
		r.Onward = to(at.Step + 1)
	}
	return to(0), to(at.Step - 1), to(at.Step + 1), to(len(line))
}

func actionsFor(words *i18n.Words, g review.Subject, v coach.Verdict) []Action {
	action := func(name, url string) Action { return Action{name, Link{url, words.T("review.action." + name)}} }
	played := Place{v.Ply, "played", 1}.Query()
	if !v.Grade.IsFault() {
		return []Action{action("combination", played)}
	}
	return []Action{action("played", played), action("better", Place{v.Ply, "better", 1}.Query()), action("retry", PracticeURL(g, v.Ply))}
}
