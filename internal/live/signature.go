package live

import (
	"hash/fnv"

	"dam/internal/game"
	"dam/internal/player"
)

// Signature says whose name stands for a side of a finished match in the players' lists, which outlast the game.
type Signature struct {
	Player player.Key
	Match  uint64 // its ID in the lists
	Side   game.Side
}

// matchID returns the ID that the lists have for one of the game's matches, counted from 0.
func (g *Game) matchID(n int) uint64 {
	serial := fnv.New64a()
	serial.Write([]byte(g.ID))
	return serial.Sum64() + uint64(n)
}

// Signatures returns those of one of the game's matches, counted from 0: one for each browser in a seat that has a name.
func (g *Game) Signatures(n int) (all []Signature) {
	swapped := game.Side((g.Earlier.Games() - n) % 2) // by the rematches since
	for role, person := range g.People {
		if g.OneDevice {
			person.Devices = g.People[Host].Devices
		}
		for _, key := range person.Devices {
			if person.Name != "" {
				all = append(all, Signature{key, g.matchID(n), g.SideOf(Role(role)) ^ swapped})
			}
		}
	}
	return all
}
