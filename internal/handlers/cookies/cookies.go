// Package cookies keeps small payloads in signed cookies.
package cookies

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"net/http"
	"time"

	"dam/internal/player"
	"dam/internal/wire"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
)

const (
	day = 24 * time.Hour

	// Lifetime is the longest that browsers keep a cookie.
	Lifetime = 400 * day
	// renewAfter is the age at which an unchanged cookie is written again.
	renewAfter = 14 * day
)

// Signer signs with its first key and accepts all of them.
type Signer struct {
	stores []*sessions.CookieStore // one for each key
}

// NewSigner returns a signer for one key or more.
func NewSigner(keys [][]byte) *Signer {
	s := &Signer{}
	for _, key := range keys {
		// The codec's own age limit is off: a cookie is good for as long as the browser keeps it.
		codec := securecookie.New(key, nil).MaxAge(0).SetSerializer(serializer{})
		s.stores = append(s.stores, &sessions.CookieStore{Codecs: []securecookie.Codec{codec}, Options: &sessions.Options{}})
	}
	return s
}

// Jar is the cookies of one request and its response.
type Jar struct {
	signer *Signer
	w      http.ResponseWriter
	r      *http.Request
	now    time.Time
	secure bool
	opened map[string]*entry
}

type entry struct {
	payload []byte
	err     error
	dirty   bool
}

// Open returns the jar of a request. Set secure only for HTTPS: on plain HTTP,
// browsers drop a Secure cookie.
func (s *Signer) Open(w http.ResponseWriter, r *http.Request, now time.Time, secure bool) *Jar {
	return &Jar{s, w, r, now, secure, map[string]*entry{}}
}

// Get returns a cookie's payload, or [player.ErrMissing] or [wire.ErrDamaged]. A cookie that
// is getting old, or was signed with an older key, is renewed by [Jar.Save].
func (j *Jar) Get(name string) ([]byte, error) {
	e := j.entry(name)
	return e.payload, e.err
}

// Renew has [Jar.Save] renew those of the named cookies that are due.
func (j *Jar) Renew(names ...string) {
	for _, name := range names {
		j.entry(name)
	}
}

// Set changes a cookie's payload.
func (j *Jar) Set(name string, payload []byte) {
	if e := j.entry(name); e.err != nil || !bytes.Equal(e.payload, payload) {
		*e = entry{payload: payload, dirty: true}
	}
}

func (j *Jar) entry(name string) *entry {
	if j.opened[name] == nil {
		j.opened[name] = j.read(name)
	}
	return j.opened[name]
}

func (j *Jar) read(name string) *entry {
	for i, store := range j.signer.stores {
		session, err := store.New(j.r, name)
		if err != nil {
			continue
		}
		e, ok := session.Values[envelopeKey].(envelope)
		if !ok {
			return &entry{err: player.ErrMissing}
		}
		return &entry{payload: e.payload, dirty: i > 0 || j.now.Sub(e.written) > renewAfter}
	}
	return &entry{err: wire.ErrDamaged}
}

// Save writes the cookies that changed or are due for renewal, and no others,
// so that a slow request cannot undo what another tab has stored.
func (j *Jar) Save() error {
	store := j.signer.stores[0]
	for name, e := range j.opened {
		if !e.dirty {
			continue
		}
		session := sessions.NewSession(store, name)
		session.Values[envelopeKey] = envelope{j.now, e.payload}
		session.Options = &sessions.Options{
			Path: "/", MaxAge: int(Lifetime.Seconds()), HttpOnly: true, Secure: j.secure, SameSite: http.SameSiteLaxMode,
		}
		if err := store.Save(j.r, j.w, session); err != nil {
			return fmt.Errorf("saving cookie %s: %w", name, err)
		}
		e.dirty = false
	}
	return nil
}

// envelope is the one value in each session.
type envelope struct {
	written time.Time
	payload []byte
}

const envelopeKey = "envelope"

// serializer stores an envelope as the day it was written and its payload. The
// default, gob, would be larger, slower and tied to Go's type names.
type serializer struct{}

func (serializer) Serialize(src any) ([]byte, error) {
	values, _ := src.(map[any]any)
	e, ok := values[envelopeKey].(envelope)
	if !ok {
		return nil, wire.ErrDamaged
	}
	days := e.written.Sub(time.Unix(0, 0)) / day
	return append(binary.LittleEndian.AppendUint16(nil, uint16(days)), e.payload...), nil
}

func (serializer) Deserialize(src []byte, dst any) error {
	values, ok := dst.(*map[any]any)
	if !ok || len(src) < 2 {
		return wire.ErrDamaged
	}
	days := time.Duration(binary.LittleEndian.Uint16(src))
	(*values)[envelopeKey] = envelope{time.Unix(0, 0).Add(days * day), src[2:]}
	return nil
}
