//go:build !linux

package ai

// lowerThreadPriority does nothing: elsewhere than on Linux, niceness belongs to the whole process.
func lowerThreadPriority() {}
