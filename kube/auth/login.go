// Package auth gets and renews the credentials of a kubeconfig: tokens, certificates, exec plugins and OIDC.
package auth

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/connrotation"
)

// After a failure, a plugin is left alone for ever longer, since each run may open a browser.
const firstLoginPause, longestLoginPause = 2 * time.Second, 5 * time.Minute

// withLoginTimeout bounds a login that nobody is there to answer.
func withLoginTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	const loginTimeout = time.Minute
	return context.WithTimeoutCause(ctx, loginTimeout, fmt.Errorf("no answer within %s", loginTimeout))
}

// Login is the transport under every request. When its credentials expire or are refused, it reads
// the kubeconfig again and runs any plugin again, out of sight. So a user can log in from another terminal.
type Login struct {
	// Name is the context's.
	Name     string
	Lifetime context.Context
	// Load reads the kubeconfig.
	Load func() (*rest.Config, error)
	Dial connrotation.DialFunc

	mutex   sync.Mutex
	current *credentials
	// renewal is the one under way, or nil. failure is the last one's, and stands until retry.
	renewal *renewal
	failure error
	retry   time.Time
	pause   time.Duration
}

type credentials struct {
	transport http.RoundTripper
	expires   time.Time
	refused   atomic.Bool
	// fromPlugin is false for those that the kubeconfig holds itself.
	fromPlugin bool
}

func (c *credentials) expired() bool {
	return c.refused.Load() || !c.expires.IsZero() && time.Now().After(c.expires)
}

type renewal struct {
	cancel context.CancelFunc
	done   chan struct{}
}

// RoundTrip sends a request with the current credentials, and notes a refusal of them.
func (l *Login) RoundTrip(request *http.Request) (*http.Response, error) {
	c, err := l.credentials(request.Context())
	if err != nil {
		return nil, err
	}
	response, err := c.transport.RoundTrip(request)
	if err == nil && response.StatusCode == http.StatusUnauthorized {
		c.refused.Store(true)
	} else if err == nil {
		l.mutex.Lock()
		l.pause = 0
		l.mutex.Unlock()
	}
	return response, err
}

// credentials waits for new ones if it has to.
func (l *Login) credentials(ctx context.Context) (*credentials, error) {
	l.mutex.Lock()
	if l.current.expired() && l.renewal == nil && !time.Now().Before(l.retry) {
		l.begin(l.Lifetime, Terminal{})
	}
	underWay := l.renewal
	l.mutex.Unlock()
	if underWay != nil {
		select {
		case <-underWay.done:
		case <-ctx.Done():
			return nil, LoginError{errors.New("the credential plugin has not answered")}
		}
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.current.expired() { // A login that was not needed may have failed.
		return l.current, nil
	}
	return l.current, l.failure
}

// begin is called under the lock.
func (l *Login) begin(ctx context.Context, terminal Terminal) {
	ctx, cancel := context.WithCancel(ctx)
	r := &renewal{cancel, make(chan struct{})}
	l.renewal = r
	go func() {
		defer close(r.done)
		defer cancel()
		fresh, err := l.obtain(ctx, terminal)
		l.mutex.Lock()
		defer l.mutex.Unlock()
		l.renewal, l.failure = nil, err
		if err == nil {
			l.current = fresh
		}
		l.pause = min(longestLoginPause, max(firstLoginPause, 2*l.pause))
		if err == nil && !fresh.fromPlugin {
			l.pause = firstLoginPause // Reading a file costs nothing.
		}
		l.retry = time.Now().Add(l.pause)
	}()
}

func (l *Login) obtain(ctx context.Context, terminal Terminal) (*credentials, error) {
	config, err := l.Load()
	if err != nil {
		return nil, LoginError{err}
	}
	// As in kubectl, a token or a certificate that is given outright goes before the plugin.
	inHeader := config.BearerToken != "" || config.BearerTokenFile != "" || config.Username != ""
	c := &credentials{fromPlugin: config.ExecProvider != nil && !inHeader && len(config.CertData) == 0 && config.CertFile == ""}
	if c.fromPlugin {
		c.expires, err = runPlugin(ctx, config, terminal)
		if err != nil {
			return nil, LoginError{fmt.Errorf("the credential plugin for %s failed: %w", l.Name, err)}
		}
	} else if config.AuthProvider != nil && !inHeader {
		c.expires, err = runProvider(ctx, config)
		if err != nil {
			return nil, LoginError{fmt.Errorf("the auth-provider for %s failed: %w", l.Name, err)}
		}
	}
	config.ExecProvider = nil
	config.AuthProvider = nil
	config.UserAgent = "whynode"
	config.Dial = l.Dial
	c.transport, err = rest.TransportFor(config)
	return c, err
}

// Renew gets credentials now, and lets a plugin talk to the user.
func (l *Login) Renew(ctx context.Context, terminal Terminal) error {
	l.mutex.Lock()
	for l.renewal != nil { // A request may begin another while the lock is released.
		l.mutex.Unlock()
		l.Abandon()
		l.mutex.Lock()
	}
	l.begin(ctx, terminal)
	done := l.renewal.done
	l.mutex.Unlock()
	<-done
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.failure
}

// Abandon ends a plugin that is running, and waits until it is gone.
func (l *Login) Abandon() {
	l.mutex.Lock()
	underWay := l.renewal
	l.mutex.Unlock()
	if underWay != nil {
		underWay.cancel()
		<-underWay.done
	}
}

// Terminal is where a credential plugin may talk to a person. The zero value is nowhere.
type Terminal struct {
	// In is nil if nobody can answer.
	In  io.Reader
	Err io.Writer
}

// LoginError is a failure to get credentials.
type LoginError struct{ error }

func (e LoginError) Unwrap() error { return e.error }
