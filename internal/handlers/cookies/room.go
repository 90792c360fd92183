package cookies

import (
	"cmp"
	"slices"
)

// A proxy such as nginx refuses a Cookie header of 8 KB. Dam is then never
// reached to put it right, so each answer leaves the browser with less.
const (
	// maxBytes leaves the rest for the plain cookies that an answer may add.
	maxBytes = 7800
	// crowdedBytes leaves room for a late answer with the longest game. Spare copies stay
	// within it, except those of the most important cookie.
	crowdedBytes = 5500
	// lateCopies is how many more like it must fit in that, for a copy to get a name of
	// its own: the server cannot know how many answers are on their way.
	lateCopies = 4
	// So many copies of a cookie can wait for their key.
	maxUnverified, maxUnverifiedOfMostImportant = 3, 8
	// largeCopy is a size that takes long to reach. Such a copy may have been written over, so its revision says little.
	largeCopy = 1000
)

// IsCrowdedBy reports whether room is short, and a cookie has several copies that
// a key verifies. If they can be merged, read and write it, or [Jar.Save] may delete some.
func (j *Jar) IsCrowdedBy(name string) bool {
	if j.size <= crowdedBytes {
		return false
	}
	verified := 0
	for _, sent := range j.open(name).copies {
		if sent.envelope != nil {
			verified++
		}
	}
	return verified > 1
}

// makeRoom dooms the spare copies that do not fit. It takes and returns the bytes that the browser will have.
func (j *Jar) makeRoom(size int) int {
	if size <= crowdedBytes {
		return size
	}
	spares := make([][]*sentCopy, len(j.names))
	for i, name := range j.names {
		spares[i] = j.open(name).spares()
		for _, sent := range spares[i] {
			size -= sent.size
		}
	}
	room := maxBytes
	for _, copies := range spares {
		for _, sent := range copies {
			sent.doomed = size+sent.size > room
			if !sent.doomed {
				size += sent.size
			}
		}
		room = crowdedBytes
	}
	return size
}

// spares returns the copies that play can go on without, those most worth keeping first.
func (c *cookie) spares() []*sentCopy {
	var inUse *sentCopy
	if c.change == 0 {
		inUse = cmp.Or(c.newest(isReplaceable), c.newest(func(sent *sentCopy) bool { return sent.envelope != nil }))
	}
	spares := slices.DeleteFunc(slices.Clone(c.copies), func(sent *sentCopy) bool { return sent == inUse || sent.doomed })
	worth := func(sent *sentCopy) int {
		if sent.name == c.name { // without a revision, it may be the oldest of all
			return maxBytes
		}
		return sent.size / largeCopy
	}
	slices.SortStableFunc(spares, func(a, b *sentCopy) int { return cmp.Compare(worth(b), worth(a)) })
	return spares
}

// sharedName returns a name that late answers use too, so that they write over each
// other and add nothing. Best is the cookie's own, which all keys share, and which is
// therefore not for the most important cookie. Only a large copy takes it from one that
// waits for its key, and none from a later release's.
func (j *Jar) sharedName(c *cookie) string {
	isTaken := slices.ContainsFunc(c.copies, func(sent *sentCopy) bool {
		return sent.name == c.name && !sent.doomed && (sent.envelope != nil || c.newSize < largeCopy)
	})
	if !isTaken && !j.isMostImportant(c) {
		return c.name
	}
	if read := c.newest(isReplaceable); read != nil {
		return read.name
	}
	return c.newName
}

func (j *Jar) isMostImportant(c *cookie) bool { return c.name == j.names[0] }
