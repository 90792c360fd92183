package view

import (
	"strconv"
	"strings"

	"dam/internal/coach"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/review"
)

// sayReason returns the sentence for a reason, or "" if it has no motif.
func sayReason(words *i18n.Words, key string, r coach.Reason, opponent string) string {
	if r.Motif == coach.NoMotif {
		return ""
	}
	return strings.NewReplacer(
		"{opponent}", opponent,
		"{won}", spell(words, r.Won), "{won-pieces}", spellPieces(words, r.Won),
		"{lost}", spell(words, r.Lost), "{lost-pieces}", spellPieces(words, r.Lost),
	).Replace(words.T(key + "." + r.Motif.String()))
}

// spell returns a number of pieces as a word.
func spell(words *i18n.Words, n int) string {
	return words.T("number." + strconv.Itoa(min(n, game.MaxPieces)))
}

func spellPieces(words *i18n.Words, n int) string {
	return spell(words, n) + " " + words.Form("piece", n)
}

// sayVerdict explains a graded move.
func sayVerdict(words *i18n.Words, g review.Subject, v coach.Verdict) string {
	opponent := opponentOf(words, g)
	if v.Grade == coach.Combination {
		return sayReason(words, "found", v.Merit, opponent)
	}
	merit := v.Merit
	if merit.Motif == coach.Rescues && v.Fault.Motif == coach.NoMotif || // the threat was not real
		merit.Motif == coach.WinsGame && v.Fault.Motif == coach.MissesWin { // it has been said
		merit = coach.Reason{}
	}
	var wrong string
	switch plain := v.Fault.Motif != coach.NoMotif && v.Fault.Motif != coach.Trades; {
	case !plain && merit.Motif != coach.NoMotif && merit.Motif != coach.Rescues:
		wrong = words.T("why.missed")
	case v.Fault.Motif != coach.NoMotif:
		wrong = sayReason(words, "why", v.Fault, opponent)
	default:
		wrong = words.T("why.weakens")
	}
	p := g.History.At(v.Ply - 1)
	better := words.T("why.better", p.PathOf(v.Better[0]).Notation(p.Variant()))
	return strings.TrimSpace(wrong + " " + better + " " + sayReason(words, "why", merit, opponent))
}

func opponentOf(words *i18n.Words, g review.Subject) string {
	if !g.AgainstComputer() {
		return words.T("opponent.anyone")
	}
	return words.T("opponent.computer")
}
