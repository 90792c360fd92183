//go:build unix

package enginetest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"testing"

	"dam/internal/testkit/wait"
)

// MiniBrowser's toolbar keeps its window from being as narrow as a phone.
const windowWidth, windowHeight = 450, 800

// webKit drives WebKitGTK's MiniBrowser through classic WebDriver.
type webKit struct {
	// url is the driver's until there is a session, and then the session's.
	url string
}

func startWebKit(t *testing.T) driver {
	t.Helper()
	program, xvfb, port := find(t, "WebKitWebDriver"), find(t, "xvfb-run"), freePort(t)
	// With no window manager, the focus goes to what is under the pointer, in the
	// middle of the screen. Unless the window covers that, nothing matches :focus.
	screen := fmt.Sprintf("--server-args=-screen 0 %dx%dx24", windowWidth, windowHeight)
	// MiniBrowser has no headless mode, and under Xvfb compositing is slow work for the processor.
	launch(t, []string{"WEBKIT_DISABLE_COMPOSITING_MODE=1"}, xvfb, "--auto-servernum", screen, program, "--host=127.0.0.1", "--port="+port)

	w := &webKit{url: "http://127.0.0.1:" + port}
	wait.Until(t, "WebKitWebDriver listens", func() bool { return w.call("/status", nil, nil) == nil })
	var session struct {
		SessionID    string
		Capabilities struct{ BrowserVersion string }
	}
	// With no browser named, the driver starts the MiniBrowser that it was built with.
	must(t, w.call("/session", object{"capabilities": object{}}, &session))
	t.Log("WebKitGTK", session.Capabilities.BrowserVersion)
	w.url += "/session/" + session.SessionID
	must(t, w.call("/window/rect", object{"width": windowWidth, "height": windowHeight}, nil))
	return w
}

// freePort chooses for the driver, which does not tell what port it has if it chooses itself.
func freePort(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	_, port, err := net.SplitHostPort(listener.Addr().String())
	must(t, err)
	return port
}

// call sends a command, as a GET if it has no parameters, and decodes its result unless that is nil.
func (w *webKit) call(path string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), wait.Limit)
	defer cancel()
	method, body := http.MethodGet, new(bytes.Buffer)
	if params != nil {
		method = http.MethodPost
		if err := json.NewEncoder(body).Encode(params); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, w.url+path, body)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s: %s", path, response.Status, text)
	}
	return json.Unmarshal(text, &struct{ Value any }{result})
}

func (w *webKit) navigate(url string) error {
	return w.call("/url", object{"url": url}, nil)
}

func (w *webKit) reload() error {
	return w.call("/refresh", object{}, nil)
}

func (w *webKit) evaluate(expression string) (string, error) {
	var value string
	err := w.call("/execute/sync", object{"script": "return " + expression, "args": []any{}}, &value)
	return value, err
}

func (w *webKit) perform(input device) error {
	return w.call("/actions", object{"actions": []device{input}}, nil)
}
