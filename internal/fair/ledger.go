package fair

import "time"

// ledger counts the time that each rival, an address or a player, has had while it has turns in the queue. A newcomer begins
// at what each would have had if the time were shared evenly, so nobody can save up, and nobody owes for idle time.
type ledger[Key comparable] struct {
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

func newLedger[Key comparable](mostWeight int) *ledger[Key] {
	return &ledger[Key]{mostWeight: mostWeight, accounts: map[Key]*account{}}
}

func (l *ledger[Key]) weight(a *account) int { return min(a.turns, l.mostWeight) }

// open counts a new turn.
func (l *ledger[Key]) open(key Key) *account {
	if l.accounts[key] == nil {
		l.accounts[key] = &account{used: l.even}
	}
	l.accounts[key].turns++
	return l.accounts[key]
}

// close charges a turn that is over. It reports whether that was the rival's last.
func (l *ledger[Key]) close(key Key, took time.Duration) bool {
	all, a := 0, l.accounts[key]
	for _, each := range l.accounts {
		all += l.weight(each)
	}
	l.even += took / time.Duration(all)
	a.used += took / time.Duration(l.weight(a))
	a.turns--
	if a.turns == 0 {
		delete(l.accounts, key)
	}
	return a.turns == 0
}
