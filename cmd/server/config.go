package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"strings"
)

type config struct {
	addr     string
	data     string
	logLevel slog.Level
}

func (c *config) flags() *flag.FlagSet {
	f := flag.NewFlagSet("server", flag.ContinueOnError)
	f.StringVar(&c.addr, "addr", "localhost:8080", "the `HOST:PORT` to listen on; \":8080\" lets other devices in")
	f.StringVar(&c.data, "data", "./data", "the `DIR` for the database, the cookie key and caches; created when missing")
	f.TextVar(&c.logLevel, "log-level", slog.LevelInfo, "the least `LEVEL` to log: debug (every request), info, warn or error")
	return f
}

// readConfig reads the flags, and the environment for those not given. Asked
// for help, it prints it and returns [flag.ErrHelp].
func readConfig(args []string, getenv func(string) string, stdout io.Writer) (*config, error) {
	c := &config{}
	flags := c.flags()
	flags.SetOutput(io.Discard)
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		printHelp(stdout, flags)
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("%w (see --help)", err)
	case flags.NArg() > 0:
		return nil, fmt.Errorf("unexpected argument %q (see --help)", flags.Arg(0))
	}

	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	var errs error
	flags.VisitAll(func(f *flag.Flag) {
		if value := getenv(envName(f)); value != "" && !given[f.Name] {
			if err := f.Value.Set(value); err != nil {
				errs = errors.Join(errs, fmt.Errorf("invalid value %q for %s: %w", value, envName(f), err))
			}
		}
	})
	return c, errs
}

func envName(f *flag.Flag) string {
	return "DAM_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
}

func printHelp(w io.Writer, flags *flag.FlagSet) {
	fmt.Fprint(w, `Dam serves checkers against the computer.

Usage: server [flags]

Each flag can also be set by the environment variable beside it.
`)
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		fmt.Fprintf(w, "\n  %-32s %s\n      %s", "--"+f.Name+" "+value, envName(f), usage)
		if f.DefValue != "" && f.DefValue != "false" {
			fmt.Fprintf(w, " (default %s)", f.DefValue)
		}
		fmt.Fprintln(w)
	})
}
