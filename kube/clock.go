package kube

import (
	"net/http"
	"sync/atomic"
	"time"
)

// serverClock reads the server's time off its responses.
type serverClock struct {
	http.RoundTripper
	ahead atomic.Int64
}

func (c *serverClock) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := c.RoundTripper.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if date, err := http.ParseTime(response.Header.Get("Date")); err == nil {
		c.ahead.Store(int64(time.Until(date) + time.Second/2)) // The header is rounded down to a second.
	}
	return response, nil
}

// offset is 0 for a difference that the header is too coarse to show.
func (c *serverClock) offset() time.Duration {
	const noise = 2 * time.Second
	if ahead := time.Duration(c.ahead.Load()); ahead.Abs() > noise {
		return ahead
	}
	return 0
}
