package wire

import (
	"encoding/hex"
	"errors"
	"slices"
	"strings"
	"testing"

	"dam/internal/game"
	"dam/internal/match"
	"dam/internal/testkit/gametest"
)

func TestFieldsKeepTheirBytes(t *testing.T) {
	c3, _ := game.ParseSquare("c3")
	w := Writer{2}
	w.Count(300)
	w.Uint32(1)
	w.Uint64(2)
	w.Text("Å")
	w.Flags(true, false, true)
	w.Squares([]game.Square{c3})
	const want = "02" + "ac02" + "01000000" + "0200000000000000" + "02c385" + "05" + "0116"
	if got := hex.EncodeToString(w); got != want {
		t.Fatalf("wrote %s, want %s", got, want)
	}

	r, version := NewReader(w, 2)
	count, short, long, text := r.Count(300), r.Uint32(), r.Uint64(), r.Text()
	var flags [3]bool
	r.Flags(&flags[0], &flags[1], &flags[2])
	squares := r.Squares()
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	if version != 2 || count != 300 || short != 1 || long != 2 || text != "Å" || flags != [3]bool{true, false, true} ||
		!slices.Equal(squares, []game.Square{c3}) {
		t.Error("read", version, count, short, long, text, flags, squares)
	}
}

func TestReaderTellsDamageFromALaterRelease(t *testing.T) {
	nothing := func(*Reader) {}
	history := func(r *Reader) { r.History(r.Bytes()) }
	for name, test := range map[string]struct {
		data []byte
		read func(*Reader)
		want error
	}{
		"no bytes":                    {nil, nothing, ErrDamaged},
		"version 0":                   {[]byte{0}, nothing, ErrDamaged},
		"bytes left over":             {[]byte{1, 0}, nothing, ErrDamaged},
		"a count above its bound":     {[]byte{1, 4}, func(r *Reader) { r.Count(3) }, ErrDamaged},
		"a text that is cut off":      {[]byte{1, 2, 'a'}, func(r *Reader) { r.Text() }, ErrDamaged},
		"an unknown flag":             {[]byte{1, 2}, func(r *Reader) { r.Flags(new(bool)) }, ErrDamaged},
		"square 33":                   {[]byte{1, 1, 33}, func(r *Reader) { r.Squares() }, ErrDamaged},
		"an illegal move":             {[]byte{1, 2, 0, 0}, history, ErrDamaged},
		"a later version":             {[]byte{2, 9, 9}, history, ErrLater},
		"a game by unknown rules":     {[]byte{1, 2, 0xf9, 0}, history, ErrLater},
		"a tree by unknown rules":     {[]byte{1, 0, 0, 0, 0, 1, 0xf9, 0}, func(r *Reader) { r.Tree(true) }, ErrLater},
		"a match by unknown rules":    {[]byte{1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0xf9, 0, 1, 0}, func(r *Reader) { r.Match() }, ErrLater},
		"a game that has not started": {[]byte{1, 1, 0}, history, nil},
	} {
		r, _ := NewReader(test.data, 1)
		test.read(r)
		if err := r.Close(); !errors.Is(err, test.want) {
			t.Errorf("%s: error %v, want %v", name, err, test.want)
		}
	}
}

func TestMatchReadsBackWholeOrNotAtAll(t *testing.T) {
	line := gametest.History(t, game.Danish, "", "c3-d4 f6-e5 d4xf6 g7xe5")
	want := match.Snapshot{
		Seats:   match.Seats{{Kind: match.Person, Name: "Søren"}, {Kind: match.Computer, Name: "easy"}},
		History: line.Slice(0, 2), Undone: line.Paths()[2:], Dropped: 6, Given: 1, Version: 200,
		Stop: match.Stop{Kind: match.Resigned, By: game.Dark}, Offer: match.Offer{Kind: match.RematchOffered, By: game.Light},
	}
	w := Writer{1}
	w.Match(want)

	r, _ := NewReader(w, 1)
	got := r.Match()
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	if got.Seats != want.Seats || got.History.Line() != "c3-d4 f6-e5" || !slices.Equal(got.Undone, want.Undone) ||
		got.Dropped != 6 || got.Given != 1 || got.Version != 200 || got.Stop != want.Stop || got.Offer != want.Offer {
		t.Errorf("read %+v, want %+v", got, want)
	}
	for length := range w {
		r, _ := NewReader(w[:length], 1)
		r.Match()
		if err := r.Close(); !errors.Is(err, ErrDamaged) {
			t.Errorf("cut to %d bytes: error %v", length, err)
		}
	}
}

func TestLinkThatIsCutOrMistypedIsRefused(t *testing.T) {
	w := Writer{2}
	w.Text("Dam")
	link := w.Link()
	var text string
	read := func(r *Reader, _ int) { text = r.Text() }
	if err := ReadLink(link, 2, read); err != nil || text != "Dam" {
		t.Fatalf("read %q, error %v", text, err)
	}
	if err := ReadLink(link, 1, read); !errors.Is(err, ErrLater) {
		t.Errorf("a later version: error %v", err)
	}

	long := Writer{2}
	long.Text(strings.Repeat("x", MaxLinkLength))
	bad := []string{long.Link(), Writer{2, 9}.Link()}
	for i := range len(link) {
		bad = append(bad, link[:i], link[:i]+"_"+link[i+1:])
	}
	for _, other := range bad {
		if err := ReadLink(other, 2, read); other != link && !errors.Is(err, ErrBadLink) {
			t.Errorf("%.20q: error %v", other, err)
		}
	}
}
