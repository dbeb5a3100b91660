package rootcause

import (
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// SourceNotReady is the code for a claim that is to be a copy of a snapshot or a claim that cannot be copied.
const SourceNotReady model.Code = "claim-source-not-ready"

// UnreadySource is such a claim's dataSource.
type UnreadySource struct {
	model.Code
	Claim  evidence.Claim
	Source model.ObjectRef
	Exists bool
	// Error and Class are a snapshot's. Either may be empty.
	Error, Class string
}

func (s *search) sourceNotReady() model.Cause {
	for _, c := range s.claims() {
		if c.Object == nil || c.VolumeName() != "" || c.Object.Spec.DataSource == nil || s.age(c.Object.CreationTimestamp.Time) < diagnose.Provisioning {
			continue
		}
		ref := model.ObjectRef{Kind: c.Object.Spec.DataSource.Kind, Namespace: s.Pod.Namespace, Name: c.Object.Spec.DataSource.Name}
		kind := ref.Key().Kind
		if kind != model.VolumeSnapshots && kind != model.VolumeClaims || !s.Cluster.Access.Covers(kind, ref.Namespace) {
			continue
		}
		source := UnreadySource{Code: SourceNotReady, Claim: c, Source: ref, Exists: true}
		isReady := false
		switch object := s.Get(kind, ref.Namespace, ref.Name).(type) {
		case *unstructured.Unstructured: // A field that is missing, or of another type, counts as empty.
			isReady, _, _ = unstructured.NestedBool(object.Object, "status", "readyToUse")
			source.Error, _, _ = unstructured.NestedString(object.Object, "status", "error", "message")
			source.Class, _, _ = unstructured.NestedString(object.Object, "spec", "volumeSnapshotClassName")
		case *v1.PersistentVolumeClaim:
			isReady = object.Spec.VolumeName != ""
		default:
			source.Exists = false
		}
		if !isReady {
			return source
		}
	}
	return nil
}

func (u UnreadySource) steps() []Step {
	name := "the " + u.Source.Kind + " " + u.Source.Name
	kind := model.ShortKind(u.Source.Kind)
	if !u.Exists {
		return []Step{look("restore "+name+", or recreate the claim "+u.Claim.Name+" from one that exists", "get", kind, "-n", u.Source.Namespace)}
	}
	return []Step{look("mend what keeps "+name+" from being ready", "describe", u.Source.Ref(), "-n", u.Source.Namespace)}
}

func (UnreadySource) suffices() bool { return true }
