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

// Next returns the data of the next event, or "" once the stream has ended.
func (e *Events) Next() string {
	for e.lines.Scan() {
		if data, found := strings.CutPrefix(e.lines.Text(), "data: "); found {
			return data
		}
	}
	return ""
}

// Await reads on to an event with this data.
func (e *Events) Await(data string) {
	e.tb.Helper()
	for next := e.Next(); next != data; next = e.Next() {
		if next == "" {
			e.tb.Fatalf("the stream ended before %s", data)
		}
	}
}
