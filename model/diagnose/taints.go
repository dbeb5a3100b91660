package diagnose

import (
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of the causes that come of taints.
const (
	TaintNotTolerated model.Code = "taint-not-tolerated"
	NodesOutOfService model.Code = "nodes-out-of-service"
)

func taintCause(r evidence.UntoleratedTaint) model.Cause {
	if model.IsConditionTaint(r.Taint.Key) { // A toleration is not what is missing.
		return NodesOutOfService
	}
	return Rejected{TaintNotTolerated, r}
}
