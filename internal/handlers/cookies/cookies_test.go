package cookies

import (
	"bytes"
	"errors"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"dam/internal/browser"
	"dam/internal/wire"
)

var oldKey, newKey = bytes.Repeat([]byte("o"), 32), bytes.Repeat([]byte("n"), 32)

var names = []string{"record", "game", "daily", "practice", "c"}

// exchange opens a jar that holds the cookies sent, and returns those that use has it set.
func exchange(t *testing.T, keys [][]byte, sent []*http.Cookie, use func(*Jar)) []*http.Cookie {
	t.Helper()
	w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
	for _, cookie := range sent {
		r.AddCookie(cookie)
	}
	jar := NewSigner(keys).Open(w, r, names, time.Now(), false)
	use(jar)
	if err := jar.Save(); err != nil {
		t.Fatal(err)
	}
	return w.Result().Cookies()
}

// read returns the payload of the newest copy of the cookie "c".
func read(j *Jar) (newest []byte, err error) {
	err = j.Read("c", func(payload []byte) error {
		if newest == nil {
			newest = payload
		}
		return nil
	})
	return newest, err
}

func TestCopiesOfLostKeysDoNotPileUp(t *testing.T) {
	stored, _ := cookiejar.New(nil)
	site := &url.URL{Scheme: "http", Host: "dam.test"}
	write := func(key []byte, payload string) {
		stored.SetCookies(site, exchange(t, [][]byte{key}, stored.Cookies(site), func(j *Jar) {
			_, _ = read(j)
			j.Write("c", []byte(payload), browser.Major)
		}))
	}
	write(oldKey, "first")
	write(oldKey, "kept")
	for i := range byte(20) {
		write(bytes.Repeat([]byte{i}, 32), "meanwhile")
	}
	exchange(t, [][]byte{oldKey}, stored.Cookies(site), func(j *Jar) {
		if payload, err := read(j); string(payload) != "kept" || len(stored.Cookies(site)) != maxUnverified+1 {
			t.Errorf("payload %q, error %v, among %v", payload, err, stored.Cookies(site))
		}
	})
}

func TestRotationSignsAgainWithTheNewKey(t *testing.T) {
	set := exchange(t, [][]byte{oldKey}, nil, func(j *Jar) { j.Write("c", []byte("kept"), browser.Major) })
	exchange(t, [][]byte{newKey}, set, func(j *Jar) {
		if _, err := read(j); !errors.Is(err, wire.ErrDamaged) {
			t.Errorf("an unknown key: %v", err)
		}
	})
	set = exchange(t, [][]byte{newKey, oldKey}, set, func(j *Jar) { j.Renew() })
	set = exchange(t, [][]byte{newKey}, set, func(j *Jar) {
		if payload, err := read(j); string(payload) != "kept" {
			t.Errorf("payload %q, error %v", payload, err)
		}
	})
	if len(set) != 0 {
		t.Errorf("reading set %v", set)
	}
}
