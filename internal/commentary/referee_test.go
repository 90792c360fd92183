package commentary_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dam/internal/game"
)

// The referee reads the English sentences and replays the lines by itself. It shares only the rules with the coach.

// facts are what a line does, found by counting the pieces on the board.
type facts struct {
	taken, lost, kingsTaken, kingsLost, crowned, conceded int
	firstCapture                                          int // its ply, or -1
	pending                                               bool
	ending                                                game.Ending
	won                                                   bool // if the game has ended in a win for anyone
}

func replay(h *game.History, moves []game.Move) (f facts, err error) {
	side := h.Position().Turn()
	h, f.firstCapture = h.Slice(0, h.Len()), -1
	for ply, m := range moves {
		before := h.Position()
		if !slices.Contains(before.AppendMoves(nil), m) || ply > 0 && h.Ending() != game.NotEnded {
			return f, fmt.Errorf("ply %d cannot be played", ply)
		}
		h.PlayMove(m)
		change := func(s game.Side) (pieces, kings int) {
			was, is := before.Pieces(s), h.Position().Pieces(s)
			return is.Count() - was.Count(), (is & h.Position().Kings()).Count() - (was & before.Kings()).Count()
		}
		own, ownKings := change(side)
		other, otherKings := change(side.Other())
		f.lost, f.kingsLost, f.crowned = f.lost-own, f.kingsLost+max(-ownKings, 0), f.crowned+max(ownKings, 0)
		f.taken, f.kingsTaken, f.conceded = f.taken-other, f.kingsTaken+max(-otherKings, 0), f.conceded+max(otherKings, 0)
		if own+other < 0 && f.firstCapture < 0 {
			f.firstCapture = ply
		}
	}
	f.ending, f.won = h.Ending(), h.Position().Turn() != side
	f.pending = f.ending == game.NotEnded && h.Position().Capturers() != 0
	return f, nil
}

func (f facts) net() int     { return f.taken - f.lost }
func (f facts) isWin() bool  { return f.ending != game.NotEnded && !f.ending.IsDraw() && f.won }
func (f facts) isLoss() bool { return f.ending != game.NotEnded && !f.ending.IsDraw() && !f.won }

// outdoes reports whether a line has anything to show beside another.
func (f facts) outdoes(g facts) bool {
	kings := func(f facts) int { return f.crowned - f.kingsLost - f.conceded + f.kingsTaken }
	return f.isWin() || g.isLoss() || g.ending.IsDraw() || f.net() > g.net() || kings(f) > kings(g)
}

// claim is what a sentence says of its own line, beside the other line, with its numbers.
type claim func(own, other facts, n []int) bool

// proof marks a claim about the end of the game, which no line need reach. The test checks those by a search.
func proof(facts, facts, []int) bool { return true }

var aboutPlayed = map[string]claim{
	"Here the computer can take # pieces?, and you will get nothing back": func(f, g facts, n []int) bool {
		return f.lost == n[0] && f.taken+f.crowned == 0 && f.firstCapture == 1 && g.net() > f.net()
	},
	"Here the computer can take a king, and you will get nothing back": func(f, g facts, _ []int) bool {
		return f.lost == 1 && f.kingsLost == 1 && f.taken+f.crowned == 0 && f.firstCapture == 1 && g.net() > f.net()
	},
	"Here you will end up losing # pieces?": func(f, g facts, n []int) bool { return f.lost == n[0] && f.taken == 0 && g.net() > f.net() },
	"Here the computer can give # pieces? and take #": func(f, g facts, n []int) bool {
		return f.taken == n[0] && f.lost == n[1] && n[1] > n[0] && f.firstCapture == 2 && g.net() > f.net()
	},
	"Here you will lose # pieces? and get only # back": func(f, g facts, n []int) bool {
		return f.lost == n[0] && f.taken == n[1] && n[0] > n[1] && g.net() > f.net()
	},
	"Here you will end up losing # pieces? and getting only # back": func(f, g facts, n []int) bool {
		return f.lost == n[0] && f.taken == n[1] && n[0] > n[1] && g.net() > f.net()
	},
	"Here you will take # pieces?, but also lose #": func(f, g facts, n []int) bool {
		return f.taken == n[0] && f.lost == n[1] && g.lost < f.lost && g.net() > f.net()
	},
	"Here you will trade # pieces? for #, and get a harder position": func(f, g facts, n []int) bool {
		return f.taken == n[0] && f.lost == n[1] && n[0] == n[1] && f.kingsLost == f.kingsTaken && g.firstCapture < 0
	},
	"Here you will lose a king":                         func(f, g facts, _ []int) bool { return f.kingsLost > g.kingsLost && f.kingsLost > f.kingsTaken },
	"Here the computer can get through and make a king": func(f, g facts, _ []int) bool { return f.conceded > g.conceded },
	"Here you missed a chance":                          func(f, g facts, _ []int) bool { return g.outdoes(f) },
	"Here the computer can finish the game and win":     func(f, g facts, _ []int) bool { return f.isLoss() && !g.isLoss() },
	"Here the computer can draw by repeating the position a third time": func(f, g facts, _ []int) bool {
		return f.ending == game.Repetition && !g.ending.IsDraw()
	},
	"Here the computer can draw by the 25-move rule": func(f, g facts, _ []int) bool { return f.ending == game.QuietMoves && !g.ending.IsDraw() },
	"Here you will get a harder position":            func(facts, facts, []int) bool { return true },               // which is an opinion
	"But it hardly changes the winning chances":      func(_, g facts, _ []int) bool { return g.firstCapture < 0 }, // there is no better line
	"From here the computer can force a win":         proof,
	"Here you could have forced a win":               proof,
	"A combination: here you gave # pieces? and took #": func(f, _ facts, n []int) bool {
		return f.lost == n[0] && f.taken == n[1] && n[1] > n[0] && f.firstCapture == 1
	},
}

