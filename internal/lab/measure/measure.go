// Package measure redoes all that a new net or search needs, by the commands
// that there are for each part, and prints the figures as the docs' tables.
package measure

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"dam/internal/game"
)

// Plan is what to measure, and how thoroughly.
type Plan struct {
	Variants []game.Variant
	// Only has the names of the parts to measure. With none, all are.
	Only  []string
	Peers []Peer
	// Scale multiplies the games and samples. With 1 they are those of the docs.
	Scale    float64
	MoveTime time.Duration
	// Endings is the most pieces of the ending tables, which the folder Data caches.
	Endings int
	Data    string
	Folder  *Folder
}

// Peer is another engine, as a match names it, and the rules that it plays by.
type Peer struct {
	Variant game.Variant
	Player  string
}

// table has its heading first.
type table [][]string

type part struct {
	name, title string
	measure     func(Plan, context.Context) (table, error)
}

// parts begin with the two whose results go into the source.
var parts = []part{
	{"curve", "The review's slopes, for internal/coach/chances.go", Plan.curve},
	{"openings", "Drawn openings, for internal/ai/opening", Plan.openings},
	{"book", "The check of the opening books, for docs/openings.md", Plan.book},
	{"puzzles", "The check of the puzzles, for docs/learning.md", Plan.puzzles},
	{"makker", "Makker's steps, for docs/learning.md", Plan.makker},
	{"levels", "The four levels, for docs/strength.md", Plan.levels},
	{"matches", "Mester and the peers, for docs/strength.md", Plan.matches},
	{"coach", "The coach's referee, for docs/coach.md", Plan.coach},
}

// Parts lists the names that [Plan.Only] can have.
func Parts() (names []string) {
	for _, part := range parts {
		names = append(names, part.name)
	}
	return names
}

// Print measures what the folder lacks, and prints each table in Markdown as soon as it is whole.
func (p Plan) Print(ctx context.Context, out io.Writer) error {
	for _, part := range parts {
		if len(p.Only) > 0 && !slices.Contains(p.Only, part.name) {
			continue
		}
		t, err := part.measure(p, ctx)
		if err == nil {
			_, err = fmt.Fprintf(out, "## %s\n\n%v\n", part.title, t)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t table) String() string {
	var text strings.Builder
	for i, row := range t {
		fmt.Fprintf(&text, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			fmt.Fprintf(&text, "%s|\n", strings.Repeat("|---", len(row)))
		}
	}
	return text.String()
}

// scaled returns a number at the plan's scale. It is even, since games are played in pairs.
func (p Plan) scaled(n int) int { return 2 * int(math.Ceil(p.Scale*float64(n)/2)) }

// command returns a command of the tool that uses the ending tables.
func (p Plan) command(name string, v game.Variant, args ...string) []string {
	return append([]string{"dam", name, "--variant", v.String(), "--endings", strconv.Itoa(p.Endings)}, args...)
}

func (p Plan) curve(ctx context.Context) (table, error) {
	t, games := table{{"Rules", "Games", "Slope"}}, strconv.Itoa(p.scaled(1000))
	for _, v := range p.Variants {
		slope, err := p.Folder.output(ctx, p.command("curve", v, "--games", games), "--data", p.Data)
		if err != nil {
			return nil, err
		}
		t = append(t, []string{v.String(), games, strings.TrimSpace(slope)})
	}
	return t, nil
}

func (p Plan) openings(ctx context.Context) (table, error) {
	const nodes = "100000" // at any scale, since the lists go into the source
	t := table{{"Rules", "Nodes", "Openings", "List"}}
	for _, v := range p.Variants {
		command := []string{"dam", "openings", "--variant", v.String(), "--learned", "--plies", "3", "--nodes", nodes, "--margin", "15"}
		list, err := p.Folder.output(ctx, command)
		if err != nil {
			return nil, err
		}
		t = append(t, []string{v.String(), nodes, strconv.Itoa(strings.Count(list, "\n")), p.Folder.file(command)})
	}
	return t, nil
}

func (p Plan) book(ctx context.Context) (table, error) {
	t := table{{"Rules", "Of a sample"}}
	for _, v := range p.Variants {
		if !v.IsUsual() {
			continue // it has no book
		}
		text, err := p.Folder.output(ctx, []string{"dam", "check-book", "--variant", v.String(), "--sample", strconv.Itoa(p.scaled(300))})
		if err != nil {
			return nil, err
		}
		t = append(t, []string{v.String(), lastLine(text)})
	}
	return t, nil
}

func (p Plan) puzzles(ctx context.Context) (table, error) {
	t := table{{"Rules", "Of a sample", "Those that fail are in"}}
	for _, v := range p.Variants {
		if !v.IsUsual() {
			continue // it has no puzzles of its own
		}
		command := p.command("recheck", v, "--sample", strconv.Itoa(p.scaled(300)))
		text, err := p.Folder.output(ctx, command, "--data", p.Data)
		if err != nil {
			return nil, err
		}
		t = append(t, []string{v.String(), lastLine(text), p.Folder.file(command)})
	}
	return t, nil
}

func lastLine(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return lines[len(lines)-1]
}

// heading has a column for each variant, after those given.
func (p Plan) heading(columns ...string) table {
	for _, v := range p.Variants {
		columns = append(columns, v.String())
	}
	return table{columns}
}
