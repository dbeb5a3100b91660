package checks

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var imagePullDenied = finding.Declare(finding.OnItsNode, "image-pull-denied", "the registry wants a login for its image, or denies access; some say so of a repository that does not exist")

// registryDenies says nothing of which imagePullSecrets the pod has, since trim drops them.
var registryDenies = &Check{When: Starting | Started, Stage: OwnSpec, Overrules: []*Check{wrongPlatform}, Run: func(p *Pass) *model.Finding {
	for _, status := range slices.Concat(p.Pod.Status.InitContainerStatuses, p.Pod.Status.ContainerStatuses) {
		container, waiting := model.ContainerNamed(&p.Pod.Spec, status.Name), status.State.Waiting
		if container == nil || waiting == nil || waiting.Reason != "ErrImagePull" && waiting.Reason != "ImagePullBackOff" {
			continue
		}
		said, evidence := p.lastPullError(container, waiting)
		if !components.PullDenied.In(said) || components.PullNeedsNoLogin.In(said) {
			continue
		}
		return &model.Finding{
			Code: imagePullDenied, Label: "pull denied", Headline: "The registry denies access to its image", IsPodsOwn: true,
			Because: fmt.Sprintf("The registry denies the pull of %s for its container %s (%s). A login may be missing or refused, or the repository may not exist",
				container.Image, container.Name, denialIn(said)),
			Evidence: []model.Evidence{evidence},
			Remedies: []model.Remedy{finding.Look("check the image's name, and that the pod's imagePullSecrets name a Secret in its namespace with a login for that registry",
				"get", "pod", p.Pod.Name, "-n", p.Pod.Namespace, "-o", "jsonpath={.spec.imagePullSecrets}")},
		}
	}
	return nil
}}

// lastPullError is the container's own message. If that only says that the kubelet backs off, it is the latest failed pull of the same image.
func (p *Pass) lastPullError(container *v1.Container, waiting *v1.ContainerStateWaiting) (string, model.Evidence) {
	hasError := waiting.Message != "" && (waiting.Reason == "ErrImagePull" || strings.Contains(waiting.Message, `": `))
	event := model.LastEvent(p.events(), func(event model.Event) bool {
		isAbout := func(image string) bool {
			return strings.HasPrefix(event.Message, fmt.Sprintf("Failed to pull image %q", image))
		}
		return isAbout(container.Image) || isAbout(container.Image+":latest")
	})
	if !hasError && event != nil {
		return event.Message, finding.SeenInEvent(p.Pod, *event)
	}
	return waiting.Message, finding.Seen(p.Pod, "its container %s waits with %s: %s", container.Name, waiting.Reason, prose.Quoted(waiting.Message))
}

// denialIn leaves out what the kubelet and the runtime put before the registry's words.
func denialIn(message string) string {
	parts := strings.Split(message, ": ")
	first := max(0, slices.IndexFunc(parts, components.PullDenied.In))
	return prose.Excerpt(strings.Join(parts[first:], ": "))
}
