package arena

import (
	"strings"

	"dam/internal/ai/eval"
)

// centrePlus is the least that a man gains by standing in the centre rather than on the edge of the same row.
const centrePlus = 4

// middleRows are ranks 6 to 3, by the squares' numbers. The centre is files c to f.
var middleRows = []struct {
	edge   int
	centre [2]int
}{{12, [2]int{10, 11}}, {13, [2]int{14, 15}}, {20, [2]int{18, 19}}, {21, [2]int{22, 23}}}

// holdCentre keeps the centre a plus, as the guide tells players that it is.
// Left alone, Danish self-play prefers the edge, where a man cannot be taken.
func holdCentre(weights []float64) {
	for _, section := range eval.Sections {
		if !strings.HasPrefix(section.Name, "man-") {
			continue
		}
		square := func(number int) *float64 { return &weights[section.From+number-1] }
		for _, row := range middleRows {
			for _, centre := range row.centre {
				if lack := centrePlus - (*square(centre) - *square(row.edge)); lack > 0 {
					*square(centre) += lack / 2
					*square(row.edge) -= lack / 2
				}
			}
		}
	}
}
