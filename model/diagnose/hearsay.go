package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/whynode-tui/whynode/model"
)

func (in *causeSearch) last(matches func(model.Event) bool) *model.Event {
	for i, event := range slices.Backward(in.Events.Own) {
		// An earlier pod can have had the same name.
		if matches(event) && (event.At.IsZero() || !event.At.Before(in.Pod.CreationTimestamp.Time)) {
			return &in.Events.Own[i]
		}
	}
	return nil
}

func isAutoscaler(event model.Event) bool {
	return strings.Contains(event.Source, "autoscaler") || strings.Contains(event.Source, "karpenter")
}

func (in *causeSearch) autoscalerEvents() []string {
	if event := in.last(isAutoscaler); event != nil {
		return []string{fmt.Sprintf("%s says (%s): %s", event.Source, event.Reason, event.Message)}
	}
	return nil
}

// provisioningFailure is a clause, or empty.
func (in *causeSearch) provisioningFailure() string {
	for _, event := range slices.Backward(in.Events.OfClaims) {
		if event.Reason == "ProvisioningFailed" && len(in.UnboundClaims()) > 0 {
			return "provisioning a volume for its claim fails (" + strings.TrimSuffix(event.Message, ".") + ")"
		}
	}
	return ""
}
