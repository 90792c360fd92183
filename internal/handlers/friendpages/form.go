package friendpages

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dam/internal/friend"
	"dam/internal/game"
	"dam/internal/handlers/web"
	"dam/internal/play"
	"dam/internal/view"
	"dam/internal/view/friendview"
)

// gameFields returns the hidden fields that [readCommand] reads, and the checksum for the script.
func gameFields(out friend.Outcome) []view.Field {
	return []view.Field{
		{Name: "at", Value: strconv.Itoa(out.Game.Settled)},
		{Name: "version", Value: strconv.Itoa(out.Game.Version)},
		{Name: "checksum", Value: checksumOf(out.Game)},
		{Name: "held", Value: out.Held.String()},
	}
}

func checksumOf(g *friend.Game) string { return strconv.FormatUint(uint64(g.Checksum()), 16) }

// readCommand reads the form of a game between two people.
func readCommand(f web.Form) (cmd friend.Command, err error) {
	cmd = friend.Command{Action: play.Action(f.Get("do")), Name: f.Get("name"), Pass: friend.Pass(f.Get("pass"))}
	if cmd.Action == friend.Join {
		return cmd, nil
	}
	if cmd.Settled, err = f.Number("at"); err != nil {
		return cmd, err
	}
	if cmd.Version, err = f.Number("version"); err != nil {
		return cmd, err
	}
	selection := "held"
	if f.Has("from") {
		selection = "from"
	}
	cmd.From, err = f.Squares(selection)
	switch {
	case err != nil:
		return cmd, err
	case cmd.Action == play.Tap:
		cmd.Square, err = f.TappedSquare()
	case !slices.Contains(friend.Buttons, cmd.Action):
		err = f.Bad("do")
	}
	return cmd, err
}

// readInvitation reads the description of a new game between two people.
func readInvitation(f web.Form) (in friend.Invitation, err error) {
	variant := game.Danish
	if err := cmp.Or(
		web.Optional(f, "variant", game.ParseVariant, &variant),
		web.Optional(f, "handicap", parseHandicap, &in.Handicap),
		web.Optional(f, "stronger", parseRole, &in.Stronger),
	); err != nil {
		return in, err
	}
	switch side, named := game.ParseSide(f.Get("side")); {
	case named:
		in.HostSide = &side
	case f.Get("side") == friendview.BothSides:
		in.OneDevice, in.HostSide = true, new(game.Light)
	case f.Get("side") != "" && f.Get("side") != friendview.RandomSide:
		return in, f.Bad("side")
	}
	in.Pass = friend.Pass(f.Get("pass"))
	in.Names, in.Start = [2]string{f.Get("name"), f.Get("name2")}, game.Start(variant)
	if fen := strings.TrimSpace(f.Get("fen")); fen != "" {
		if in.Start, err = game.ParseFEN(variant, fen); err != nil {
			return in, err
		}
	}
	return in, in.Check()
}

func parseHandicap(text string) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && n >= 0 && n <= friend.MaxHandicap
}

func parseRole(name string) (friend.Role, bool) {
	role, known := map[string]friend.Role{"host": friend.Host, "guest": friend.Guest}[name]
	return role, known
}
