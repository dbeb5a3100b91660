package cli

import (
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/safe"
)

// clusterFlags choose a cluster, and the part of it to list.
type clusterFlags struct {
	kubectl                  *genericclioptions.ConfigFlags
	from                     []string
	allNamespaces            bool
	release, schedulerConfig string
	at, demo                 string
	// hasFlag reports whether a flag was given.
	hasFlag func(name string) bool
	// recording has no path unless the explorer records.
	recording recordFlags
}

func addClusterFlags(command *cobra.Command) *clusterFlags {
	f := &clusterFlags{kubectl: genericclioptions.NewConfigFlags(false)}
	flags := command.Flags()
	flags.SortFlags = false
	f.hasFlag = flags.Changed
	flags.StringArrayVar(&f.from, "from", nil, "Read the cluster from a snapshot, a recording, or kubectl's YAML or JSON output: a `FILE`, a folder, an archive, or - for stdin. Repeatable")
	flags.StringVar(&f.at, "at", "", "The `TIME` in a recording: 03:12, -10m from its end, +10m from its start, or RFC 3339. The default is its end")
	flags.StringVar(&f.demo, "demo", "", "Ask the built-in cluster, as a `SCENARIO` sets it up; SCENARIO:N plays N of its steps first")
	flags.Lookup("demo").NoOptDefVal = defaultScenario
	flags.BoolVarP(&f.allNamespaces, "all-namespaces", "A", false, "List the pods of all namespaces")
	flags.StringVar(&f.release, "kubernetes-version", "", "The `RELEASE` to behave as, such as 1.34. The default is the cluster's")
	flags.StringVar(&f.schedulerConfig, "scheduler-config", "", "The cluster's KubeSchedulerConfiguration `FILE`, or the ConfigMap that holds it")
	f.kubectl.AddFlags(flags)
	flags.Lookup("namespace").Usage = "List only this namespace's pods. The replay still counts all pods"
	flags.Lookup("request-timeout").Usage = "How long the server has to answer a small request; 0 means 5s"
	_ = command.RegisterFlagCompletionFunc("context", f.completeContexts) // These fail only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc("namespace", f.completeNamespaces)
	_ = command.RegisterFlagCompletionFunc("demo", func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return completeScenarios(command, nil, "")
	})
	// These work as in kubectl, but would bury the few that most people need.
	for _, rare := range []string{
		"cache-dir", "client-certificate", "client-key", "certificate-authority", "as-uid", "as-user-extra", "cluster", "user",
		"tls-server-name", "insecure-skip-tls-verify", "token", "disable-compression", "proxy-url",
	} {
		flags.Lookup(rare).Hidden = true
	}
	return f
}

// chosenNamespace is empty unless -n narrows the list.
func (f *clusterFlags) chosenNamespace() string {
	if f.allNamespaces {
		return ""
	}
	return *f.kubectl.Namespace
}

func (f *clusterFlags) replayOptions() (options engine.Options, err error) {
	options.Release = f.release
	if _, err := version.ParseMajorMinor(f.release); f.release != "" && err != nil {
		return options, fmt.Errorf("--kubernetes-version is %q, not a release such as 1.34", f.release)
	}
	if f.schedulerConfig != "" {
		options.SchedulerConfig, err = files.ReadSchedulerConfig(f.schedulerConfig)
		if err != nil {
			return options, fmt.Errorf("--scheduler-config: %w", err)
		}
	}
	options.Kubectl = f.kubectlFlags()
	return options, nil
}

// kubectlFlags have a fix that is pasted into a shell reach the cluster that it was proven for, as the same user. Credentials are left out.
// Without --context, the engine adds the one that the cluster was reached through.
func (f *clusterFlags) kubectlFlags() (flags []string) {
	pass := func(name string, values ...string) {
		for _, value := range values {
			if value != "" {
				flags = append(flags, "--"+name+"="+value)
			}
		}
	}
	pass("kubeconfig", *f.kubectl.KubeConfig)
	pass("context", *f.kubectl.Context)
	pass("cluster", *f.kubectl.ClusterName)
	pass("user", *f.kubectl.AuthInfoName)
	pass("server", safe.BareAddress(*f.kubectl.APIServer))
	pass("as", *f.kubectl.Impersonate)
	pass("as-group", *f.kubectl.ImpersonateGroup...)
	return flags
}

// home is the namespace of -n, or else the context's. It is empty if there is neither.
func (f *clusterFlags) home() string {
	if len(f.from) > 0 || f.isDemo() {
		return *f.kubectl.Namespace
	}
	namespace, _, _ := f.kubectl.ToRawKubeConfigLoader().Namespace() // Connecting reports a kubeconfig that is broken.
	return namespace
}
