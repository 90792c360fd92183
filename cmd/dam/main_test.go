package main

import (
	"strings"
	"testing"
)

func runDam(t *testing.T, stdin string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, log strings.Builder
	status = run(t.Context(), args, console{strings.NewReader(stdin), &out, &log})
	return status, out.String(), log.String()
}

func TestCommands(t *testing.T) {
	for _, test := range []struct{ args, stdin, want string }{
		{"perft --depth 5", "", "7482\n"},
		{"perft --variant english --depth 5", "", "7361\n"},
		{"perft --depth 1 --fen W:WK29:B4,11,22", "", "1\n"},
		{"moves --variant english", "W:W18:B4,22\r\nB:WK18:B\nW:W9:B6,7", "d4-c5 d4-e5\n\nb6xd8\n"},
	} {
		status, got, log := runDam(t, test.stdin, strings.Fields(test.args)...)
		if status != 0 || got != test.want {
			t.Errorf("dam %s: status %d, printed %q and %q, want %q", test.args, status, got, log, test.want)
		}
	}
}

func TestBadInputNamesTheCause(t *testing.T) {
	for _, test := range []struct{ args, stdin, want string }{
		{"", "", "Usage"},
		{"fly", "", `unknown command "fly"`},
		{"perft", "", "--depth"},
		{"perft 5", "", `unexpected argument "5"`},
		{"perft --depth 1 --variant pool", "", "danish and english"},
		{"perft --depth 1 --fen W:W21,21:B1", "", "square 21 is given twice"},
		{"moves", "W:W21:B1\nW:W1:B5\n", "line 2: FEN: the man on square 1 stands on its crowning row"},
	} {
		status, _, log := runDam(t, test.stdin, strings.Fields(test.args)...)
		if status == 0 || !strings.Contains(log, test.want) {
			t.Errorf("dam %s: status %d, said %q, want %q", test.args, status, log, test.want)
		}
	}
}
