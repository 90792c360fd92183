//go:build !linux

package opponent

// lowerThreadPriority does nothing: elsewhere than on Linux, niceness belongs to the whole process.
func lowerThreadPriority() {}
