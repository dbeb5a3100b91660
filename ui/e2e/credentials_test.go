package e2e

import (
	"encoding/base64"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

// plugin writes a credential plugin that does what its file of orders says at the time.
func plugin(t *testing.T) (user string, order func(string), dir string) {
	dir = t.TempDir()
	script := `echo $$ >"$0/pid"; . "$0/orders"; echo '{"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": {"token": "'$token'"}}'`
	return fmt.Sprintf("exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: IfAvailable, command: /bin/sh, args: [-c, %q, %q]}", script, dir),
		func(orders string) { lab.Must(t, os.WriteFile(filepath.Join(dir, "orders"), []byte(orders), 0o600)) }, dir
}

func accepting(token string) func(*http.Request) int {
	return func(r *http.Request) int {
		if r.Header.Get("Authorization") != "Bearer "+token {
			return http.StatusUnauthorized
		}
		return 0
	}
}

func TestCredentials(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	l.Kubectl(lab.Node("worker-1", "", ""), "create", "-f", "-")
	proxy := l.StartProxy()
	const prompts, hangs = `echo 'Password:' >&2; read token || { echo 'nobody to ask' >&2; exit 1; }`, "exec /bin/sleep 600"
	user, order, dir := plugin(t)
	isRunning := func() bool {
		pid, _ := os.ReadFile(filepath.Join(dir, "pid"))
		_, err := os.Stat("/proc/" + strings.TrimSpace(string(pid)) + "/cwd")
		return len(pid) > 0 && err == nil
	}
	hasEnded := func() bool { return !isRunning() }

	t.Run("a token expires, and is replaced from elsewhere", func(t *testing.T) {
		proxy.Intercept(accepting("first"))
		screen := open(t, whynode(t, "--kubeconfig", proxy.Kubeconfig("", "token: first"))).sees("● live")
		proxy.Intercept(accepting("second"))
		screen.sees("stale since", "refuses your credentials", "A log in again")
		proxy.Kubeconfig("", "token: second")
		screen.sees("● live").press("q").exits(0)
	})
	t.Run("a plugin prompts at the start and later", func(t *testing.T) {
		order(prompts)
		proxy.Intercept(accepting("first"))
		screen := open(t, whynode(t, "--kubeconfig", proxy.Kubeconfig("", user))).sees("Password:").press("first\r").sees("● live")
		proxy.Intercept(accepting("second"))
		if screen.sees("stale since", "nobody to ask", "worker-1").shows("Password:") {
			t.Error("the plugin wrote on the screen")
		}
		screen.press("A").sees("Password:").press("second\r").sees("● live", "worker-1")
		// A login that fails leaves the credentials that work.
		order("exit 1")
		screen.press("A").sees("plugin for proxy failed").press("\ti").sees("kind: Node")
		if screen.shows("could not be fetched") {
			t.Error("requests fail")
		}
		screen.press("q").exits(0)
	})
	t.Run("a plugin hangs at the start", func(t *testing.T) {
		order(hangs)
		screen := open(t, whynode(t, "--kubeconfig", proxy.Kubeconfig("", user))).waitUntil("the plugin", isRunning)
		screen.press("\x03").exits(2).waitUntil("the plugin to end", hasEnded)
	})
	t.Run("a plugin hangs later", func(t *testing.T) {
		order("token=first")
		proxy.Intercept(accepting("first"))
		screen := open(t, whynode(t, "--kubeconfig", proxy.Kubeconfig("", user))).sees("● live")
		order(hangs)
		proxy.Intercept(accepting("second"))
		screen.waitUntil("the plugin", isRunning).sees("stale since", "A log in again").press("\x03").exits(0).waitUntil("the plugin to end", hasEnded)
	})
	t.Run("a plugin fails at the start", func(t *testing.T) {
		order("echo 'your session has ended' >&2; exit 1")
		open(t, whynode(t, "--kubeconfig", proxy.Kubeconfig("", user))).exits(2).sees("your session has ended", "Log in again")
	})
	t.Run("ctrl-c at a prompt that hides what is typed", func(t *testing.T) {
		const hides = "/bin/stty -echo; " + prompts
		order(hides)
		open(t, whynode(t, "--kubeconfig", proxy.Kubeconfig("", user))).sees("Password:").press("\x03").exits(2)

		order("token=first")
		proxy.Intercept(accepting("first"))
		screen := open(t, whynode(t, "--kubeconfig", proxy.Kubeconfig("", user))).sees("● live")
		order(hides)
		screen.press("A").sees("Password:").press("\x03").exits(0).waitUntil("the plugin to end", hasEnded)
	})
	t.Run("a signal ends a plugin and its children", func(t *testing.T) {
		// The grandchild ignores the hang-up that would end it along with this terminal's first process.
		order(`(trap '' HUP; /bin/sleep 600 & echo $! >"$0/pid"; echo waiting >&2; wait) & wait`)
		for _, stdin := range []io.Reader{nil, strings.NewReader("")} {
			command := whynode(t, "--kubeconfig", proxy.Kubeconfig("", user))
			command.Stdin = stdin
			screen := open(t, command).sees("waiting")
			lab.Must(t, command.Process.Signal(syscall.SIGTERM))
			screen.exits(2).waitUntil("the child to end", hasEnded)
		}
	})
	t.Run("with stdin piped, a plugin prompts on the terminal", func(t *testing.T) {
		order("exec </dev/tty; /bin/stty -echo; " + prompts)
		proxy.Intercept(accepting("first"))
		for typed, code := range map[string]int{"first\r": 0, "\x03": 2} {
			command := whynode(t, "explain", "-f", "-", "--kubeconfig", proxy.Kubeconfig("", user))
			command.Stdin = strings.NewReader(lab.Pod("p", ""))
			open(t, command).sees("Password:").press(typed).exits(code)
		}
	})

	t.Run("OIDC tokens are refreshed and saved", func(t *testing.T) {
		issuer := startIssuer(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			_, _ = fmt.Fprintf(w, `{"access_token": "a", "id_token": %q}`, idToken(r.FormValue("refresh_token"), farOff))
		})
		proxy.Intercept(accepting(idToken("again", farOff)))
		kubeconfig := proxy.Kubeconfig("", oidc(issuer, "refresh-token: again, id-token: "+idToken("old", 1)))
		explains(t, 0, nil, "explain", "--kubeconfig", kubeconfig)
		if saved, _ := os.ReadFile(kubeconfig); !strings.Contains(string(saved), idToken("again", farOff)) {
			t.Error("the kubeconfig lacks the new token")
		}
	})
	t.Run("an OIDC token is replaced from elsewhere", func(t *testing.T) {
		logIn := func(subject string) string {
			defer proxy.Intercept(accepting(idToken(subject, farOff)))
			return proxy.Kubeconfig("", oidc(proxy.URL, "id-token: "+idToken(subject, farOff)))
		}
		screen := open(t, whynode(t, "--kubeconfig", logIn("first"))).sees("● live")
		logIn("second")
		l.Kubectl(lab.Node("worker-2", "", ""), "create", "-f", "-")
		screen.sees("● live", "worker-2").press("q").exits(0)
	})
	t.Run("an OIDC login fails or hangs", func(t *testing.T) {
		var asked atomic.Bool
		issuer := startIssuer(t, func(_ http.ResponseWriter, r *http.Request) {
			asked.Store(r.ParseForm() == nil)
			<-r.Context().Done()
		})
		expired := "id-token: " + idToken("old", 1)
		open(t, whynode(t, "--kubeconfig", proxy.Kubeconfig("", oidc(issuer, expired)))).exits(2).sees("the auth-provider for proxy failed", "refresh-token")
		open(t, whynode(t, "--kubeconfig", proxy.Kubeconfig("", oidc(issuer, "refresh-token: r, "+expired)))).waitUntil("the issuer to be asked", asked.Load).press("\x03").exits(2)
	})

	t.Run("proxies", func(t *testing.T) {
		// Without the tunnel, this leads to a server that has nothing. The capitals keep Go from exempting it from HTTPS_PROXY.
		decoy := httptest.NewTLSServer(http.NotFoundHandler())
		defer decoy.Close()
		server := "--server=" + strings.Replace(decoy.URL, "127.0.0.1", "LOCALHOST", 1)
		tunnel := startTunnel(t, proxy.Listener.Addr().String())
		proxy.Intercept(accepting("first"))
		explains(t, 0, nil, "explain", server, "--kubeconfig", proxy.Kubeconfig("proxy-url: '"+tunnel+"'", "token: first"))
		command := whynode(t, "explain", server, "--kubeconfig", proxy.Kubeconfig("", "token: first"))
		command.Env = append(command.Env, "HTTPS_PROXY="+tunnel)
		if output, err := command.CombinedOutput(); err != nil {
			t.Errorf("%v: %s", err, output)
		}
	})
}

