package cookies

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"

	"dam/internal/wire"
)

// Signer signs with its first key and accepts all of them. It is safe for concurrent use.
type Signer struct{ ring atomic.Pointer[keyring] }

// keyring is the keys that one request goes by.
type keyring struct {
	stores []*sessions.CookieStore // one for each key
	salt   [sha256.Size]byte       // differs with the first key, and does not give it away
}

// NewSigner returns a signer for one key or more.
func NewSigner(keys [][]byte) *Signer {
	s := new(Signer)
	s.Use(keys)
	return s
}

// Use gives the signer other keys.
func (s *Signer) Use(keys [][]byte) { s.ring.Store(newKeyring(keys)) }

func newKeyring(keys [][]byte) *keyring {
	s := &keyring{salt: sha256.Sum256(slices.Concat([]byte("Dam cookie names "), keys[0]))}
	for _, key := range keys {
		// The codec's own age limit is off: a cookie is good for as long as the browser keeps it.
		codec := securecookie.New(key, nil).MaxAge(0).SetSerializer(serializer{})
		s.stores = append(s.stores, &sessions.CookieStore{Codecs: []securecookie.Codec{codec}, Options: &sessions.Options{}})
	}
	return s
}

// nameCopy returns a name that no other payload, and no other key, gives a copy of the same revision.
func (s *keyring) nameCopy(cookie string, r revision, payload []byte) string {
	tag := sha256.Sum256(append(s.salt[:], payload...))
	return formatName(cookie, r, hex.EncodeToString(tag[:3]))
}

// verify returns what a cookie holds, or nil if no key signed it. It goes to
// the session's codec, since the store would parse all the cookies again for each.
func (s *keyring) verify(c *http.Cookie) (_ *envelope, oldKey bool) {
	for i, store := range s.stores {
		if e := new(envelope); store.Codecs[0].Decode(c.Name, c.Value, e) == nil {
			return e, i > 0
		}
	}
	return nil, false
}

func (s *keyring) send(j *Jar, name string, payload []byte) error {
	session := sessions.NewSession(s.stores[0], name)
	session.Values[envelopeKey] = &envelope{j.now, payload}
	session.Options = &sessions.Options{
		Path: "/", MaxAge: int(Lifetime.Seconds()), HttpOnly: true, Secure: j.secure, SameSite: http.SameSiteLaxMode,
	}
	if err := session.Save(nil, j.w); err != nil {
		return fmt.Errorf("saving cookie %s: %w", name, err)
	}
	return nil
}

// signedLength returns the length of the value that send makes of a payload.
func signedLength(payload []byte) int {
	encoded := base64.URLEncoding.EncodedLen
	return encoded(len("1234567890||") + encoded(dayBytes+len(payload)) + sha256.Size)
}

// envelope is the one value in each session.
type envelope struct {
	written time.Time
	payload []byte
}

const (
	envelopeKey = "envelope"
	dayBytes    = 2
)

// serializer stores an envelope as the day it was written and its payload. The
// default, gob, would be larger, slower and tied to Go's type names.
type serializer struct{}

func (serializer) Serialize(src any) ([]byte, error) {
	values, _ := src.(map[any]any)
	e, ok := values[envelopeKey].(*envelope)
	if !ok {
		return nil, wire.ErrDamaged
	}
	days := e.written.Sub(time.Unix(0, 0)) / day
	return append(binary.LittleEndian.AppendUint16(nil, uint16(days)), e.payload...), nil
}

func (serializer) Deserialize(src []byte, dst any) error {
	e, ok := dst.(*envelope)
	if !ok || len(src) < dayBytes {
		return wire.ErrDamaged
	}
	days := time.Duration(binary.LittleEndian.Uint16(src))
	*e = envelope{time.Unix(0, 0).Add(days * day), src[dayBytes:]}
	return nil
}
