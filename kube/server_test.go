package kube

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/whynode-tui/whynode/kube/auth"
	"github.com/whynode-tui/whynode/model"
)

func TestOnlyReadsLeaveTheProcess(t *testing.T) {
	var arrived atomic.Int32
	backend := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { arrived.Add(1) }))
	defer backend.Close()
	server, err := newServer(t.Context(), destination{config: &rest.Config{Host: backend.URL}}, auth.Terminal{})
	if err != nil {
		t.Fatal(err)
	}
	for kind := range model.Kinds() {
		client := server.clients[kind]
		for _, request := range []*rest.Request{
			client.Post(), client.Put(), client.Delete(), client.Verb(http.MethodPatch), client.Verb(http.MethodConnect),
			client.Get().SetHeader("Upgrade", "websocket"),
		} {
			if err := request.Resource(kind.Resource().Resource).Do(t.Context()).Error(); err == nil || !strings.Contains(err.Error(), "whynode only reads") {
				t.Errorf("%s was not refused: %v", request.URL(), err)
			}
		}
	}
	if _, err := server.fetchVersion(t.Context()); err != nil || arrived.Load() != 1 {
		t.Errorf("%d requests arrived, not just the one read (%v)", arrived.Load(), err)
	}
}
