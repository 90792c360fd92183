package fair

import "time"

// usage counts the time that each rival, an address or a player, has had while it has turns in the queue. A newcomer begins
// at what each would have had if the time were shared evenly, so nobody can save up, and nobody owes for idle time.
type usage[Key comparable] struct {
	// mostWeight is how many of a rival's turns count towards its share.
	mostWeight int

	accounts map[Key]*account
	even     time.Duration
}

type account struct {
	// used is the time had, divided by the weight.
	used  time.Duration
	turns int
}

func newUsage[Key comparable](mostWeight int) *usage[Key] {
	return &usage[Key]{mostWeight: mostWeight, accounts: map[Key]*account{}}
}

func (u *usage[Key]) weight(a *account) int { return min(a.turns, u.mostWeight) }

// open counts a new turn.
func (u *usage[Key]) open(key Key) *account {
	if u.accounts[key] == nil {
		u.accounts[key] = &account{used: u.even}
	}
	u.accounts[key].turns++
	return u.accounts[key]
}

// close charges a turn that is over. It reports whether that was the rival's last.
func (u *usage[Key]) close(key Key, took time.Duration) bool {
	all, a := 0, u.accounts[key]
	for _, each := range u.accounts {
		all += u.weight(each)
	}
	u.even += took / time.Duration(all)
	a.used += took / time.Duration(u.weight(a))
	a.turns--
	if a.turns == 0 {
		delete(u.accounts, key)
	}
	return a.turns == 0
}
