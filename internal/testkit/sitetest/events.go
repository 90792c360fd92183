package sitetest

import (
	"bufio"
	"context"
	"net/http"
	"strings"
	"testing"

	"dam/internal/testkit/wait"
)

// Events is an open stream of server-sent events.
type Events struct {
	tb     testing.TB
	lines  *bufio.Scanner
	Status int
	Header http.Header
	Close  func()
}

// Listen opens a stream over a real connection. It ends with the test, or after [wait.Limit].
func (p *Player) Listen(path string) *Events {
	p.tb.Helper()
	ctx, cancel := context.WithTimeout(p.tb.Context(), wait.Limit)
	p.tb.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.BaseURL+path, nil)
	if err != nil {
		p.tb.Fatal(err)
	}
	request.Header = p.Header.Clone()
	response, err := p.Client.Do(request) //nolint:bodyclose // The end of the context closes it.
	if err != nil {
		p.tb.Fatal(err)
	}
	return &Events{p.tb, bufio.NewScanner(response.Body), response.StatusCode, response.Header, cancel}
}

// Next returns the data of the next event that has no name, or "" once the stream has ended.
func (e *Events) Next() string {
	for {
		if name, data := e.read(); name == "" {
			return data
		}
	}
}

// Await reads on to an event of any name with this data.
func (e *Events) Await(want string) {
	e.tb.Helper()
	for _, data := e.read(); data != want; _, data = e.read() {
		if data == "" {
			e.tb.Fatalf("the stream ended before %s", want)
		}
	}
}

// read returns the next event, or empty texts once the stream has ended.
func (e *Events) read() (name, data string) {
	for e.lines.Scan() {
		field, value, _ := strings.Cut(e.lines.Text(), ": ")
		switch field {
		case "event":
			name = value
		case "data":
			return name, value
		}
	}
	return "", ""
}
