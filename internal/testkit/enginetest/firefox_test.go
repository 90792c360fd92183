//go:build unix

package enginetest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"dam/internal/testkit/wait"
)

// firefoxPrefs keep the browser on loopback. With no DNS, a service that is not
// listed here cannot find its host either.
const firefoxPrefs = `
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.update.disabledForTesting", true);
user_pref("app.normandy.enabled", false);
user_pref("app.shield.optoutstudies.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("toolkit.telemetry.enabled", false);
`

// firefox drives one tab through WebDriver BiDi.
type firefox struct {
	socket *websocket.Conn
	tab    string
	lastID int
}

func startFirefox(t *testing.T) driver {
	t.Helper()
	program, profile := find(t, "firefox-esr", "firefox"), t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPrefs), 0o600); err != nil {
		t.Fatal(err)
	}
	launch(t, nil, program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0", "about:blank")

	f := &firefox{socket: dialFirefox(t, profile)}
	var session struct {
		Capabilities struct{ BrowserVersion string }
	}
	must(t, f.call("session.new", object{"capabilities": object{}}, &session))
	t.Log("Firefox", session.Capabilities.BrowserVersion)

	var created struct{ Context string }
	must(t, f.call("browsingContext.create", object{"type": "tab"}, &created))
	f.tab = created.Context
	must(t, f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": 360, "height": 640}}, nil))
	return f
}

// dialFirefox connects to the port that Firefox chose, and notes in its profile once it listens.
func dialFirefox(t *testing.T, profile string) *websocket.Conn {
	t.Helper()
	var server struct {
		Port int `json:"ws_port"`
	}
	wait.Until(t, "Firefox listens", func() bool {
		text, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return err == nil && json.Unmarshal(text, &server) == nil
	})
	socket, _, err := websocket.Dial(wait.Context(t), fmt.Sprintf("ws://127.0.0.1:%d/session", server.Port), nil) //nolint:bodyclose // The socket owns it.
	must(t, err)
	t.Cleanup(func() { _ = socket.CloseNow() })
	return socket
}

// call sends a command, and decodes its result unless that is nil. No events
// are subscribed to, so the next message is the answer.
func (f *firefox) call(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), wait.Limit)
	defer cancel()
	f.lastID++
	if err := wsjson.Write(ctx, f.socket, object{"id": f.lastID, "method": method, "params": params}); err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	answer := struct {
		Error, Message string
		Result         any
	}{Result: result}
	if err := wsjson.Read(ctx, f.socket, &answer); err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	if answer.Error != "" {
		return fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
	}
	return nil
}

func (f *firefox) navigate(url string) error {
	return f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"}, nil)
}

func (f *firefox) reload() error {
	return f.call("browsingContext.reload", object{"context": f.tab, "wait": "complete"}, nil)
}

func (f *firefox) evaluate(expression string) (string, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call("script.evaluate", object{"expression": expression, "target": object{"context": f.tab}, "awaitPromise": false}, &outcome)
	if outcome.ExceptionDetails != nil {
		return "", fmt.Errorf("script.evaluate: %s", outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, err
}

func (f *firefox) perform(input device) error {
	return f.call("input.performActions", object{"context": f.tab, "actions": []device{input}}, nil)
}