var aboutBetter = map[string]claim{
	"Then you can win the game": func(f, g facts, _ []int) bool { return f.isWin() && !g.isWin() },
	"Then you can give # pieces? and take #": func(f, g facts, n []int) bool {
		return f.lost == n[0] && f.taken == n[1] && n[1] > n[0] && f.firstCapture%2 == 1 && f.net() > g.net()
	},
	"Then you will win # pieces?": func(f, g facts, n []int) bool { return f.taken == n[0] && f.lost == 0 && f.taken > g.taken },
	"Then you will take # pieces? and lose only #": func(f, g facts, n []int) bool {
		return f.taken == n[0] && f.lost == n[1] && f.net() > g.net() && (n[1] < n[0] || f.lost < g.lost)
	},
	"Then you will take a king":         func(f, g facts, _ []int) bool { return f.kingsTaken > g.kingsTaken },
	"Then you will get a king":          func(f, g facts, _ []int) bool { return f.crowned > 0 && g.crowned == 0 },
	"Then you will lose nothing":        func(f, g facts, _ []int) bool { return f.lost == 0 && g.lost > 0 },
	"Then you will lose only # pieces?": func(f, g facts, n []int) bool { return f.lost == n[0] && f.taken == 0 && f.net() > g.net() },
	"Then you will trade # pieces? for #": func(f, g facts, n []int) bool {
		return f.lost == n[0] && f.taken == n[1] && n[0] == n[1] && g.net() < 0
	},
}

var numbers = strings.Fields("one two three four five six seven eight nine ten eleven twelve")

// check returns what is false in a remark on a move in the last position of h.
func check(h *game.History, remark string, line, better []game.Move) error {
	played, err := replay(h, line)
	if err != nil {
		return err
	}
	best, err := replay(h, better)
	if err != nil {
		return err
	}
	if played.pending || len(better) > 0 && best.pending {
		return errors.New("a line ends in mid-capture")
	}
	claims, own, other := aboutPlayed, played, best
	for sentence := range strings.SplitSeq(strings.TrimSuffix(remark, "."), ". ") {
		if move, isBetter := strings.CutSuffix(sentence, " was better"); isBetter {
			v := h.Position().Variant()
			if better[0] == line[0] || !strings.HasPrefix(move, better[0].From().Notation(v)) || !strings.HasSuffix(move, better[0].To().Notation(v)) {
				return fmt.Errorf("%q names another move", sentence)
			}
			claims, own, other = aboutBetter, best, played
		} else if !holds(claims, sentence, own, other) {
			return fmt.Errorf("%q is false of %+v beside %+v", sentence, own, other)
		}
	}
	return nil
}

func holds(claims map[string]claim, sentence string, own, other facts) bool {
	for form, isTrue := range claims {
		if match := regexp.MustCompile("^" + strings.ReplaceAll(form, "#", `(\w+)`) + "$").FindStringSubmatch(sentence); match != nil {
			var n []int
			for _, word := range match[1:] {
				n = append(n, slices.Index(numbers, word)+1)
			}
			return !slices.Contains(n, 0) && isTrue(own, other, n)
		}
	}
	return false
}

// lead is the lead in pieces that the side to move can hold for so many plies, and then until no capture is pending.
func lead(p game.Position, plies, alpha, beta int) int {
	moves := p.AppendMoves(make([]game.Move, 0, 32))
	if len(moves) == 0 {
		return -game.MaxPieces
	}
	if plies <= 0 && !moves[0].IsCapture() {
		return p.Own().Count() - p.Other().Count()
	}
	for _, m := range moves {
		if alpha = max(alpha, -lead(p.Play(m), plies-1, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

// givesAway reports whether a move is a piece down by force after so many plies, where another move is not.
func givesAway(p game.Position, played game.Move, plies int) bool {
	return !keeps(p, played, plies) && slices.ContainsFunc(p.AppendMoves(nil), func(m game.Move) bool { return keeps(p, m, plies) })
}

func keeps(p game.Position, m game.Move, plies int) bool {
	now := p.Own().Count() - p.Other().Count()
	return -lead(p.Play(m), plies-1, -now, 1-now) >= now
}
