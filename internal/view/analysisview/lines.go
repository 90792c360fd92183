package analysisview

import (
	"strconv"
	"strings"

	"dam/internal/ai"
	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/pdn"
)

// linePlies is as much of a line as is written out.
const linePlies = 8

// Lines is the engine's best lines.
type Lines struct {
	Best []BestLine
	Note string
	// Deeper asks for more, if there is any. With Deepening, the script does so by itself.
	Deeper    string
	Deepening bool
}

// BestLine is one of them. Move is its first, as the form sends it.
type BestLine struct{ Move, Score, Text string }

// NewLines returns the view of a scene's ranking.
func NewLines(words *i18n.Words, s Scene) (l Lines) {
	h, r := s.At.History(), s.Ranking
	for _, c := range r.Candidates {
		l.Best = append(l.Best, BestLine{h.Position().PathOf(c.Line[0]).String(), sayScore(words, h.Position().Turn(), c, r.Exact), spellLine(h, c.Line)})
	}
	switch {
	case !s.IsOpen():
		return l
	case s.Busy:
		l.Note = words.T("lines.busy")
	case l.Best == nil:
		return Lines{Note: words.T("lines.tangled")}
	case r.Exact:
		l.Note = words.T("lines.exact")
	default:
		l.Note = words.T("lines.depth", r.Depth)
	}
	if s.Busy || !r.IsSettled() {
		l.Deeper, l.Deepening = s.step(s.Tree.Numbers()[s.At])+"&past="+strconv.Itoa(r.Depth), r.Depth > s.Past
	}
	return l
}

// winner returns who wins by a score that is decided.
func winner(turn game.Side, score eval.Score) game.Side {
	if score.IsLoss() {
		return turn.Other()
	}
	return turn
}

// sayScore gives light's lead in men, or who wins.
func sayScore(words *i18n.Words, turn game.Side, c ai.Candidate, exact bool) string {
	side := winner(turn, c.Score).String()
	switch {
	case c.Plies > 0:
		return words.T("lines.wins-in."+side, winnersMoves(c))
	case c.Score.IsDecided():
		return words.T("lines.wins." + side)
	case exact:
		return words.T("status.draw")
	case turn == game.Dark:
		c.Score = -c.Score
	}
	return words.Signed(float64(c.Score) / float64(eval.Man))
}

// winnersMoves counts the moves that the winner makes, who makes the last.
func winnersMoves(c ai.Candidate) int { return (c.Plies + 1) / 2 }

// sayExact words what the tables know of the best move.
func sayExact(words *i18n.Words, turn game.Side, best ai.Candidate) string {
	who := words.T("who." + winner(turn, best.Score).String())
	switch {
	case best.Plies > 0:
		return words.T("analysis.wins-in", who, words.N("moves", winnersMoves(best)))
	case best.Score.IsDecided():
		return words.T("analysis.wins", who)
	default:
		return words.T("analysis.drawn")
	}
}

func spellLine(h *game.History, line []game.Move) string {
	var moves []string
	p := h.Position()
	for _, m := range line[:min(len(line), linePlies)] {
		moves, p = append(moves, pdn.Notation(p, m)), p.Play(m)
	}
	return strings.Join(moves, " ")
}
