// Package cookies keeps small payloads in signed cookies.
//
// A cookie is never written over. Each change is a copy under a new name, with a
// higher revision, and deletes only the copies that its own request could read.
// So an answer that comes late cannot erase what another tab has stored since,
// and neither can a server with the wrong key or of an earlier release.
package cookies

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"time"

	"dam/internal/player"
	"dam/internal/wire"
)

const (
	day = 24 * time.Hour

	// Lifetime is the longest that browsers keep a cookie.
	Lifetime = 400 * day
	// renewAfter is the age at which an unchanged cookie is written again. So is one that a wrong clock has dated that far ahead.
	renewAfter = 14 * day
	// maxUnverified is how many copies of a cookie can wait for their key.
	maxUnverified = 3
)

// Jar is the cookies of one request and its response. It implements [player.Jar].
type Jar struct {
	signer *keyring
	w      http.ResponseWriter
	sent   []*http.Cookie
	now    time.Time
	secure bool
	opened []*cookie
}

// cookie is all the copies of one cookie, and what is to replace them.
type cookie struct {
	name string
	// copies are the newest first. Between equals, the browser lists the one that it got first.
	copies  []*sentCopy
	payload []byte
	change  player.Change // 0 unless the payload is to be written
}

type sentCopy struct {
	name     string
	revision revision
	envelope *envelope // nil if no key verifies it
	oldKey   bool
	// replaceable is set once the copy has been read, unless a later release wrote it.
	replaceable bool
}

// Open returns the jar of a request. Set secure only for HTTPS: on plain HTTP,
// browsers drop a Secure cookie.
func (s *Signer) Open(w http.ResponseWriter, r *http.Request, now time.Time, secure bool) *Jar {
	return &Jar{signer: s.ring.Load(), w: w, sent: r.Cookies(), now: now, secure: secure}
}

// Read implements [player.Jar].
func (j *Jar) Read(name string, use func(payload []byte) error) error {
	c := j.open(name)
	if c.change != 0 {
		return use(c.payload)
	}
	why := player.ErrMissing
	for _, sent := range c.copies {
		err := wire.ErrDamaged
		if sent.envelope != nil {
			err = use(sent.envelope.payload)
			sent.replaceable = !errors.Is(err, wire.ErrLater)
		}
		if err == nil || errors.Is(why, player.ErrMissing) {
			why = err
		}
	}
	return why
}

// Write implements [player.Jar]. The cookie is sent by [Jar.Save].
func (j *Jar) Write(name string, payload []byte, change player.Change) {
	c := j.open(name)
	c.payload, c.change = payload, max(c.change, change)
}

// Plain returns the value of an unsigned cookie, or "".
func (j *Jar) Plain(name string) string {
	if i := slices.IndexFunc(j.sent, func(c *http.Cookie) bool { return c.Name == name }); i >= 0 {
		return j.sent[i].Value
	}
	return ""
}

// SetPlain sends a cookie at once, unsigned and under its own name. A negative lifetime deletes it.
func (j *Jar) SetPlain(name, value string, lifetime time.Duration) {
	http.SetCookie(j.w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(lifetime.Seconds()), HttpOnly: true, Secure: j.secure, SameSite: http.SameSiteLaxMode,
	})
}

// Renew has [Jar.Save] renew those of the named cookies that are getting old, or
// were signed with an older key, as it does with any that is read.
func (j *Jar) Renew(names ...string) {
	for _, name := range names {
		j.open(name)
	}
}

func (j *Jar) open(name string) *cookie {
	if i := slices.IndexFunc(j.opened, func(c *cookie) bool { return c.name == name }); i >= 0 {
		return j.opened[i]
	}
	c := &cookie{name: name}
	for _, sent := range j.sent {
		if revision, isCopy := parseName(name, sent.Name); isCopy && sent.Value != "" {
			envelope, oldKey := j.signer.verify(sent)
			c.copies = append(c.copies, &sentCopy{name: sent.Name, revision: revision, envelope: envelope, oldKey: oldKey})
		}
	}
	slices.SortStableFunc(c.copies, func(a, b *sentCopy) int { return b.revision.compare(a.revision) })
	j.opened = append(j.opened, c)
	return c
}

// Save sends the cookies that changed or are due for renewal, and no others.
func (j *Jar) Save() (err error) {
	for _, c := range j.opened {
		if c.change != 0 {
			err = cmp.Or(err, j.replace(c))
		}
		for _, sent := range c.copies {
			if e := sent.envelope; e != nil && (sent.oldKey || j.now.Sub(e.written).Abs() > renewAfter) {
				err = cmp.Or(err, j.signer.send(j, sent.name, e.payload))
			}
		}
	}
	j.opened = nil
	return err
}

// replace sends a cookie's new copy, and deletes the copies that it replaces. Of
// those that no key verifies, it keeps the ones that have been changed most often.
func (j *Jar) replace(c *cookie) error {
	var newest revision
	if i := slices.IndexFunc(c.copies, func(sent *sentCopy) bool { return sent.replaceable }); i >= 0 {
		newest = c.copies[i].revision
	}
	err := j.signer.send(j, j.signer.nameCopy(c.name, newest.after(c.change), c.payload), c.payload)

	unverified := 0
	c.copies = slices.DeleteFunc(c.copies, func(sent *sentCopy) bool {
		surplus := false
		if sent.envelope == nil && sent.name != c.name { // without a revision, it may be the oldest of all
			unverified++
			surplus = unverified > maxUnverified
		}
		if sent.replaceable || surplus {
			j.SetPlain(sent.name, "", -Lifetime)
		}
		return sent.replaceable
	})
	return err
}
