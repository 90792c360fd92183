package opponent

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// GiveWay runs work on a thread of low priority, so that it takes only the CPU
// time that taps leave; Go's own scheduler has no priorities. It waits for the
// work to end, and a panic in it becomes the caller's.
func GiveWay(work func()) {
	faults := make(chan string, 1)
	go func() {
		defer close(faults)
		defer func() {
			if fault := recover(); fault != nil {
				faults <- fmt.Sprintf("%v\n%s", fault, debug.Stack())
			}
		}()
		// A thread may not raise its priority again. Left locked, it ends with the goroutine.
		runtime.LockOSThread()
		lowerThreadPriority()
		work()
	}()
	if fault, ok := <-faults; ok {
		panic(fault)
	}
}
