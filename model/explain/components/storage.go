package components

import (
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// NodePluginOf is the part of a CSI driver that runs on each node. Most keep their socket in a directory that is named after the driver.
func NodePluginOf(driver string) *Component {
	c := NamedAfter("the node plugin of "+driver, driver, "csi", "node")
	c.PerNode = true
	c.refersTo = func(spec *v1.PodSpec) bool { return HostPathIn(spec, "/plugins/"+driver) != "" }
	return c
}

// ProvisionerOf is the controller that makes a driver's volumes. A CSI driver's runs its node plugin's image beside Kubernetes' csi-provisioner.
func ProvisionerOf(driver string, daemons []*appsv1.DaemonSet) *Component {
	c := NamedAfter("the provisioner of "+driver, model.ShortKey(driver), "controller", "provisioner", "ctrl")
	if known := model.First(table, func(c *Component) bool { return slices.Contains(c.Provisions, driver) }); known != nil {
		c.Images, c.Names, c.Words = known.Images, known.Names, known.Words
	}
	var images []string
	for _, set := range model.Filter(daemons, func(set *appsv1.DaemonSet) bool { return NodePluginOf(driver).refersTo(&set.Spec.Template.Spec) }) {
		images = append(images, model.Map(set.Spec.Template.Spec.Containers, func(c v1.Container) string { return repositoryOf(c.Image) })...)
	}
	images = slices.DeleteFunc(images, sidecarImage.MatchString)
	c.refersTo = func(spec *v1.PodSpec) bool {
		return hasImage(spec, "csi-provisioner") && slices.ContainsFunc(images, func(image string) bool { return hasImage(spec, image) })
	}
	return c
}

// sidecarImage matches those of kubernetes-csi that any driver's node plugin has.
var sidecarImage = regexp.MustCompile(`(livenessprobe|node-driver-registrar|csi-provisioner)$`)

// HostPathIn is the first host path of a spec that ends so, or empty.
func HostPathIn(spec *v1.PodSpec, end string) string {
	for _, volume := range spec.Volumes {
		if volume.HostPath != nil && strings.HasSuffix(strings.TrimSuffix(volume.HostPath.Path, "/"), end) {
			return strings.TrimSuffix(volume.HostPath.Path, "/")
		}
	}
	return ""
}
