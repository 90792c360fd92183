package pdn

import (
	"strings"

	"dam/internal/game"
	"dam/internal/match"
)

// ResultTag returns the value of the Result tag, which counts from the side that begins a game.
func ResultTag(o match.Outcome, v game.Variant) string {
	switch o {
	case match.Unfinished:
		return "*"
	case match.Drawn:
		return "1/2-1/2"
	case match.WonBy(v.FirstSide()):
		return "1-0"
	default:
		return "0-1"
	}
}

// OutcomeOf reads a result as it is written.
func OutcomeOf(result string, v game.Variant) match.Outcome {
	for outcome := match.LightWon; outcome <= match.Drawn; outcome++ {
		if ResultTag(outcome, v) == plainResult(result) {
			return outcome
		}
	}
	return match.Unfinished
}

// plainResult returns a result as [ResultTag] writes it, also one with two points for a win. In "0-0" both lost.
func plainResult(result string) string {
	points := strings.Map(func(r rune) rune {
		if strings.ContainsRune(dashes+": ", r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(result, "1/2", "½"))
	switch points {
	case "10", "20":
		return "1-0"
	case "01", "02":
		return "0-1"
	case "½", "½½", "11":
		return "1/2-1/2"
	case "00":
		return "0-0"
	default:
		return "*"
	}
}
