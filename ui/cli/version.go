package cli

import (
	"cmp"
	"runtime/debug"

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
	return "v" + replay.BuiltInRelease
}

func versionCommand(streams Streams) *cobra.Command {
	command := &cobra.Command{Use: "version", Short: "Print whynode's version, and that of the scheduler in it", Args: atMost(0)}
	output := addFormatFlag(command)
	command.RunE = func(*cobra.Command, []string) error {
		if *output == asJSON {
			return writeJSON(streams.Out, map[string]string{"apiVersion": apiVersion, "version": ownVersion(), "scheduler": schedulerVersion()})
		}
		return printLines(streams.Out, []string{"whynode " + ownVersion(), "kube-scheduler " + schedulerVersion()})
	}
	return command
}
