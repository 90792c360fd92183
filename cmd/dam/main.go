// Command dam is the engine's tool for the command line.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"dam/internal/game"
)

// console is where a command reads and writes.
type console struct {
	in       io.Reader
	out, log io.Writer
	args     []string // what follows the command's name, less its flags
}

type command struct {
	name, args, summary string
	// setup declares the command's flags and returns what to do once they are parsed.
	setup func(*flag.FlagSet) action
}

type action func(context.Context, console) error

var commands = []command{
	{"perft", "", "count the move sequences of a given length", perftCommand},
	{"moves", "", "list the legal paths of each FEN on standard input", movesCommand},
	{"endgame", "", "say win, draw or loss for each FEN on standard input", endgameCommand},
	{"pdn", "FILE", "read games, and print how far each gets; - is standard input", pdnCommand},
	{"hub", "", "be an engine that speaks the Hub protocol", hubCommand},
	{"match", "PLAYER PLAYER", "play a match; a player is a level, random or hub:COMMAND", matchCommand},
	{"bench", "", "measure speed and depth on fixed positions", benchCommand},
	{"load", "", "play a crowd of games on a local server, and time its answers", loadCommand},
	{"tune", "", "fit the evaluation's weights to self-play and print them", tuneCommand},
	{"curve", "", "fit the review's winning chances to self-play and print the slope", curveCommand},
	{"openings", "", "list the balanced openings of a given length", openingsCommand},
}

func main() {
	os.Exit(run(context.Background(), os.Args[1:], console{in: os.Stdin, out: os.Stdout, log: os.Stderr}))
}

// run returns the exit status: 1 for a failure, 2 for a wrong command line.
func run(ctx context.Context, args []string, c console) int {
	if len(args) == 0 {
		usage(c.log)
		return 2
	}
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0]) {
		usage(c.out)
		return 0
	}
	i := slices.IndexFunc(commands, func(cmd command) bool { return cmd.name == args[0] })
	if i < 0 {
		fmt.Fprintf(c.log, "dam: unknown command %q\n\n", args[0])
		usage(c.log)
		return 2
	}

	flags := flag.NewFlagSet("dam "+args[0], flag.ContinueOnError)
	flags.SetOutput(c.log)
	act := commands[i].setup(flags)
	var err error
	if c.args, err = parse(flags, args[1:]); errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	switch want := len(strings.Fields(commands[i].args)); {
	case len(c.args) > want:
		fmt.Fprintf(c.log, "%s: unexpected argument %q\n", flags.Name(), c.args[want])
		return 2
	case len(c.args) < want:
		fmt.Fprintf(c.log, "Usage: %s [flags] %s\n  %s\n", flags.Name(), commands[i].args, commands[i].summary)
		return 2
	}
	if err := act(ctx, c); err != nil {
		fmt.Fprintf(c.log, "%s: %v\n", flags.Name(), err)
		return 1
	}
	return 0
}

// parse takes flags before, between and after the other arguments, and returns those.
func parse(flags *flag.FlagSet, args []string) (others []string, err error) {
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return others, err
		}
		others, args = append(others, flags.Arg(0)), flags.Args()[1:]
	}
}

func usage(w io.Writer) {
	fmt.Fprint(w, "Usage: dam COMMAND [flags]\n\nCommands:\n")
	for _, cmd := range commands {
		fmt.Fprintf(w, "  %-20s %s\n", cmd.name+" "+cmd.args, cmd.summary)
	}
	fmt.Fprint(w, "\n\"dam COMMAND --help\" lists a command's flags.\n")
}

func variantFlag(flags *flag.FlagSet) *game.Variant {
	variant := game.Danish
	flags.Func("variant", "the `rules`: danish (default) or english", func(name string) error {
		var ok bool
		if variant, ok = game.ParseVariant(name); !ok {
			return errors.New("the variants are danish and english")
		}
		return nil
	})
	return &variant
}
