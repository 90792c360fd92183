package wire

import (
	"bytes"
	"compress/flate"
	"io"
	"regexp"
	"unicode/utf8"

	"dam/internal/game"
	"dam/internal/match"
)

const (
	// MaxTreeMoves is the most moves that a tree can have, with its variations.
	MaxTreeMoves = 6000
	// maxTreeBytes bounds a deflated tree, and leaves room for the link's other fields.
	maxTreeBytes = 10_000
	// maxPlainBytes bounds a tree before it is deflated, and so what a link can unpack to.
	maxPlainBytes = 64 << 10
	// packFrom is the size at which deflating begins to pay.
	packFrom = 1000
	// maxSkipped is the highest move number that a file is read with.
	maxSkipped = 9999
)

var (
	tagName = regexp.MustCompile(`^[A-Za-z]\w*$`)
	marks   = regexp.MustCompile(`^(?:(?:[!?]+|\$\d+) ?)*$`)
)

// EncodeTree returns what [Reader.Tree] reads, or false if no link can hold the tree.
func EncodeTree(t *match.Tree) ([]byte, bool) {
	var plain Writer
	plain.Count(t.Skipped)
	plain.Count(len(t.Tags))
	for _, tag := range t.Tags {
		plain.Text(tag.Name)
		plain.Text(tag.Value)
	}
	plain.Text(t.Root.WholeComment())
	plain.line(t.Root, t.Root.Line()[1:])
	if len(plain) > maxPlainBytes || t.Root.Size() > MaxTreeMoves+1 {
		return nil, false
	}
	if len(plain) < packFrom {
		return append([]byte{0}, plain...), true
	}
	// The errors are dropped because the level is valid, and writing to a buffer cannot fail.
	packed := bytes.NewBuffer([]byte{1})
	packer, _ := flate.NewWriter(packed, flate.DefaultCompression)
	_, _ = packer.Write(plain)
	_ = packer.Close()
	return packed.Bytes(), packed.Len() <= maxTreeBytes
}

// DecodeTree is for bytes from [EncodeTree] that have never left memory, and so cannot be damaged.
func DecodeTree(data []byte) *match.Tree { return (&Reader{data: data}).Tree(true) }

func (w *Writer) line(from *match.Node, line []*match.Node) {
	h := game.NewHistory(from.Position)
	var noted []int
	for i, n := range line {
		h.Play(n.Path)
		if n.Lead+n.Marks+n.WholeComment() != "" || len(n.Alternatives()) > 0 {
			noted = append(noted, i)
		}
	}
	w.Bytes(h.Encode(nil))
	w.Count(len(noted))
	for _, i := range noted {
		w.Count(i)
		w.Text(line[i].Lead)
		w.Text(line[i].Marks)
		w.Text(line[i].WholeComment())
		w.Count(len(line[i].Alternatives()))
		for _, other := range line[i].Alternatives() {
			w.line(other.Parent, other.Line())
		}
	}
}

// Tree reads all that is left as a tree. If that fails, so does the reader.
// isNumbered is false for the early versions of a link, which lack the count of skipped moves.
func (r *Reader) Tree(isNumbered bool) *match.Tree {
	var isPacked bool
	r.Flags(&isPacked)
	plain := &Reader{data: r.Rest()}
	if isPacked {
		var err error
		plain.data, err = io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(plain.data)), maxPlainBytes))
		plain.Require(err == nil)
	}
	var skipped int
	if isNumbered {
		skipped = plain.Count(maxSkipped)
	}
	var tags []match.Tag
	for range plain.Count(len(plain.data)) {
		tags = append(tags, match.Tag{Name: plain.matching(tagName), Value: plain.prose()})
	}
	comment, h := plain.prose(), plain.History(plain.Bytes())
	t := match.NewTree(h)
	t.Tags, t.Skipped = tags, skipped
	t.Root.SetComment(comment)
	plain.notes(t.Root.Line()[1:])
	r.Fail(plain.Close())
	r.Require(t.Root.Size() <= MaxTreeMoves+1)
	return t
}

func (r *Reader) notes(line []*match.Node) {
	for range r.Count(len(line)) {
		n := line[r.Count(len(line)-1)]
		n.Lead, n.Marks = r.prose(), r.matching(marks)
		n.SetComment(r.prose())
		for range r.Count(len(r.data)) {
			h := r.History(r.Bytes())
			r.Require(h.At(0) == n.Parent.Position && h.Len() > 0)
			if r.err != nil {
				return
			}
			r.notes(n.Parent.Grow(h.Paths()))
		}
	}
}

// prose reads text for people. Anyone can make a link, so it may hold anything.
func (r *Reader) prose() string {
	text := r.Text()
	r.Require(utf8.ValidString(text))
	return match.OneLine(text)
}

func (r *Reader) matching(form *regexp.Regexp) string {
	text := r.Text()
	r.Require(form.MatchString(text))
	return text
}
