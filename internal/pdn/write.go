package pdn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dam/internal/game"
	"dam/internal/match"
)

// DateLayout is the form of the Date tag, for package time.
const DateLayout = "2006.01.02"

const lineWidth = 79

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

var escape = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ", "\r", " ")

// Format returns a game as PDN 3.0: English with numbered squares, Danish with named ones.
func Format(header Header, h *game.History) string {
	var text strings.Builder
	tag := func(name, value string) { fmt.Fprintf(&text, "[%s \"%s\"]\n", name, escape.Replace(value)) }
	tag("Event", cmp.Or(header.Event, "?"))
	tag("Date", cmp.Or(header.Date, "????.??.??"))
	tag("White", cmp.Or(header.Light, "?"))
	tag("Black", cmp.Or(header.Dark, "?"))
	tag("Result", cmp.Or(header.Result, "*"))
	start := h.At(0)
	if start.Variant() == game.English {
		tag("GameType", englishType)
	} else {
		tag("GameType", danishType)
		tag("Variant", "Danish")
	}
	if start != game.Start(start.Variant()) {
		tag("FEN", start.FENIn(start.Variant()))
	}

	line := ""
	for _, word := range append(numberedMoves(h), "*") {
		if len(line)+len(word) >= lineWidth {
			text.WriteString("\n" + line)
			line = ""
		}
		line = strings.TrimSpace(line + " " + word)
	}
	return text.String() + "\n" + line + "\n"
}

func numberedMoves(h *game.History) []string {
	words := make([]string, h.Len())
	for ply, path := range h.Paths() {
		p := h.At(ply)
		if words[ply] = path.Move().Notation(p.Variant()); isAmbiguous(p, path) {
			words[ply] = path.Notation(p.Variant())
		}
		if p.Turn() == p.Variant().FirstSide() {
			words[ply] = fmt.Sprintf("%d. %s", h.MoveNumber(ply), words[ply])
		} else if ply == 0 {
			words[ply] = "1... " + words[ply]
		}
	}
	return words
}

func isAmbiguous(p game.Position, path game.Path) bool {
	m := path.Move()
	return m.IsCapture() && slices.ContainsFunc(p.Paths(), func(other game.Path) bool {
		return other != path && other.Move().From() == m.From() && other.Move().To() == m.To()
	})
}
