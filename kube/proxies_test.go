package kube

import (
	"fmt"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/whynode-tui/whynode/model"
)

func TestBehindAProxyThatBuffersItListsPlainlyAndKeepsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, always(buffers))
		r.after(firstStreamPatience+2*time.Second, r.mustBeFresh)
		for i := range 20 {
			r.addNode(fmt.Sprint("new-", i))
			r.after(bufferedWatchLength+time.Second, r.mustBeFresh)
		}
	})
}

func TestAWatchThatFallsSilentIsCaughtUpWith(t *testing.T) {
	for _, age := range []time.Duration{time.Second, watchLength + 2*time.Second, 5 * time.Minute} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, always(0))
			r.after(age, r.mustBeFresh)
			r.locked(func() { r.silenced = time.Now() })
			r.addNode("new")
			r.after(time.Second, func() {
				if _, has := r.objects[model.ObjectRef{Kind: "Node", Name: "new"}]; has {
					t.Error("the watch is not silent")
				}
			})
			r.after(44*time.Second, r.mustBeFresh)
		})
	}
}

type roundTripFunc func(*http.Request) (*http.Response, error)

func (f roundTripFunc) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

func TestTheServersClockIsReadOffItsResponses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for ahead, want := range map[time.Duration]time.Duration{0: 0, time.Second: 0, -5 * time.Minute: -5 * time.Minute} {
			clock := &serverClock{RoundTripper: roundTripFunc(func(*http.Request) (*http.Response, error) {
				return &http.Response{Header: http.Header{"Date": {time.Now().Add(ahead).UTC().Format(http.TimeFormat)}}, Body: http.NoBody}, nil
			})}
			response, err := clock.RoundTrip(nil)
			if err != nil || response.Body.Close() != nil || (clock.offset()-want).Abs() > time.Second {
				t.Errorf("a server that is %s ahead gives the offset %s (%v)", ahead, clock.offset(), err)
			}
		}
	})
}
