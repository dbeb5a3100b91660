package kube

import (
	"context"
	"net"
	"sync/atomic"
	"time"

	"k8s.io/client-go/util/connrotation"
)

// dialer holds the connections to a server, to tell a slow connection from a dead one, and to drop those that hang.
type dialer struct {
	*connrotation.Dialer
	// lastRead is when the last byte came, in Unix nanoseconds.
	lastRead atomic.Int64
}

// newDialer takes nil for the network itself.
func newDialer(dial connrotation.DialFunc) *dialer {
	if dial == nil {
		dial = (&net.Dialer{Timeout: 30 * time.Second, KeepAlive: 30 * time.Second}).DialContext
	}
	d := &dialer{}
	d.Dialer = connrotation.NewDialer(func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return timedConn{conn, d}, nil
	})
	return d
}

func (d *dialer) silence() time.Duration { return time.Since(time.Unix(0, d.lastRead.Load())) }

type timedConn struct {
	net.Conn
	dialer *dialer
}

func (c timedConn) Read(buffer []byte) (int, error) {
	n, err := c.Conn.Read(buffer)
	if n > 0 {
		c.dialer.lastRead.Store(time.Now().UnixNano())
	}
	return n, err
}
