package fix

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/kylelemons/godebug/diff"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// patchWords is the kubectl command that turns a workload into another. inferred is as for patchBetween.
func (s *script) patchWords(before, after model.Object, inferred bool) []string {
	words := []string{"patch", model.RefOf(before).Ref()}
	if before.GetNamespace() != "" {
		words = append(words, "-n", before.GetNamespace())
	}
	return append(words, "--type=json", "-p", s.patchBetween(before, after, inferred))
}

// change adds the command that changes a workload. Where an operator would undo that at once, it opens the custom resource instead.
func (s *script) change(before, after model.Object, manager workload.Manager, command []string) {
	s.describeChange(before, after, manager)
	if manager.Resource != "" {
		command = []string{"edit", manager.Resource, "-n", before.GetNamespace()}
	}
	s.addCommand(command...)
}

// describeChange says what changes, and where that has to be done to last.
func (s *script) describeChange(before, after model.Object, manager workload.Manager) {
	written, err := diffOf(before, after)
	s.diff = written
	s.managedBy = manager.Name
	s.err = cmp.Or(s.err, err)
	switch {
	case manager.Resource != "":
		s.addCost("has to be made in the " + manager.Name + ", whose operator would undo a patch")
	case manager.Kind == workload.HelmRelease || manager.Kind == workload.HelmChart:
		s.stopgapCost = "lasts only if it is also made in " + manager.Name + ", and with Helm 4 the next upgrade then needs --force-conflicts if the chart sets this field"
	case manager.Name != "":
		s.stopgapCost = "lasts only if it is also made in " + manager.Name
	}
	s.addCost(s.stopgapCost)
	if manager.Kind != workload.OtherManager {
		s.showSource = s.sourceCommand(manager, model.AsWorkload(before))
	}
}

// sourceCommand shows where a tool takes a workload from: a release's values, or the repository and path of Argo CD or Flux.
func (s *script) sourceCommand(manager workload.Manager, w model.Workload) string {
	switch source := manager.Source; {
	case source.Name == "":
		return s.line("get", w.Ref(), "-n", w.Namespace, "--show-labels")
	case manager.Kind == workload.HelmRelease:
		return quote(slices.Concat([]string{"helm"}, helmFlags(s.kubectl), keepAsText([]string{"get", "values", source.Name, "-n", source.Namespace})))
	case source.Namespace == "":
		return s.line("get", source.Kind, "-A", "--field-selector", "metadata.name="+source.Name, "-o", "yaml")
	default:
		return s.line("get", source.Kind+"/"+source.Name, "-n", source.Namespace, "-o", "yaml")
	}
}

// helmFlags translates kubectl's. Helm has none for another cluster or user of the kubeconfig.
func helmFlags(kubectl []string) (flags []string) {
	names := map[string]string{"--kubeconfig": "--kubeconfig", "--context": "--kube-context", "--server": "--kube-apiserver", "--as": "--kube-as-user", "--as-group": "--kube-as-group"}
	for _, flag := range kubectl {
		if name, value, _ := strings.Cut(flag, "="); names[name] != "" {
			flags = append(flags, names[name]+"="+value)
		}
	}
	return flags
}

// diffOf has only the fields that differ, under the keys that lead to them.
func diffOf(before, after model.Object) (string, error) {
	// A custom resource is converted without a copy.
	old, errBefore := runtime.DefaultUnstructuredConverter.ToUnstructured(before.DeepCopyObject())
	changed, errAfter := runtime.DefaultUnstructuredConverter.ToUnstructured(after.DeepCopyObject())
	if err := cmp.Or(errBefore, errAfter); err != nil {
		return "", err
	}
	dropShared(old, changed)
	oldYAML, errBefore := yaml.Marshal(old)
	changedYAML, errAfter := yaml.Marshal(changed)
	// A parent that is left with no field is written with braces, and is no change.
	lines := func(written []byte) string {
		return strings.TrimSpace(strings.ReplaceAll(string(written), "spec: {}", "spec:"))
	}
	return diff.Diff(lines(oldYAML), lines(changedYAML)) + "\n", cmp.Or(errBefore, errAfter)
}

// dropShared removes the equal fields from two objects. A container keeps its name, and any other item of a list stays whole.
func dropShared(before, after map[string]any) {
	for key, old := range before {
		switch changed := after[key]; {
		case key == "name":
		case reflect.DeepEqual(old, changed):
			delete(before, key)
			delete(after, key)
		case key == "containers" || key == "initContainers":
			oldItems, changedItems := old.([]any), changed.([]any)
			for i := range min(len(oldItems), len(changedItems)) {
				dropShared(oldItems[i].(map[string]any), changedItems[i].(map[string]any))
			}
		default:
			oldFields, _ := old.(map[string]any)
			if changedFields, is := changed.(map[string]any); is {
				dropShared(oldFields, changedFields)
			}
		}
	}
}
