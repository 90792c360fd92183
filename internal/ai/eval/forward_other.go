//go:build !amd64 || purego

package eval

func (n *Net) forward(h *Head, men, kings uint64) int32 { return n.forwardPlain(h, men, kings) }
