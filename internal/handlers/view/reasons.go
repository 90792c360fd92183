package view

import (
	"strconv"
	"strings"

	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/review"
)

// sayReason returns the sentence for a reason, or "" if it has no motif.
func sayReason(words *i18n.Words, key string, r review.Reason, opponent string) string {
	if r.Motif == review.NoMotif {
		return ""
	}
	number := func(n int) string { return words.T("number." + strconv.Itoa(min(n, game.MaxPieces))) }
	pieces := func(n int) string { return number(n) + " " + words.T(i18n.Plural("piece", n)) }
	return strings.NewReplacer(
		"{opponent}", opponent,
		"{won}", number(r.Won), "{won-pieces}", pieces(r.Won),
		"{lost}", number(r.Lost), "{lost-pieces}", pieces(r.Lost),
	).Replace(words.T(key + "." + r.Motif.String()))
}

// sayVerdict explains a graded move.
func sayVerdict(words *i18n.Words, g review.Game, v review.Verdict) string {
	opponent := opponentOf(words, g)
	if v.Grade == review.Combination {
		return sayReason(words, "found", v.Merit, opponent)
	}
	merit := v.Merit
	if merit.Motif == review.Rescues && v.Fault.Motif == review.NoMotif || // the threat was not real
		merit.Motif == review.WinsGame && v.Fault.Motif == review.MissesWin { // it has been said
		merit = review.Reason{}
	}
	var wrong string
	switch plain := v.Fault.Motif != review.NoMotif && v.Fault.Motif != review.Trades; {
	case !plain && merit.Motif != review.NoMotif && merit.Motif != review.Rescues:
		wrong = words.T("why.missed")
	case v.Fault.Motif != review.NoMotif:
		wrong = sayReason(words, "why", v.Fault, opponent)
	default:
		wrong = words.T("why.weakens")
	}
	p := g.History.At(v.Ply - 1)
	better := words.T("why.better", p.PathOf(v.Better[0]).Notation(p.Variant()))
	return strings.TrimSpace(wrong + " " + better + " " + sayReason(words, "why", merit, opponent))
}

func opponentOf(words *i18n.Words, g review.Game) string {
	if g.Imported {
		return words.T("opponent.anyone")
	}
	return words.T("opponent.computer")
}
