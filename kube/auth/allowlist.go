package auth

import (
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"slices"

	execplugin "k8s.io/client-go/plugin/pkg/client/auth/exec"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/kubectl/pkg/kuberc"
)

// checkPluginPolicy refuses a credential plugin that the user's kuberc does not let kubectl run.
func checkPluginPolicy(command string) error {
	preferences, err := kuberc.DefaultGetPreferences("", io.Discard)
	if err != nil || preferences == nil {
		return err
	}
	policy := clientcmdapi.PluginPolicy{PolicyType: clientcmdapi.PolicyType(preferences.CredentialPluginPolicy)}
	if preferences.CredentialPluginAllowlist != nil {
		policy.Allowlist = []clientcmdapi.AllowlistEntry{} // An empty list is another mistake than none.
	}
	for _, entry := range preferences.CredentialPluginAllowlist {
		policy.Allowlist = append(policy.Allowlist, clientcmdapi.AllowlistEntry(entry))
	}
	if err := execplugin.ValidatePluginPolicy(policy); err != nil {
		return fmt.Errorf("your kuberc: %w", err)
	}
	isListed := func(entry clientcmdapi.AllowlistEntry) bool { return isSameProgram(entry.Command, command) }
	if policy.PolicyType == clientcmdapi.PluginPolicyDenyAll || policy.PolicyType == clientcmdapi.PluginPolicyAllowlist && !slices.ContainsFunc(policy.Allowlist, isListed) {
		return fmt.Errorf("the credentialPluginPolicy in your kuberc (%s) does not allow %s", policy.PolicyType, command)
	}
	return nil
}

// isSameProgram compares two commands as they are written, and as PATH resolves them. Like kubectl, it follows no links.
func isSameProgram(listed, command string) bool {
	command = filepath.Clean(command)
	listedPath, listedErr := exec.LookPath(listed)
	commandPath, commandErr := exec.LookPath(command)
	return listed == command || listedErr == nil && commandErr == nil && listedPath == commandPath
}
