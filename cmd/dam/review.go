package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/urfave/cli/v3"

	"dam/internal/ai"
	"dam/internal/ai/endgame"
	"dam/internal/ai/eval"
	"dam/internal/coach"
	"dam/internal/commentary"
	"dam/internal/game"
	"dam/internal/i18n"
	"dam/internal/match"
)

func reviewCommand() *cli.Command {
	return &cli.Command{
		Name: "review", Usage: "print the coach's remarks on one side's moves, as lines of JSON; - is standard input", ArgsUsage: "FILE",
		Flags: []cli.Flag{
			fileRulesFlag(),
			&cli.StringFlag{Name: "side", Value: game.Light.String(), Usage: "the `side` to judge: light or dark", Validator: func(name string) error {
				if _, ok := game.ParseSide(name); !ok {
					return errors.New("the sides are light and dark")
				}
				return nil
			}},
			endingsFlag(), dataFlag(),
		},
		Action: reviewGames,
	}
}

// remark is a line of the output.
type remark struct {
	Game     int         `json:"game"`
	Ply      int         `json:"ply"`
	Grade    coach.Grade `json:"grade"`
	Sentence string      `json:"sentence"`
	Line     []string    `json:"line"`
	Better   []string    `json:"better"`
	Lost     int         `json:"lost"`
	Taken    int         `json:"taken"`
}

// reviewGames reviews as much of each game as can be read, and fails if that was not all.
func reviewGames(ctx context.Context, cmd *cli.Command) (unread error) {
	games, err := readGames(ctx, cmd)
	if err != nil {
		return err
	}
	side, _ := game.ParseSide(cmd.String("side")) // the flag has checked it
	endings, out := endingsOf(cmd), json.NewEncoder(cmd.Writer)
	defer endings.Close()
	pieces := endgame.BasePieces // unless more are asked for, since they take minutes to build
	if cmd.IsSet("endings") {
		pieces = cmd.Int("endings")
	}
	c := coach.Coach{Searcher: ai.NewSearcher(eval.NewMemo(eval.SmallNets()), endings), Nodes: coach.NodesPerMove, Memory: coach.NewMemory()}
	for i, g := range games {
		if g.Stopped != nil {
			unread = errors.Join(unread, fmt.Errorf("game %d: %w", i+1, g.Stopped))
		}
		if g.History == nil {
			continue
		}
		sheet := match.Sheet{History: g.History}
		if err := endings.LoadUpTo(ctx, sheet.Variant(), pieces, func() {}); err != nil {
			return err
		}
		for v, err := range c.Review(ctx, sheet, side) {
			if err == nil && v.Grade != coach.Ungraded {
				err = out.Encode(newRemark(i+1, sheet, side, v))
			}
			if err != nil && !errors.Is(err, coach.ErrTangled) {
				return err
			}
		}
	}
	return unread
}

func newRemark(number int, s match.Sheet, side game.Side, v coach.Verdict) remark {
	p := s.History.At(v.Ply - 1)
	r := remark{
		Game: number, Ply: v.Ply - 1, Grade: v.Grade, Sentence: commentary.Of(i18n.English, s.Seats, side).Verdict(p, v),
		Line: spellLine(p, v.Played.Moves), Better: spellLine(p, v.Better.Moves), Lost: v.Played.Lost, Taken: v.Played.Taken,
	}
	r.Line[0] = s.History.Paths()[r.Ply].String() // by the way that it really went
	return r
}

func spellLine(p game.Position, moves []game.Move) []string {
	paths := make([]string, len(moves))
	for i, m := range moves {
		paths[i], p = p.PathOf(m).String(), p.Play(m)
	}
	return paths
}
