package handlers

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dam/internal/friend"
	"dam/internal/game"
	"dam/internal/handlers/view"
	"dam/internal/play"
)

// friendFields returns the hidden fields that [form.friendCommand] reads, and the checksum for the script.
func friendFields(out friend.Outcome) []view.Field {
	return []view.Field{
		{Name: "at", Value: strconv.Itoa(out.Game.Settled)},
		{Name: "version", Value: strconv.Itoa(out.Game.Version)},
		{Name: "checksum", Value: checksumOf(out.Game)},
		{Name: "held", Value: out.Held.String()},
	}
}

func checksumOf(g *friend.Game) string { return strconv.FormatUint(uint64(g.Checksum()), 16) }

// friendCommand reads the form of a game between two people.
func (f form) friendCommand() (cmd friend.Command, err error) {
	cmd = friend.Command{Action: play.Action(f.get("do")), Name: f.get("name"), Pass: friend.Pass(f.get("pass"))}
	if cmd.Action == friend.Join {
		return cmd, nil
	}
	if cmd.Settled, err = strconv.Atoi(f.get("at")); err != nil {
		return cmd, f.bad("at")
	}
	if cmd.Version, err = strconv.Atoi(f.get("version")); err != nil {
		return cmd, f.bad("version")
	}
	selection := "held"
	if _, named := f["from"]; named {
		selection = "from"
	}
	from, err := f.squares(selection)
	switch {
	case err != nil:
		return cmd, err
	case cmd.Action == play.Tap:
		cmd.Square, err = f.square()
	case !slices.Contains(friend.Buttons, cmd.Action):
		err = f.bad("do")
	}
	cmd.From = *from
	return cmd, err
}

// invitation reads the description of a new game between two people.
func (f form) invitation() (in friend.Invitation, err error) {
	variant := game.Danish
	if err := cmp.Or(
		optional(f, "variant", game.ParseVariant, &variant),
		optional(f, "handicap", parseHandicap, &in.Handicap),
		optional(f, "stronger", parseRole, &in.Stronger),
	); err != nil {
		return in, err
	}
	switch side, named := game.ParseSide(f.get("side")); {
	case named:
		in.HostSide = &side
	case f.get("side") == view.BothSides:
		in.OneDevice, in.HostSide = true, new(game.Light)
	case f.get("side") != "" && f.get("side") != view.RandomSide:
		return in, f.bad("side")
	}
	in.Pass = friend.Pass(f.get("pass"))
	in.Names, in.Start = [2]string{f.get("name"), f.get("name2")}, game.Start(variant)
	if fen := strings.TrimSpace(f.get("fen")); fen != "" {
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
