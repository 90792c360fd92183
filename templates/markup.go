package templates

import (
	"bytes"
	"context"
	"io"
	"regexp"

	"github.com/a-h/templ"
)

// markup is HTML that is written without templ, which spends several allocations
// on each attribute. It is only for the few elements that a tap has by the dozen.
type markup struct{ *bytes.Buffer }

// direct returns a component that writes its own markup.
func direct(write func(markup)) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		buffer := templ.GetBuffer()
		defer templ.ReleaseBuffer(buffer)
		write(markup{buffer})
		_, err := buffer.WriteTo(w)
		return err
	})
}

// raw writes markup as it is. It must hold nothing that a player wrote.
func (m markup) raw(parts ...string) {
	for _, part := range parts {
		m.WriteString(part)
	}
}

// text writes text, escaped for an element or a quoted attribute.
func (m markup) text(text string) { m.WriteString(templ.EscapeString(text)) }

// optional writes an attribute unless its value, which is raw, is empty.
func (m markup) optional(name, value string) {
	if value != "" {
		m.raw(" ", name, `="`, value, `"`)
	}
}

var notation = regexp.MustCompile(`\b([a-h][1-8]|\d\d?)([-x]([a-h][1-8]|\d\d?))+\b`)

// prose is a sentence whose moves never break at a hyphen.
func prose(sentence string) templ.Component {
	return templ.Raw(notation.ReplaceAllString(templ.EscapeString(sentence), `<span class="notation">$0</span>`))
}
