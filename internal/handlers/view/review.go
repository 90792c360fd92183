package view

import (
	"fmt"
	"strconv"

	"dam/internal/coach"
	"dam/internal/commentary"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
	"dam/internal/pdn"
	"dam/internal/review"
)

// ReviewURL returns the path of a game's review.
func ReviewURL(g review.Subject) string { return ReviewURLOf(g.Link()) }

// ReviewURLOf is like [ReviewURL] for a link that is made already.
func ReviewURLOf(link string) string { return "/review/" + link }

// PracticeURL returns the path at which a move of a reviewed game is tried again. The round is that of [review.Practice].
func PracticeURL(g review.Subject, ply int, round uint64) string {
	path := ReviewURL(g) + "/try/" + strconv.Itoa(ply)
	if round != 0 {
		path += "/" + strconv.FormatUint(round, 36)
	}
	return path
}

// Place is what the review's board shows.
type Place struct {
	// Ply chooses the move that makes the game this long. If it is negative, the review chooses.
	Ply int
	// Line is "played" or "better" for what follows from a graded move, and Step how far it has come.
	Line string
	Step int
	// Answer shows the better move. Without it, the player is asked to find one.
	Answer bool
}

// Query returns the relative URL of the place.
func (p Place) Query() string {
	switch {
	case p.Line != "":
		return fmt.Sprintf("?ply=%d&line=%s&step=%d", p.Ply, p.Line, p.Step)
	case p.Answer:
		return fmt.Sprintf("?ply=%d&answer=1", p.Ply)
	default:
		return fmt.Sprintf("?ply=%d", p.Ply)
	}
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
	// NextFault leads to the next move that is to blame, and from the last to the first.
	NextFault string
	// Actions are what can be done with the move on the board.
	Actions []Action
	// Comment is what the game's own notes say about the move.
	Comment string

	Summary   string
	Facts     []Field
	Graph     Graph
	Moments   []Moment
	NoMoments string // what to say if there are none
	List      MoveList
	PlayOn    *PlayOn
	Analysis  string // the address of the position on the analysis board
	File      []Link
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

// reviewView is a review in a language.
type reviewView struct {
	*Review
	words   *i18n.Words
	game    review.Subject
	voice   commentary.Voice
	setting Setting
}

// NewReview returns the view of a review. Left to choose, it opens with a summary at the move that mattered most.
func NewReview(words *i18n.Words, g review.Subject, report review.Report, at Place, file Setting) *Review {
	r := reviewView{
		&Review{URL: ReviewURL(g), Report: report, Done: report.Done(), Plies: g.History.Len(), Place: at},
		words, g, commentary.Of(words, g.Seats, g.Side),
		Setting{g.Side, file.File, file.Game},
	}
	moments, verdicts := coach.Moments(report.Verdicts), map[int]coach.Verdict{}
	for _, v := range report.Verdicts {
		verdicts[v.Ply] = v
	}
	if at.Ply < 0 {
		r.Place = Place{Ply: r.openingPly(moments)}
	}
	r.summarise(moments)
	if r.show(verdicts[r.Place.Ply]); at.Ply < 0 {
		r.open()
	}

	r.Graph = newGraph(g.History.Len(), report.Verdicts, r.Place.Ply)
	r.Graph.Caption = words.T("review.graph." + r.whose())
	r.List = newMoveList(g.History, 0, g.History.Len())
	for i := range r.List.Rows {
		for j := range r.List.Rows[i] {
			r.List.Rows[i][j].Grade = verdicts[r.List.Rows[i][j].Ply].Grade
		}
	}
	r.link()
	return r.Review
}

// whose names the side judged, in the keys of texts that say whose something is.
func (r reviewView) whose() string {
	if commentary.IsPlayers(r.game.Seats, r.game.Side) {
		return "you"
	}
	return r.game.Side.String()
}

func (r reviewView) link() {
	g := r.game
	switch {
	case g.Daily != nil:
		r.Back = Link{DailyURL(*g.Daily), r.words.T("review.back-to-day", r.words.ShortDate(g.Daily.Date()))}
	case g.Seats[game.Light].Kind == match.Person && g.Seats[game.Dark].Kind == match.Person:
		r.Back = Link{"/friend#going", r.words.T("friend.list")}
	default:
		r.Back = Link{"/", r.words.T("daily.back")}
	}
	g.Side = g.Side.Other()
	r.OtherSide, r.File = Link{ReviewURL(g) + r.setting.From(), r.words.T("import.review." + g.Side.String())}, r.setting.fileLinks(r.words)
}

func (r reviewView) moveTitle(ply int, grade coach.Grade) string {
	title := numberedMove(r.game.History, ply)
	if grade == coach.Ungraded {
		return title
	}
	return r.words.T("grade."+string(grade)) + ": " + title
}

// numberedMove returns the move that makes a game so long, as "12. c3-d4", or as "12... f6-e5" if it is the answer.
func numberedMove(h *game.History, ply int) string {
	p, dots := h.At(ply-1), "."
	if p.Turn() != p.Variant().FirstSide() {
		dots = "..."
	}
	return fmt.Sprintf("%d%s %s", h.MoveNumber(ply-1), dots, pdn.Notation(p, h.Paths()[ply-1].Move()))
}
