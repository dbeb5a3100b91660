package cli

import (
	"cmp"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/whynode-tui/whynode/model/replay"
)

// stamp is the version that is set by the Makefile. Without it, the one that Go has recorded is used.
var stamp string

func ownVersion() string {
	if build, known := debug.ReadBuildInfo(); known && stamp == "" && build.Main.Version != "(devel)" {
		return cmp.Or(build.Main.Version, "dev")
	}
	return cmp.Or(stamp, "dev")
}

func schedulerVersion() string {
	if build, known := debug.ReadBuildInfo(); known {
		for _, module := range build.Deps {
			if module.Path == "k8s.io/kubernetes" {
				return module.Version
			}
		}
	}
	return "v" + replay.Release
}

func versionCommand(streams Streams) *cobra.Command {
	command := &cobra.Command{Use: "version", Short: "Print whynode's version, and that of the scheduler in it", Args: atMost(0)}
	var output format
	addFormatFlag(command, &output)
	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := output.check(command); err != nil {
			return err
		} else if output == asJSON {
			return writeJSON(streams.Out, map[string]string{"apiVersion": apiVersion, "version": ownVersion(), "scheduler": schedulerVersion()})
		}
		return printLines(streams.Out, []string{"whynode " + ownVersion(), "kube-scheduler " + schedulerVersion()})
	}
	return command
}

var commandLine = regexp.MustCompile(`(?m)(^  |\| )whynode\b`)

// nameAsStarted has the help say "kubectl whynode" when kubectl has started the program as a plugin.
// kubectl asks kubectl_complete-whynode for completions, so under that name the arguments become a request for them.
func nameAsStarted(root *cobra.Command, program string, args []string) []string {
	switch strings.TrimSuffix(filepath.Base(program), ".exe") {
	case "kubectl_complete-whynode":
		return append([]string{cobra.ShellCompRequestCmd}, args...)
	case "kubectl-whynode":
		root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl whynode"}
		for _, command := range append(root.Commands(), root) {
			command.Example = commandLine.ReplaceAllString(command.Example, "${1}kubectl whynode")
		}
	}
	return args
}
