package auth

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

func TestAPluginRunsOnlyIfKubectlWouldRunIt(t *testing.T) {
	t.Setenv("PATH", "/bin")
	const allowlist = "credentialPluginPolicy: Allowlist\ncredentialPluginAllowlist: "
	for policy, refusal := range map[string]string{
		"":                                 "",
		"credentialPluginPolicy: AllowAll": "",
		"credentialPluginPolicy: DenyAll":  "does not allow /bin/sh",
		allowlist + "[{command: sh}]":      "",
		allowlist + "[{command: /bin/sh}]": "",
		allowlist + "[{command: /opt/sh}]": "does not allow /bin/sh",
		allowlist + "[]":                   "kuberc",
	} {
		dir := t.TempDir()
		kuberc, trace := filepath.Join(dir, "kuberc"), filepath.Join(dir, "ran")
		if err := os.WriteFile(kuberc, []byte("apiVersion: kubectl.config.k8s.io/v1beta1\nkind: Preference\n"+policy), 0o600); err != nil {
			t.Fatal(err)
		}
		t.Setenv("KUBERC", kuberc)
		plugin := &clientcmdapi.ExecConfig{APIVersion: "client.authentication.k8s.io/v1", Command: "/bin/sh", Args: []string{"-c", `: >"$0"`, trace}}
		_, err := runPlugin(t.Context(), &rest.Config{ExecProvider: plugin}, Terminal{})
		_, notRun := os.Stat(trace)
		if (notRun == nil) != (refusal == "") || err == nil || !strings.Contains(err.Error(), refusal) {
			t.Errorf("%q: it has run: %t, with %v", policy, notRun == nil, err)
		}
	}
}
