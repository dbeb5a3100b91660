package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/whynode-tui/whynode/kube"
	"github.com/whynode-tui/whynode/kube/demo"
	"github.com/whynode-tui/whynode/model"
)

// Completion gives nothing if anything fails, since a shell has nowhere to show an error.

func (f *clusterFlags) completeContexts(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return kube.Contexts(f.kubectl), cobra.ShellCompDirectiveNoFileComp
}

func (f *clusterFlags) completeNamespaces(command *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return f.names(command.Context(), model.Namespaces), cobra.ShellCompDirectiveNoFileComp
}

func (f *clusterFlags) completePods(command *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return f.names(command.Context(), model.Pods), cobra.ShellCompDirectiveNoFileComp
}

func (f *clusterFlags) names(ctx context.Context, kind model.Kind) []string {
	const patience = 5 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if len(f.from) > 0 {
		saved, err := kube.ReadFiles(f.from, nil)
		if err != nil {
			return nil
		}
		return saved.Names(kind, f.chosenNamespace())
	}
	server, err := kube.Connect(ctx, f.kubectl, kube.Terminal{})
	if err != nil {
		return nil
	}
	defer server.Close()
	if f.allNamespaces {
		return server.Names(ctx, kind, "")
	}
	return server.Names(ctx, kind, server.Namespace)
}

func completeScenarios(_ *cobra.Command, args []string, _ string) (names []cobra.Completion, directive cobra.ShellCompDirective) {
	scenarios, _ := demo.BuiltIn()
	for _, s := range scenarios {
		if len(args) == 0 {
			names = append(names, cobra.CompletionWithDesc(s.Name, s.Title))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
