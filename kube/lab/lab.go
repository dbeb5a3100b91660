// Package lab runs a real Kubernetes control plane on loopback, for tests.
// Nodes are plain API objects. `make lab` builds its programs, which tools/go.mod pins.
package lab

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

	"github.com/whynode-tui/whynode/kube/kubelet"
)

// User is an account on the lab's API server.
type User string

// The users. Anyone else is refused.
const (
	// Admin sets up tests, and runs the scheduler and the controllers.
	Admin User = "admin"
	// Operator may do anything too. Giving it to whynode alone makes its requests easy to find in the audit log.
	Operator User = "operator"
	// Viewer has no rights until a test grants some.
	Viewer User = "viewer"
)

// Lab is a running control plane. It stops when its test ends.
type Lab struct {
	// Client is the Admin's.
	Client kubernetes.Interface

	t              testing.TB
	dir            string
	address, etcd  string
	secret         string
	apiServerFlags []string
	apiServer      *process
	etcdServer     *process
	// kubelets is held to keep pods from starting and stopping.
	kubelets sync.Mutex
}

// SkipIfShort leaves a test out of make quick.
func SkipIfShort(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow for -short")
	}
}

// Start runs etcd and kube-apiserver, with any extra flags for the latter. It skips the test under -short.
func Start(t testing.TB, apiServerFlags ...string) *Lab {
	t.Helper()
	SkipIfShort(t)
	ports := ReservePorts(t)
	l := &Lab{t: t, dir: t.TempDir(), address: "https://127.0.0.1:" + ports[0], secret: rand.Text()}
	l.writeCredentials()

	if Release() != "" && olderProgram("kube-scheduler") == "" {
		t.Fatalf("the scheduler of %s is not there. Run `make releases`", Release())
	} else if Release() != "" && olderProgram("kube-apiserver") == "" {
		apiServerFlags = append(apiServerFlags, "--emulated-version", Release()[:len("1.35")])
	}

	etcd := "http://127.0.0.1:" + ports[1]
	peer := "http://127.0.0.1:" + ports[2]
	l.etcd = etcd
	l.etcdServer = l.start("etcd", "--data-dir", l.path("etcd"), "--unsafe-no-fsync", "--quota-backend-bytes", "8000000000",
		"--listen-client-urls", etcd, "--advertise-client-urls", etcd,
		"--listen-peer-urls", peer, "--initial-advertise-peer-urls", peer, "--initial-cluster", "default="+peer)
	l.apiServerFlags = append([]string{
		"--etcd-servers", etcd, "--cert-dir", l.dir, "--tls-cert-file", l.path("server.crt"), "--tls-private-key-file", l.path("server.key"),
		"--bind-address", "127.0.0.1", "--advertise-address", "127.0.0.1", "--secure-port", ports[0], "--endpoint-reconciler-type", "none",
		"--token-auth-file", l.path("tokens.csv"), "--authorization-mode", "RBAC", "--allow-privileged",
		"--service-account-issuer", "https://lab.invalid", "--service-cluster-ip-range", "10.96.0.0/16",
		"--service-account-key-file", l.path("accounts.key"), "--service-account-signing-key-file", l.path("accounts.key"),
		"--disable-admission-plugins", "ServiceAccount,TaintNodesByCondition",
		"--audit-policy-file", l.write("audit.yaml", []byte(auditPolicy)), "--audit-log-path", l.path(auditLog),
	}, apiServerFlags...)

	config, err := clientcmd.BuildConfigFromFlags("", l.Kubeconfig(Admin))
	Must(t, err)
	config.QPS = -1
	l.Client, err = kubernetes.NewForConfig(config)
	Must(t, err)
	l.startAPIServer()
	return l
}

// starting bounds how many API servers start at once, since each takes a whole core for that.
var starting = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))

func (l *Lab) startAPIServer() {
	l.t.Helper()
	starting <- struct{}{}
	defer func() { <-starting }()
	l.apiServer = l.start("kube-apiserver", l.apiServerFlags...)
	retries := 2
	Eventually(l.t, func() error {
		if l.apiServer.hasExited() && retries > 0 { // On a very busy machine it misses a deadline of its own.
			retries--
			l.apiServer = l.start("kube-apiserver", l.apiServerFlags...)
		}
		l.apiServer.mustBeRunning()
		if err := l.Client.Discovery().RESTClient().Get().AbsPath("/readyz").Do(l.t.Context()).Error(); err != nil {
			return err
		}
		// The server makes this only once it is ready.
		_, err := l.Client.CoreV1().Services(metav1.NamespaceDefault).Get(l.t.Context(), "kubernetes", metav1.GetOptions{})
		return err
	})
}

// Outage kills the API server, calls during, and starts the server again.
func (l *Lab) Outage(during func()) {
	l.t.Helper()
	l.apiServer.stop()
	during()
	l.startAPIServer()
}

