package lab

import (
	"math/rand/v2"
	"net"
	"strconv"
	"testing"
)

// ReservePorts gives ports on loopback that nothing listens on, and keeps them from every other test until this one ends.
//
// They come from below the range that Linux and macOS hand out by themselves. A listener on the first port of their block holds the block.
func ReservePorts(t testing.TB) (ports [3]string) {
	t.Helper()
	const lowest, blocks = 20000, 2500
	Eventually(t, func() error {
		first := lowest + rand.IntN(blocks)*(1+len(ports))
		listen := func(port int) (net.Listener, error) {
			return new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:"+strconv.Itoa(port))
		}
		holder, err := listen(first)
		if err != nil {
			return err
		}
		t.Cleanup(func() { Must(t, holder.Close()) })
		for i := range ports {
			trial, err := listen(first + 1 + i)
			if err != nil {
				return err
			}
			Must(t, trial.Close())
			ports[i] = strconv.Itoa(first + 1 + i)
		}
		return nil
	})
	return ports
}
