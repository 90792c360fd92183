package cookies

import "testing"

func TestFingerprintNeverChanges(t *testing.T) {
	if got := Fingerprint([]byte("a-key-that-is-only-for-the-tests")); got != "32f654b84bed673d" {
		t.Errorf("the fingerprint is %s", got)
	}
}
