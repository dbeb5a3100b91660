package cli

import (
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
)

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
