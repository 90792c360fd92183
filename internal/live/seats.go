package live

import (
	"slices"
	"time"

	"dam/internal/match"
	"dam/internal/player"
)

// maxDevices is how many browsers can hold one seat. Past it, the one that came longest ago goes, but never the first.
const maxDevices = 5

// The reasons that someone gets no seat.
const (
	SeatTaken match.Refusal = "seat-taken"
	Withdrawn match.Refusal = "withdrawn"
	WrongPass match.Refusal = "wrong-pass"
)

// Person is one of the two players.
type Person struct {
	Name string
	// Devices are the browsers that hold the seat.
	Devices []player.Key
	locks   []lock // none while the seat is empty
}

// Viewer is what a browser is to a game.
type Viewer struct {
	Seated bool
	// Role is whom it acts for. At one device, that is whoever is to move.
	Role Role
}

// ViewerOf returns what a browser is to the game.
func (g *Game) ViewerOf(key player.Key) Viewer {
	role, seated := g.seatOf(key)
	if seated && g.OneDevice {
		role = g.ToMove()
	}
	return Viewer{seated, role}
}

func (g *Game) seatOf(key player.Key) (Role, bool) {
	return g.find(func(p Person) bool { return slices.Contains(p.Devices, key) })
}

func (g *Game) find(is func(Person) bool) (Role, bool) {
	i := slices.IndexFunc(g.People[:], is)
	return Role(max(i, 0)), i >= 0
}

// Devices returns the browsers that hold either seat.
func (g *Game) Devices() []player.Key {
	return slices.Concat(g.People[Host].Devices, g.People[Guest].Devices)
}

// join gives the empty seat. The guest's page has chosen the pass, so if the
// answer is lost along with its cookie, the same form gives the seat again.
func (g *Game) join(who player.ID, typedName string, pass Pass, now time.Time) error {
	_, seated := g.seatOf(who.Key())
	_, repeated := g.SeatFor(pass)
	name, err := tidyName(typedName)
	switch {
	case seated:
		return nil
	case repeated:
		return g.admit(who, pass)
	case g.HasBegun():
		return SeatTaken
	case g.IsWithdrawn():
		return Withdrawn
	case err != nil:
		return err
	case !pass.IsWellFormed():
		pass = NewPass()
	}
	g.People[Guest] = Person{name, []player.Key{who.Key()}, []lock{pass.lock()}}
	g.fitLock(who)
	g.settle(now)
	return nil
}

// admit lets one more browser hold the seat that a pass gives. It leaves the other seat, if it had that.
func (g *Game) admit(who player.ID, pass Pass) error {
	role, valid := g.SeatFor(pass)
	if !valid {
		return WrongPass
	}
	if person, key := &g.People[role], who.Key(); !slices.Contains(person.Devices, key) {
		g.unseat(key)
		person.Devices = append(person.Devices, key)
		if len(person.Devices) > maxDevices {
			person.Devices = slices.Delete(person.Devices, 1, 2)
		}
		g.fitLock(who)
	}
	return nil
}

func (g *Game) unseat(key player.Key) {
	for role := range g.People {
		g.People[role].Devices = slices.DeleteFunc(g.People[role].Devices, func(k player.Key) bool { return k == key })
	}
	g.Version++
}

// moveSeat hands a browser's seat to the key that it goes by from now on, unless that has a seat.
func (g *Game) moveSeat(from, to player.Key) {
	role, seated := g.seatOf(from)
	if _, hasOwn := g.seatOf(to); seated && !hasOwn {
		g.People[role].Devices = append(g.People[role].Devices, to)
	}
	g.unseat(from)
}

// forget takes a browser out of the game, and its seat's name with it. A seat that nobody holds then loses its link, and resigns.
func (g *Game) forget(key player.Key, now time.Time) {
	role, seated := g.seatOf(key)
	g.unseat(key)
	if !seated {
		return
	}
	g.People[role].Name = "" // also if another browser keeps the seat
	if g.OneDevice {
		g.People[Guest].Name = ""
	}
	if len(g.People[role].Devices) > 0 {
		return
	}
	g.People[role] = Person{locks: []lock{NewPass().lock()}}
	if g.Match.Resign(g.SideOf(role)) == nil {
		g.settle(now)
	}
}
