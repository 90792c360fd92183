package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dam/internal/ai/eval"
	"dam/internal/game"
	"dam/internal/testkit/gametest"
)

// TestMain lets the test binary stand in for dam itself, as the engine of a match.
func TestMain(m *testing.M) {
	tablePieces = 3
	if len(os.Args) > 1 && os.Args[1] == "hub" {
		main()
	}
	m.Run()
}

func runDam(t *testing.T, stdin string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, log strings.Builder
	status = run(t.Context(), append([]string{"dam"}, args...), strings.NewReader(stdin), &out, &log)
	return status, out.String(), log.String()
}

func TestCommands(t *testing.T) {
	for _, test := range []struct{ args, stdin, want string }{
		{"perft --depth 5", "", "7482\n"},
		{"perft -variant=english -depth 1", "", "7\n"},
		{"perft --variant english --depth 5", "", "7361\n"},
		{"perft --depth 1 --fen W:WK29:B4,11,22", "", "1\n"},
		{"moves --variant english", "W:W18:B4,22\r\nB:WK18:B\nW:W9:B6,7", "d4-c5 d4-e5\n\nb6xd8\n"},
		{"pdn -", "W:W22:B18\n22x15 *\nW:W22:B18\n22-17", "1\t1\tB:W15:B\t\n2\t0\tW:W22:B18\tmove 1, \"22-17\": illegal move: a capture is compulsory\n"},
		{"endgame --variant english", "W:WK29,K32:BK1\nW:WK32:BK1\nB:WK29,K32:B", "win\ndraw\nloss\n"},
		{"endgame --variant english --endings 5", "B:WK29,K30,K31,K32:BK1", "loss\n"},
	} {
		status, got, log := runDam(t, test.stdin, strings.Fields(test.args)...)
		if status != 0 || got != test.want {
			t.Errorf("dam %s: status %d, printed %q and %q, want %q", test.args, status, got, log, test.want)
		}
	}
}

func TestCommandsInEveryVariant(t *testing.T) {
	const rules = "../../internal/game/testdata/"
	counts := slices.Concat(gametest.Table(t, rules+"perft.tsv"), gametest.Table(t, rules+"more-perft.tsv"))
	moves := slices.Concat(gametest.Table(t, rules+"moves.tsv"), gametest.Table(t, rules+"more-moves.tsv"))
	for _, v := range game.Variants {
		expect := func(args, stdin, want string) {
			t.Helper()
			status, got, log := runDam(t, stdin, append(strings.Fields(args), "--variant", v.String())...)
			if status != 0 || !strings.Contains(got, want) {
				t.Errorf("dam %s in %v: status %d, printed %q and %q, want %q", args, v, status, got, log, want)
			}
		}
		count := counts[slices.IndexFunc(counts, func(row []string) bool { return row[0] == v.String() && row[1] == "6" })]
		expect("perft --depth 6", "", count[2]+"\n")
		var fens, paths strings.Builder
		for _, row := range moves {
			if row[0] == v.String() {
				fmt.Fprintln(&fens, row[1])
				fmt.Fprintln(&paths, row[2])
			}
		}
		expect("moves", fens.String(), paths.String())
		expect("endgame", "W:W22:B18\nW:WK32:BK1", "win\ndraw\n")
		expect("hub --endings 2", "init\nlevel depth=2\ngo think\n", "done move=")
		expect("hub --level master", "hub\n", "name=level value=master")
		expect("match expert:1 random --games 1 --endings 2", "", "1 wins, 0 draws, 0 losses")
		expect("bench --move-time 1ms --endings 2", "", "In all")
		expect("openings --plies 1 --nodes 1 --margin 100", "", "-")
	}
}

func TestReviewPrintsEachRemark(t *testing.T) {
	const file = `1. c3-d4 * [GameType "21"] [FEN "W:W18,24,27-32:B1-8,10,12"] 1... 18-14 10x17`
	status, out, log := runDam(t, file, "review", "--side", "light", "-")
	var got remark
	if err := json.Unmarshal([]byte(out), &got); status != 0 || err != nil {
		t.Fatalf("status %d, printed %q and %q", status, out, log)
	}
	if got.Game != 2 || got.Ply != 0 || !got.Grade.IsFault() || got.Lost != 1 || got.Taken != 0 || len(got.Better) == 0 ||
		strings.Join(got.Line, " ") != "d4-c5 d6xb4" || !strings.HasPrefix(got.Sentence, "Here dark can take one piece") {
		t.Error(out)
	}
	if status, _, log := runDam(t, "1. c3-c4", "review", "-"); status != 1 || !strings.Contains(log, "game 1: move 1") {
		t.Errorf("an illegal move: status %d, %s", status, log)
	}
}

