//go:build unix

package enginetest

import "time"

// driver is what the scenarios need of a browser.
type driver interface {
	// navigate returns when the page has loaded.
	navigate(url string) error
	// reload does so too.
	reload() error
	// evaluate returns the value of an expression, which must be a string.
	evaluate(expression string) (string, error)
	// perform returns when the device has done all its actions.
	perform(input device) error
}

// object is a JSON object to be sent.
type object = map[string]any

// device is a pointer or a keyboard, and what it is to do. Classic WebDriver
// and BiDi write it the same way.
type device object

type point struct{ X, Y int }

// The code points by which WebDriver names these keys.
const (
	enter      = '\uE007'
	arrowLeft  = '\uE012'
	arrowUp    = '\uE013'
	arrowRight = '\uE014'
	arrowDown  = '\uE015'
)

// stroke presses a pointer, "touch" or "mouse", at the first point and lifts it at the last.
func stroke(kind string, first point, rest ...point) device {
	moveTo := func(p point) object { return object{"type": "pointerMove", "x": p.X, "y": p.Y, "duration": 0} }
	actions := []object{moveTo(first), {"type": "pointerDown", "button": 0}}
	for _, p := range rest {
		actions = append(actions, moveTo(p))
	}
	actions = append(actions, object{"type": "pointerUp", "button": 0})
	return device{"type": "pointer", "id": kind, "parameters": object{"pointerType": kind}, "actions": actions}
}

// keystrokes presses a key a number of times, with a pause after each.
func keystrokes(key rune, times int, pause time.Duration) device {
	var actions []object
	for range times {
		actions = append(actions,
			object{"type": "keyDown", "value": string(key)},
			object{"type": "keyUp", "value": string(key)},
			object{"type": "pause", "duration": pause.Milliseconds()})
	}
	return device{"type": "key", "id": "keyboard", "actions": actions}
}
