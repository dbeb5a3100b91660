package safe

import "testing"

func TestAnAddressLosesItsPassword(t *testing.T) {
	for address, want := range map[string]string{
		"https://me:secret@host:6443":     "https://host:6443",
		"https://me:s@c/r:et@host/prefix": "https://host/prefix",
		"https://token@host":              "https://host",
		"me:secret@host:6443":             "host:6443",
		"https://host:6443/k8s/clusters":  "https://host:6443/k8s/clusters",
	} {
		if got := BareAddress(address); got != want {
			t.Errorf("%s gives %s, want %s", address, got, want)
		}
	}
}
