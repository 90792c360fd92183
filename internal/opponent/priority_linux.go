package opponent

import "syscall"

// niceness gives a thread about a tenth of a core that another one wants. With
// less, a busy neighbour could keep a search from its least depth.
const niceness = 10

// lowerThreadPriority may fail in a sandbox, which only makes a crowd's taps slower.
func lowerThreadPriority() { _ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), niceness) }
