package scenario

import (
	"encoding/json"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
)

// Commands are a step's changes as a speaker would type them, or the first sentence of what to do where kubectl cannot make one.
// Manifests that are written in the scenario get a file's name, since they are too long to show.
func (s Step) Commands() (commands []change.Command) {
	isApplying := false
	for _, c := range s.Changes {
		command, _ := c.Kubectl(nil) // It fails only for a manifest that is no JSON.
		switch {
		case command.ByHand != "":
			first, _, _ := strings.Cut(command.ByHand, ". ")
			commands = append(commands, change.Command{ByHand: strings.TrimSuffix(first, ".")})
		case command.Input == "":
			commands = append(commands, change.Command{Line: strings.NewReplacer(" --overwrite", "", " --timeout=60s", "").Replace(command.Line)})
		default:
			if !isApplying {
				commands = append(commands, change.Command{Line: "kubectl apply"})
			}
			apply := &commands[len(commands)-1]
			for _, file := range filesOf(c) {
				if option := " -f " + file; !strings.Contains(apply.Line, option) {
					apply.Line += option
				}
			}
		}
		isApplying = command.ByHand == "" && command.Input != ""
	}
	return commands
}

func filesOf(apply change.Change) []string {
	if apply.Files != nil {
		return apply.Files
	}
	return model.Map(apply.Manifests, func(m admit.Manifest) string {
		if m.Object == nil {
			return strings.ToLower(m.Kind) + ".yaml"
		}
		return m.Object.GetName() + ".yaml"
	})
}

// ruleFields are the fields of a pod's spec that say where it may go.
var ruleFields = []string{"nodeName", "nodeSelector", "affinity", "tolerations", "topologySpreadConstraints", "priorityClassName", "schedulingGates"}

// placementRules has those of the last pod or workload that some changes apply. Without any, it has what that requests.
func placementRules(changes []change.Change) (lines []string) {
	var spec map[string]any
	for _, c := range changes {
		for _, m := range c.Manifests {
			var written map[string]any
			if model.SpecOf(m.Object) == nil || json.Unmarshal(m.JSON, &written) != nil {
				continue
			}
			path := []string{"spec", "template", "spec"}
			if m.Type == admit.Pod {
				path = path[:1]
			}
			spec, _, _ = unstructured.NestedMap(written, path...)
		}
	}
	for _, field := range ruleFields {
		if kinds, isAffinity := spec[field].(map[string]any); isAffinity && field == "affinity" {
			lines = append(lines, compactYAML(kinds)...) // The kind of affinity says enough.
		} else if spec[field] != nil {
			lines = append(lines, compactYAML(map[string]any{field: spec[field]})...)
		}
	}
	if containers, _ := spec["containers"].([]any); lines == nil && len(containers) > 0 {
		first, _ := containers[0].(map[string]any)
		if requests, found, _ := unstructured.NestedMap(first, "resources", "requests"); found {
			return compactYAML(map[string]any{"requests": requests})
		}
	}
	return lines
}

// compactYAML writes each part on one line if that is short enough to read.
func compactYAML(fields map[string]any) []string {
	const longestPart = 66
	var root yaml.Node
	_ = root.Encode(fields) // What has been read from JSON can be written.
	var fold func(node *yaml.Node)
	fold = func(node *yaml.Node) {
		for _, part := range node.Content {
			if part.Kind == yaml.ScalarNode {
				continue
			}
			part.Style = yaml.FlowStyle
			if written, _ := yaml.Marshal(part); len(written) > longestPart {
				part.Style = 0
				fold(part)
			}
		}
	}
	fold(&root)
	var written strings.Builder
	encoder := yaml.NewEncoder(&written)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	_ = encoder.Encode(&root)
	return slices.DeleteFunc(strings.Split(written.String(), "\n"), func(line string) bool { return line == "" })
}
