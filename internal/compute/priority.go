package compute

import (
	"runtime/metrics"
	"time"
)

const runnable = "/sched/goroutines/runnable:goroutines"

// giveWay lets long work step aside for a moment if any goroutine is waiting for a thread; Go's scheduler
// has no priorities. Call it many times a millisecond. Taps then go first, and the work still gets a share.
//
// Unlike a lower priority in the operating system, that gives nothing away to other programs on the host.
func giveWay() {
	waiting := []metrics.Sample{{Name: runnable}}
	metrics.Read(waiting)
	if waiting[0].Value.Uint64() > 0 {
		time.Sleep(time.Millisecond) // runtime.Gosched would take no work from the other threads
	}
}
