package lab

import (
	"testing"
	"time"
)

// timeout only bounds a test that has already failed, so it is generous.
const timeout = 90 * time.Second

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually waits until check returns nil, or ends the test with its last error.
func Eventually(t testing.TB, check func() error) {
	t.Helper()
	deadline := time.Now().Add(timeout)
	if _, isBenchmark := t.(*testing.B); isBenchmark { // An API server takes minutes to start on a Large cluster.
		deadline = deadline.Add(10 * timeout)
	}
	for pause := time.Millisecond; ; pause = min(2*pause, 100*time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting: %v", err)
		}
		time.Sleep(pause)
	}
}
