package rootcause

import (
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	"github.com/whynode-tui/whynode/model"
)

// nodePlugin finds the part of a CSI driver that runs on a node.
func (s *search) nodePlugin(driver string, node *model.Node) Component {
	sig := namedAfter("the node plugin of "+driver, driver, "csi|node")
	// Most keep their socket in a directory that is named after the driver, which is surer than their own names.
	var names []string
	for _, set := range model.ListOf[*appsv1.DaemonSet](s, "") {
		if hostPathIn(&set.Spec.Template.Spec, "/plugins/"+driver) != "" {
			names = append(names, regexp.QuoteMeta(set.Name))
		}
	}
	if names != nil {
		sig.names = regexp.MustCompile("^(" + strings.Join(names, "|") + ")$")
	}
	c := s.onNode(sig, node)
	if c.State == Absent && slices.ContainsFunc(model.ListOf[*storagev1.CSINode](s, ""), func(other *storagev1.CSINode) bool { return isRegistered(driver, other) }) {
		c.State = Unseen
	}
	return c
}

// hostPathIn is the first host path of a spec that ends so, or empty.
func hostPathIn(spec *v1.PodSpec, end string) string {
	for _, volume := range spec.Volumes {
		if volume.HostPath != nil && strings.HasSuffix(strings.TrimSuffix(volume.HostPath.Path, "/"), end) {
			return strings.TrimSuffix(volume.HostPath.Path, "/")
		}
	}
	return ""
}

// kubeletDirectoryOf is where a plugin that runs looks for its kubelet. It is empty for any other component.
func kubeletDirectoryOf(c Component) string {
	const registry = "/plugins_registry"
	if c.State != Running {
		return ""
	}
	return strings.TrimSuffix(hostPathIn(&c.Pod.Spec, registry), registry)
}