func TestBadInputNamesTheCause(t *testing.T) {
	for _, test := range []struct{ args, stdin, want string }{
		{"", "", "Usage"},
		{"fly", "", `unknown command "fly"`},
		{"perft", "", "--depth"},
		{"perft 5", "", `unexpected argument "5"`},
		{"perft --depth 1 --variant frisian", "", "danish, english, pool, "},
		{"match easy:100 hard", "", "expert or master"},
		{"match expert:0 hard", "", "above 0"},
		{"perft --depth 1 --fen W:W21,21:B1", "", "square 21 is given twice"},
		{"endgame --endings 5", "W:W21-25:B1", "line 1: the tables cover at most 5 pieces"},
		{"endgame --endings 4", "W:W21-24:B1", "line 1: the tables cover at most 4 pieces"},
		{"hub --level buddy", "", "the levels are easy, "},
		{"hub --endings 6", "", "from 0 to 5"},
		{"load --url dam.test", "", "only to this machine"},
		{"match easy hard --sprt 20", "", "such as 0,20"},
		{"match easy hard --sprt 20,0", "", "such as 0,20"},
		{"match easy hard --sprt NaN,Inf", "", "such as 0,20"},
		{"match easy hard --resume main.go", "", "not a match's standing"},
		{"measure --only speed out", "", "the parts are curve, "},
		{"measure --variant frisian out", "", "danish, english, pool, "},
		{"measure --peer czech=hub:peer out", "", "VARIANT=hub:COMMAND"},
		{"measure --scale 0 out", "", "above 0"},
		{"match easy", "", "PLAYER PLAYER"},
		{"puzzles --variant russian", "", "the nearest are those of --variant danish"},
		{"match easy best", "", `unknown player "best"`},
		{"match easy hub:./missing", "", "missing"},
		{"moves", "W:W21:B1\nW:W1:B5\n", "line 2: FEN: the man on square 1 stands on its crowning row"},
	} {
		status, _, log := runDam(t, test.stdin, strings.Fields(test.args)...)
		if status == 0 || !strings.Contains(log, test.want) {
			t.Errorf("dam %s: status %d, said %q, want %q", test.args, status, log, test.want)
		}
	}
}

func TestMatchAgainstAnEngine(t *testing.T) {
	status, got, log := runDam(t, "", "match", "random", "--games", "4", "--boards", "2", "--move-time", "1ms", "hub:"+os.Args[0]+" hub")
	if status != 0 || !strings.Contains(got, "0 wins, 0 draws, 4 losses") || !strings.Contains(log, "3/4") {
		t.Errorf("status %d, printed %q and %q", status, got, log)
	}
}

func TestTrainWritesANet(t *testing.T) {
	folder := t.TempDir() // one for both, whose games and nets must not be mixed up
	for flags, shape := range map[string]eval.Shape{"--rounds 2 --batch 2": eval.Small, "--rounds 1 --batch 1 --large": eval.Large} {
		file := filepath.Join(t.TempDir(), "english.bin")
		status, _, log := runDam(t, "", slices.Concat([]string{"train", "--variant", "english"}, strings.Fields(flags), []string{folder, file})...)
		if status != 0 || !strings.Contains(log, "round "+strings.Fields(flags)[1]+": ") {
			t.Fatalf("%s: status %d, said %q", flags, status, log)
		}
		data, err := os.ReadFile(file)
		if err == nil {
			err = eval.NewNet(shape).UnmarshalBinary(data)
		}
		if err != nil {
			t.Errorf("%s: %v", flags, err)
		}
	}
}

func TestMeasuringCommands(t *testing.T) {
	for args, want := range map[string]string{
		"bench --move-time 1ms --against hard":                "hard: ",
		"tune --games 4 --depth 1 --epochs 1":                 "back-row-ending\n",
		"match master random --games 2 --move-time 1ms":       "2 wins, 0 draws, 0 losses",
		"openings --plies 1 --nodes 1 --learned --margin 100": "c3-d4\n",
		"curve --games 20 --depth 1":                          "0.0",
		"openings --plies 1 --nodes 1":                        "c3-d4\n",
	} {
		if status, got, log := runDam(t, "", strings.Fields(args)...); status != 0 || !strings.Contains(got, want) {
			t.Errorf("dam %s: status %d, printed %q and %q", args, status, got, log)
		}
	}
}
