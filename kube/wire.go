package kube

import (
	"context"
	"net"
	"sync/atomic"
	"time"

	"k8s.io/client-go/util/connrotation"
)

// wire holds the connections to a server, to tell a slow link from a dead one, and to drop those that hang.
type wire struct {
	*connrotation.Dialer
	// heard is when the last byte came, in Unix nanoseconds.
	heard atomic.Int64
}

// newWire takes nil for the network itself.
func newWire(dial connrotation.DialFunc) *wire {
	if dial == nil {
		dial = (&net.Dialer{Timeout: 30 * time.Second, KeepAlive: 30 * time.Second}).DialContext
	}
	w := &wire{}
	w.Dialer = connrotation.NewDialer(func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return heardConn{conn, w}, nil
	})
	return w
}

func (w *wire) silence() time.Duration { return time.Since(time.Unix(0, w.heard.Load())) }

type heardConn struct {
	net.Conn
	wire *wire
}

func (c heardConn) Read(buffer []byte) (int, error) {
	n, err := c.Conn.Read(buffer)
	if n > 0 {
		c.wire.heard.Store(time.Now().UnixNano())
	}
	return n, err
}
