package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/whynode-tui/whynode/model"
)

// Hearsay is the events about a pod.
type Hearsay struct {
	Remarks []model.Remark
	// OfClaims are those about its unbound claims.
	OfClaims []model.Remark
	// Problem says why they could not be fetched.
	Problem string
}

func (in *inquest) last(matches func(model.Remark) bool) *model.Remark {
	for i, remark := range slices.Backward(in.Remarks) {
		// An earlier pod can have had the same name.
		if matches(remark) && (remark.At.IsZero() || !remark.At.Before(in.Pod.CreationTimestamp.Time)) {
			return &in.Remarks[i]
		}
	}
	return nil
}

func isAutoscaler(remark model.Remark) bool {
	return strings.Contains(remark.Source, "autoscaler") || strings.Contains(remark.Source, "karpenter")
}

func (in *inquest) autoscalerRemarks() []string {
	if remark := in.last(isAutoscaler); remark != nil {
		return []string{fmt.Sprintf("%s says (%s): %s", remark.Source, remark.Reason, remark.Message)}
	}
	return nil
}

// provisioningFailure is a clause, or empty.
func (in *inquest) provisioningFailure() string {
	for _, remark := range slices.Backward(in.OfClaims) {
		if remark.Reason == "ProvisioningFailed" && len(in.UnboundClaims()) > 0 {
			return "provisioning a volume for its claim fails (" + strings.TrimSuffix(remark.Message, ".") + ")"
		}
	}
	return ""
}
