package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"strings"
)

type config struct {
	addr, adminAddr     string
	data                string
	keys, keyFile       string
	rateLimit, maxQueue int
	proxies             []netip.Prefix
	logLevel            slog.Level

	version  bool
	backupTo string
}

func (c *config) flags() *flag.FlagSet {
	f := flag.NewFlagSet("server", flag.ContinueOnError)
	f.StringVar(&c.addr, "addr", "localhost:8080", "the `HOST:PORT` to listen on; \":8080\" lets other devices in")
	f.StringVar(&c.adminAddr, "admin-addr", "", "a private `HOST:PORT` for /metrics and /debug/pprof; off unless given")
	f.StringVar(&c.data, "data", "./data", "the `DIR` for the database, the cookie key and caches; created when missing")
	f.StringVar(&c.keys, "cookie-keys", "", "the `KEYS` that sign cookies, the newest first, with commas between; best given by the environment")
	f.StringVar(&c.keyFile, "cookie-key-file", "", "a `FILE` of such keys, one on each line (default DIR/cookie.keys, made when missing)")
	f.IntVar(&c.rateLimit, "rate-limit", 200, "`N` requests a second for one client address; 0 turns every per-client limit off")
	f.IntVar(&c.maxQueue, "max-queue", 1000, "`N` searches may wait for a core; more get a 503")
	f.Func("trusted-proxies", "the `ADDRESSES` or ranges, with commas between, whose X-Forwarded-For and -Proto are believed", c.addProxies)
	f.TextVar(&c.logLevel, "log-level", slog.LevelInfo, "the least `LEVEL` to log: debug (every request), info, warn or error")
	return f
}

func (c *config) addProxies(list string) error {
	for text := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		prefix, err := netip.ParsePrefix(text)
		if addr, notOne := netip.ParseAddr(text); notOne == nil {
			prefix = netip.PrefixFrom(addr, addr.BitLen())
		} else if err != nil {
			return fmt.Errorf("%s is not an address such as 127.0.0.1 or a range such as 10.0.0.0/8", text)
		}
		c.proxies = append(c.proxies, prefix.Masked())
	}
	return nil
}

// readConfig reads the flags, and the environment for those not given. Asked
// for help, it prints it and returns [flag.ErrHelp].
func readConfig(args []string, getenv func(string) string, stdout io.Writer) (*config, error) {
	c := &config{}
	flags := c.flags()
	flags.BoolVar(&c.version, "version", false, "")
	flags.SetOutput(io.Discard)
	var words []string
	err := flags.Parse(args)
	for ; err == nil && flags.NArg() > 0; err = flags.Parse(flags.Args()[1:]) {
		words = append(words, flags.Arg(0))
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		printHelp(stdout)
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("%w (see --help)", err)
	case len(words) == 2 && words[0] == "backup" && words[1] != "":
		c.backupTo = words[1]
	case len(words) > 0 && words[0] == "backup":
		return nil, errors.New("backup takes one folder to write to (see --help)")
	case len(words) > 0:
		return nil, fmt.Errorf("unexpected argument %q (see --help)", words[0])
	}
	if err := readEnvironment(flags, getenv); err != nil {
		return nil, err
	}
	return c, c.check()
}

func readEnvironment(flags *flag.FlagSet, getenv func(string) string) (err error) {
	given := map[string]bool{"version": true} // DAM_VERSION is too likely to mean something else
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	flags.VisitAll(func(f *flag.Flag) {
		if value := getenv(envName(f)); value != "" && !given[f.Name] && err == nil {
			if err = f.Value.Set(value); err != nil {
				err = fmt.Errorf("invalid value %q for %s: %w", value, envName(f), err)
			}
		}
	})
	return err
}

func (c *config) check() error {
	switch {
	case c.rateLimit < 0 || c.maxQueue < 0:
		return errors.New("--rate-limit and --max-queue cannot be negative")
	case c.keys != "" && c.keyFile != "":
		return errors.New("give --cookie-keys or --cookie-key-file, not both")
	default:
		return nil
	}
}

func envName(f *flag.Flag) string {
	return "DAM_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
}

func printHelp(w io.Writer) {
	fmt.Fprint(w, `Dam serves checkers against the computer.

Usage:
  server [flags]               serve until stopped
  server [flags] backup DIR    copy the data folder to DIR, also while serving
  server --version

Each flag can also be set by the environment variable beside it.
`)
	new(config).flags().VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		fmt.Fprintf(w, "\n  %-32s %s\n      %s", "--"+f.Name+" "+value, envName(f), usage)
		if f.DefValue != "" {
			fmt.Fprintf(w, " (default %s)", f.DefValue)
		}
		fmt.Fprintln(w)
	})
}
