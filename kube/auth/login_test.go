package auth

import (
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"
)

func TestRefusedCredentialsAreReadAgainOnceForManyRequests(t *testing.T) {
	var valid atomic.Value
	valid.Store("first")
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+valid.Load().(string) {
			w.WriteHeader(http.StatusUnauthorized)
		}
	}))
	defer server.Close()
	var loads atomic.Int32
	login := &Login{Lifetime: t.Context(), Dial: (&net.Dialer{}).DialContext, Load: func() (*rest.Config, error) {
		loads.Add(1)
		return &rest.Config{Host: server.URL, BearerToken: valid.Load().(string), TLSClientConfig: rest.TLSClientConfig{Insecure: true}}, nil
	}}
	if err := login.Renew(t.Context(), Terminal{}); err != nil {
		t.Fatal(err)
	}
	expect := func(status int) {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL, nil)
		response, err := login.RoundTrip(request)
		if err != nil {
			t.Error(err)
			return
		}
		_ = response.Body.Close()
		if response.StatusCode != status {
			t.Errorf("status %d, want %d", response.StatusCode, status)
		}
	}
	expect(http.StatusOK)
	valid.Store("second") // The user has logged in from another terminal.
	expect(http.StatusUnauthorized)
	login.retry = time.Time{} // The pause between two logins is over.
	var requests sync.WaitGroup
	for range 20 {
		requests.Go(func() { expect(http.StatusOK) })
	}
	requests.Wait()
	if loads.Load() != 2 {
		t.Errorf("the kubeconfig was read %d times, want 2", loads.Load())
	}
}
