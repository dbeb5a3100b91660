package kube

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model/safe"
)

var errNoKubeconfig = errors.New("no kubeconfig names a cluster. Point --kubeconfig or KUBECONFIG at one, " +
	"choose a context with --context, read saved output with --from, or try: whynode demo")

// destination is a server, and how to reach it.
type destination struct {
	// name is the context's, or else the server's address.
	name, namespace string
	// context is empty if the kubeconfig has none.
	context string
	config  *rest.Config
	// reload reads the config again, for new credentials. It may be nil.
	reload func() (*rest.Config, error)
}

// findCluster follows kubectl's rules.
func findCluster(flags *genericclioptions.ConfigFlags) (destination, error) {
	loader := flags.ToRawKubeConfigLoader()
	raw, err := loader.RawConfig()
	var found destination
	if err == nil {
		found.config, err = loader.ClientConfig()
	}
	if err == nil {
		found.namespace, _, err = loader.Namespace()
	}
	if clientcmd.IsEmptyConfig(err) {
		return found, errNoKubeconfig
	} else if err != nil {
		return found, fmt.Errorf("cannot use the kubeconfig: %w. Check it with: kubectl config get-contexts", err)
	}
	found.name = cmp.Or(ptr.Deref(flags.Context, ""), raw.CurrentContext)
	found.context = found.name
	addressGiven := ptr.Deref(flags.APIServer, "") != ""
	// With nothing configured, client-go would try localhost:8080.
	if found.config.Host == clientcmd.ClusterDefaults.Server && !addressGiven {
		cluster := ptr.Deref(flags.ClusterName, "")
		if chosen := raw.Contexts[found.name]; chosen != nil && cluster == "" {
			cluster = chosen.Cluster
		}
		if named := raw.Clusters[cluster]; named == nil || named.Server == "" {
			return found, errNoKubeconfig
		}
	}
	if _, _, err := rest.DefaultServerUrlFor(found.config); err != nil { // That error would quote the address, and any password.
		return found, fmt.Errorf("%q is not a server's address", safe.BareAddress(found.config.Host))
	}
	found.reload = pinned(flags, found.name, found.config.Host)
	if addressGiven || found.name == "" {
		found.name = safe.BareAddress(found.config.Host)
	}
	return found, nil
}

// pinned reads the kubeconfig again for the same context. It fails if that now leads to another server, whose credentials must not go to this one.
func pinned(flags *genericclioptions.ConfigFlags, context, host string) func() (*rest.Config, error) {
	flags = withContext(flags, context)
	return func() (*rest.Config, error) {
		config, err := flags.ToRawKubeConfigLoader().ClientConfig()
		if err == nil && config.Host != host {
			err = fmt.Errorf("the context %s now leads to another server", context)
		}
		return config, err
	}
}

// withContext copies kubectl's flags, with another --context.
func withContext(flags *genericclioptions.ConfigFlags, context string) *genericclioptions.ConfigFlags {
	copied := genericclioptions.NewConfigFlags(false)
	for field, value := range reflect.ValueOf(flags).Elem().Fields() {
		if field.IsExported() {
			reflect.ValueOf(copied).Elem().FieldByIndex(field.Index).Set(value)
		}
	}
	copied.Context = &context
	return copied
}

// Contexts lists those of the kubeconfig.
func Contexts(flags *genericclioptions.ConfigFlags) []string {
	raw, _ := flags.ToRawKubeConfigLoader().RawConfig() // One that is broken has none.
	return slices.Sorted(maps.Keys(raw.Contexts))
}
