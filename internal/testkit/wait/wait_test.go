package wait

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

// witness notes a failure, and lets the test go on.
type witness struct {
	testing.TB
	failure string
}

func (w *witness) Fatalf(format string, args ...any) { w.failure = fmt.Sprintf(format, args...) }

func TestAWaitFailsOnlyOnceLimitIsUsedUp(t *testing.T) {
	waits := map[string]func(w *witness, takes time.Duration){
		"never true: it is over": func(w *witness, takes time.Duration) {
			began := time.Now()
			Until(w, "it is over", func() bool { return time.Since(began) >= takes })
		},
		"still waiting for the end": func(w *witness, takes time.Duration) {
			For(w, "the end", func() { time.Sleep(takes) })
		},
	}
	for failure, wait := range waits {
		for takes, want := range map[time.Duration]string{0: "", Limit - time.Second: "", Limit + time.Second: failure} {
			synctest.Test(t, func(t *testing.T) {
				w := &witness{TB: t}
				wait(w, takes)
				if w.failure != want {
					t.Errorf("after %v, the failure is %q, want %q", takes, w.failure, want)
				}
				time.Sleep(takes) // a call that was given up must end before the bubble does
			})
		}
	}
}
