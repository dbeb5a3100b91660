package auth

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	_ "k8s.io/client-go/plugin/pkg/client/auth" // OIDC, as in kubectl.
	"k8s.io/client-go/rest"
)

// runProvider gives a config the token from its OIDC auth-provider, which refreshes and saves one that has expired.
// Left in the transport, the provider would do that in the midst of any request, with no way to end it.
func runProvider(ctx context.Context, config *rest.Config) (expires time.Time, err error) {
	// client-go keeps the first provider for each address for good, and would never see the tokens of a later login.
	address := fmt.Sprint(config.Host, config.AuthProvider.Config)
	provider, err := rest.GetAuthProvider(address, config.AuthProvider, config.AuthConfigPersister)
	if err != nil {
		return expires, err
	}
	ctx, cancel := withLoginTimeout(ctx)
	defer cancel()
	var token tokenRecorder
	done := make(chan error, 1)
	go func() {
		response, err := provider.WrapTransport(&token).RoundTrip(&http.Request{})
		if err == nil {
			err = response.Body.Close()
		}
		done <- err
	}()
	select {
	case <-ctx.Done():
		return expires, context.Cause(ctx)
	case err := <-done:
		config.BearerToken = string(token)
		return expiryOf(config.BearerToken), err
	}
}

// tokenRecorder keeps the bearer token of a request, and sends nothing.
type tokenRecorder string

func (r *tokenRecorder) RoundTrip(request *http.Request) (*http.Response, error) {
	*r = tokenRecorder(strings.TrimPrefix(request.Header.Get("Authorization"), "Bearer "))
	return &http.Response{Body: http.NoBody}, nil
}

// expiryOf is zero if a JWT does not say. Then it is used until the server refuses it.
func expiryOf(token string) time.Time {
	var claims struct {
		Expiry float64 `json:"exp"`
	}
	parts := strings.Split(token, ".")
	if len(parts) != 3 {
		return time.Time{}
	}
	if payload, err := base64.RawURLEncoding.DecodeString(parts[1]); err != nil || json.Unmarshal(payload, &claims) != nil || claims.Expiry == 0 {
		return time.Time{}
	}
	return time.Unix(int64(claims.Expiry), 0)
}
