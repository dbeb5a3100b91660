package kube

import (
	"fmt"
	"net/http"
)

// readOnly is under every client that whynode makes for a cluster.
type readOnly struct{ next http.RoundTripper }

func (r readOnly) RoundTrip(request *http.Request) (*http.Response, error) {
	// A GET that upgrades its connection is an exec, an attach or a port-forward.
	if request.Method == http.MethodGet && request.Header.Get("Upgrade") == "" {
		return r.next.RoundTrip(request)
	}
	if request.Body != nil {
		_ = request.Body.Close()
	}
	return nil, fmt.Errorf("whynode only reads: refused %s %s", request.Method, request.URL.Path)
}
