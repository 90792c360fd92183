package cookies

import (
	"bytes"
	"errors"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dam/internal/player"
	"dam/internal/wire"
)

var oldKey, newKey = bytes.Repeat([]byte("o"), MinKeyLength), bytes.Repeat([]byte("n"), MinKeyLength)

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
	browser, _ := cookiejar.New(nil)
	site := &url.URL{Scheme: "http", Host: "dam.test"}
	write := func(key []byte, payload string) {
		browser.SetCookies(site, exchange(t, [][]byte{key}, browser.Cookies(site), func(j *Jar) {
			_, _ = read(j)
			j.Write("c", []byte(payload), player.Major)
		}))
	}
	write(oldKey, "first")
	write(oldKey, "kept")
	for i := range byte(20) {
		write(bytes.Repeat([]byte{i}, MinKeyLength), "meanwhile")
	}
	exchange(t, [][]byte{oldKey}, browser.Cookies(site), func(j *Jar) {
		if payload, err := read(j); string(payload) != "kept" || len(browser.Cookies(site)) != maxUnverified+1 {
			t.Errorf("payload %q, error %v, among %v", payload, err, browser.Cookies(site))
		}
	})
}

func TestRotationSignsAgainWithTheNewKey(t *testing.T) {
	set := exchange(t, [][]byte{oldKey}, nil, func(j *Jar) { j.Write("c", []byte("kept"), player.Major) })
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

func TestKeyIsMadeOnceAndKeptPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cookie.keys")
	first, err1 := ReadOrCreateKeys(path)
	second, err2 := ReadOrCreateKeys(path)
	info, err3 := os.Stat(path)
	if err := errors.Join(err1, err2, err3); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(first[0], second[0]) || os.PathSeparator == '/' && info.Mode().Perm() != 0o600 {
		t.Errorf("keys %q and %q, mode %v", first, second, info.Mode())
	}
}

func TestParseKeys(t *testing.T) {
	keys, err := ParseKeys("\ufeff" + string(newKey) + ", \r\n" + string(oldKey) + "\r\n")
	if err != nil || len(keys) != 2 || !bytes.Equal(keys[0], newKey) {
		t.Errorf("keys %q, error %v", keys, err)
	}
	for text, want := range map[string]string{"": "no key", string(newKey) + " short": "key 2 has 5 characters"} {
		if _, err := ParseKeys(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %q", text, err, want)
		}
	}
}