const farOff = 99999999999

func idToken(subject string, expires int64) string {
	return "e30." + base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, `{"sub": %q, "exp": %d}`, subject, expires)) + ".c2ln"
}

func oidc(issuer, tokens string) string {
	return "auth-provider: {name: oidc, config: {idp-issuer-url: '" + issuer + "', client-id: whynode, " + tokens + "}}"
}

// startIssuer gives the address of an OIDC provider.
func startIssuer(t *testing.T, refresh http.HandlerFunc) string {
	routes := http.NewServeMux()
	routes.Handle("/token", refresh)
	routes.HandleFunc("/.well-known/openid-configuration", func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprintf(w, `{"token_endpoint": "http://%s/token"}`, r.Host)
	})
	issuer := httptest.NewServer(routes)
	t.Cleanup(issuer.Close)
	return issuer.URL
}

// startTunnel gives the address of an HTTP proxy that leads to one place, whatever it is asked for.
func startTunnel(t *testing.T, to string) string {
	tunnel := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		far, err := new(net.Dialer).DialContext(r.Context(), "tcp", to)
		if err != nil {
			return
		}
		near, _, _ := http.NewResponseController(w).Hijack()
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(near, far) }()
		_, _ = io.Copy(far, near)
		_, _ = near.Close(), far.Close()
	}))
	t.Cleanup(tunnel.Close)
	return tunnel.URL
}