// StartControllerManager runs kube-controller-manager, with any extra flags, and waits until it is at work.
func (l *Lab) StartControllerManager(flags ...string) {
	l.t.Helper()
	manager := l.start("kube-controller-manager", append([]string{
		"--kubeconfig", l.Kubeconfig(Admin), "--leader-elect=false", "--secure-port", "0", "--kube-api-qps", "500", "--kube-api-burst", "500",
		// No kubelets renew the nodes' leases, so the controller must not expect them to.
		"--node-monitor-grace-period", "24h", "--node-startup-grace-period", "24h",
		// By default a test would wait 5 and 15 seconds for these.
		"--node-monitor-period", "200ms", "--horizontal-pod-autoscaler-sync-period", "1s",
	}, flags...)...)
	Eventually(l.t, func() error {
		manager.mustBeRunning()
		_, err := l.Client.CoreV1().ServiceAccounts(metav1.NamespaceDefault).Get(l.t.Context(), "default", metav1.GetOptions{})
		return err
	})
}

// StartControllers runs kube-controller-manager, and a stand-in for the kubelets.
func (l *Lab) StartControllers() {
	l.StartControllerManager()
	done := make(chan error)
	go func() {
		done <- kubelet.Run(l.t.Context(), l.Client, func() kubelet.Timing {
			l.kubelets.Lock()
			defer l.kubelets.Unlock()
			return kubelet.Timing{Start: 200 * time.Millisecond, Stop: 200 * time.Millisecond}
		})
	}()
	l.t.Cleanup(func() { Must(l.t, <-done) })
}

// StartKarpenter installs its definitions and a node class named default, and runs it.
func (l *Lab) StartKarpenter() {
	l.t.Helper()
	definitions, err := l.command("karpenter", "crds").Output()
	Must(l.t, err)
	l.Define(string(definitions))
	l.Kubectl(Object("karpenter.kwok.sh/v1alpha1", "KWOKNodeClass", "name: default", ""), "create", "-f", "-")
	l.start("karpenter", "--batch-idle-duration=100ms", "--batch-max-duration=500ms")
}

// HoldKubelets keeps new pods from starting until during returns.
func (l *Lab) HoldKubelets(during func()) {
	l.kubelets.Lock()
	defer l.kubelets.Unlock()
	during()
}

// Kubeconfig returns the path of a kubeconfig for a user.
func (l *Lab) Kubeconfig(user User) string {
	l.t.Helper()
	content, err := clientcmd.Write(clientcmdapi.Config{
		CurrentContext: "lab",
		Contexts:       map[string]*clientcmdapi.Context{"lab": {Cluster: "lab", AuthInfo: "lab"}},
		Clusters:       map[string]*clientcmdapi.Cluster{"lab": {Server: l.address, CertificateAuthority: l.path("server.crt")}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"lab": {Token: l.Token(user)}},
	})
	Must(l.t, err)
	// Written once, since a program that is starting may be reading it.
	name := string(user) + ".kubeconfig"
	if _, err := os.Stat(l.path(name)); err != nil {
		l.write(name, content)
	}
	return l.path(name)
}

// Patiently gives whynode's arguments a long --request-timeout if they have a Kubeconfig, so that a busy machine is no outage. That of a Proxy gets none.
func Patiently(args []string) []string {
	at := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "--kubeconfig") })
	if at < 0 || !usersKubeconfig.MatchString(strings.Join(args[at:], " ")) {
		return args
	}
	return slices.Concat(args[:at], []string{"--request-timeout=" + patience.String()}, args[at:])
}

var usersKubeconfig = regexp.MustCompile(`/(admin|operator|viewer)\.kubeconfig`)

// Token is a user's bearer token.
func (l *Lab) Token(user User) string { return string(user) + "-" + l.secret }

type keyPair struct{ certificate, key []byte }

// servingPair is made once, since RSA keys take long to find.
var servingPair = sync.OnceValues(func() (keyPair, error) {
	certificate, key, err := certutil.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	return keyPair{certificate, key}, err
})

func (l *Lab) writeCredentials() {
	l.write("tokens.csv", fmt.Appendf(nil, "%s,admin,admin,system:masters\n%s,operator,operator,system:masters\n%s,viewer,viewer\n",
		l.Token(Admin), l.Token(Operator), l.Token(Viewer)))
	serving, err := servingPair()
	Must(l.t, err)
	l.write("server.crt", serving.certificate)
	l.write("server.key", serving.key)
	signer, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	Must(l.t, err)
	key, err := keyutil.MarshalPrivateKeyToPEM(signer)
	Must(l.t, err)
	l.write("accounts.key", key)
}

func (l *Lab) path(name string) string { return filepath.Join(l.dir, name) }

func (l *Lab) write(name string, content []byte) string {
	Must(l.t, os.WriteFile(l.path(name), content, 0o600))
	return l.path(name)
}
