package eval

import (
	"encoding/binary"
	"fmt"
)

// parts returns the weights in the order of a file.
func (n *Net) parts() []any {
	parts := []any{n.First, n.FirstBias}
	for i := range n.Heads {
		parts = append(parts, n.Second[i], &n.Heads[i])
	}
	return parts
}

func (n *Net) fileSize() (size int) {
	for _, part := range n.parts() {
		size += binary.Size(part)
	}
	return size
}

// MarshalBinary returns the net as it stands in its file.
func (n *Net) MarshalBinary() (data []byte, err error) {
	for _, part := range n.parts() {
		if data, err = binary.Append(data, binary.LittleEndian, part); err != nil {
			return nil, err
		}
	}
	return data, nil
}

// UnmarshalBinary reads what [Net.MarshalBinary] wrote of a net of the same shape.
func (n *Net) UnmarshalBinary(data []byte) error {
	if size := n.fileSize(); len(data) != size {
		return fmt.Errorf("a net of this shape has %d bytes, not %d", size, len(data))
	}
	for _, part := range n.parts() {
		size, err := binary.Decode(data, binary.LittleEndian, part)
		if err != nil {
			return err
		}
		data = data[size:]
	}
	return nil
}
