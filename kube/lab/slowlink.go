package lab

import (
	"bytes"
	"net"
	"os"
	"strings"
	"time"
)

// SlowKubeconfig is a user's kubeconfig for a link on loopback that delays each direction by half a round trip. It does not limit the rate.
func (l *Lab) SlowKubeconfig(user User, roundTrip time.Duration) string {
	listener, err := new(net.ListenConfig).Listen(l.t.Context(), "tcp", "127.0.0.1:0")
	Must(l.t, err)
	l.t.Cleanup(func() { _ = listener.Close() })
	server := strings.TrimPrefix(l.address, "https://")
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := new(net.Dialer).DialContext(l.t.Context(), "tcp", server)
			if err != nil {
				_ = near.Close()
				continue
			}
			go copyLate(far, near, roundTrip/2)
			go copyLate(near, far, roundTrip/2)
		}
	}()
	direct, err := os.ReadFile(l.Kubeconfig(user))
	Must(l.t, err)
	return l.write("slow.kubeconfig", bytes.ReplaceAll(direct, []byte(server), []byte(listener.Addr().String())))
}

func copyLate(to, from net.Conn, delay time.Duration) {
	type packet struct {
		content []byte
		due     time.Time
	}
	inFlight := make(chan packet, 4096)
	go func() {
		defer close(inFlight)
		buffer := make([]byte, 256<<10)
		for {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			inFlight <- packet{bytes.Clone(buffer[:n]), time.Now().Add(delay)}
		}
	}()
	for p := range inFlight {
		time.Sleep(time.Until(p.due))
		if _, err := to.Write(p.content); err != nil {
			_ = from.Close() // The reader then ends, and so does this loop.
		}
	}
	_ = to.Close()
}
