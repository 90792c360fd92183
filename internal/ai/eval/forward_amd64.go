//go:build !purego

package eval

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

func (n *Net) forward(h *Head, men, kings uint64) int32 {
	if hasAVX2 {
		return forwardAVX2(n, h, men, kings)
	}
	return n.forwardPlain(h, men, kings)
}

//go:noescape
func forwardAVX2(n *Net, h *Head, men, kings uint64) int32
