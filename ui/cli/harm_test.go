package cli

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestNoFirstFixSendsAPodWhereItWasNotMeantToGo(t *testing.T) {
	tainted := func(key string) string {
		return lab.Node("n1", "", "taints: [{key: "+key+", effect: NoSchedule}]") + lab.Pod("p", "")
	}
	selecting := func(has, wants string) string {
		return lab.Node("n1", has, "") + lab.Pod("p", "nodeSelector: {"+wants+"}")
	}
	for name, c := range map[string]struct {
		cluster, fix string
		isFirst      bool
	}{
		"a typo":              {selecting("env: staging", "env: stagign"), "ask for", true},
		"another environment": {selecting("env: prod", "env: preprod"), "ask for", false},
		"another GPU":         {selecting("gpu: a100", "gpu: h100"), "ask for", false},
		"a preference":        {selecting("disk: hdd", "disk: ssd"), "a preference", false},
		"a purpose":           {tainted("batch"), "tolerate", true},
		"maintenance":         {tainted("example.com/maintenance"), "tolerate", false},
		"a fault":             {tainted("gpu-unhealthy"), "tolerate", false},
	} {
		first := run(t, c.cluster, "explain", "p", "--from", "-", "-o", "json").pods(t)[0].Fixes[0]
		if isFirst := first.Proven && strings.Contains(strings.ToLower(first.Summary), c.fix); isFirst != c.isFirst {
			t.Errorf("%s: the first fix is %q", name, first.Summary)
		}
	}
}

func TestAPasswordInTheServersAddressIsInNoError(t *testing.T) {
	server := httptest.NewTLSServer(http.NotFoundHandler())
	host := server.Listener.Addr().String()
	check := func() {
		for _, address := range []string{"https://me:hunter2@" + host, "me:hunter2@" + host, "https://me:hunter2%@" + host} {
			if got := run(t, "", "explain", "--server", address, "--insecure-skip-tls-verify", "--token", "t"); got.code != 2 || strings.Contains(got.out+got.err, "hunter2") {
				t.Errorf("%s gives %+v", address, got)
			}
		}
	}
	check()
	server.Close()
	check()
}
