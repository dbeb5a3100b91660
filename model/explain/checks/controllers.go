package checks

import (
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/checks/queue"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/workload"
)

// The codes for a workload whose controller asks for no pod.
var (
	jobSuspended     = finding.Declare(finding.NeverCreated, "job-suspended", "the Job is suspended, and no queue says why")
	controllerSilent = finding.Declare(finding.NeverCreated, "controller-silent", "its controller has made no pod, and reports no error")
)

// heldBack is for a workload without pods, of which the API server has refused none. It is nil if that is as it should be.
func (p *Pass) heldBack() *model.Finding {
	object := p.owner.Object
	job, isJob := object.(*batchv1.Job)
	switch {
	case object == nil || object.GetDeletionTimestamp() != nil || len(p.Cluster.PodsOf(p.owner.Workload)) > 0:
		return nil
	case isJob && ptr.Deref(job.Spec.Suspend, false):
		return p.whySuspended(job)
	case !isJob && !p.owner.RollsOut() || !p.seesAllPods():
		return nil
	case p.Cluster.MissingPodsOf(p.owner.Workload).Missing > 0, p.owner.Kind == "Deployment" && ptr.Deref(workload.Replicas(object), 1) > 0:
		return p.whyUnattended()
	default:
		return nil
	}
}

func (p *Pass) whySuspended(job *batchv1.Job) *model.Finding {
	f := queue.HoldingJob(queue.Input{Objects: p, Cluster: p.Cluster, Now: p.Now()}, job)
	kueue := p.healthOf(components.Kueue, nil)
	if f == nil {
		f = &model.Finding{
			Code: jobSuspended, Label: "suspended", Headline: "The Job is suspended", Because: "The Job is suspended, so it makes no pods",
			Remedies: []model.Remedy{finding.Look("see who suspended it, and whether a queue is to resume it", "get", p.owner.Ref(), "-n", job.Namespace, "-o", "yaml", "--show-managed-fields")},
		}
		if model.IsQueued(job) {
			kueue.hasFailedAt(f, ". It names a queue, so Kueue should admit it")
		}
	} else if f.Code == queue.GateNotLifted || kueue.isBroken() {
		f.Advice, f.Outlook = model.Act, model.Outlook{}
		kueue.isWhy(f, ". Kueue ")
	}
	return f
}

func (p *Pass) whyUnattended() *model.Finding {
	object := p.owner.Object
	f := &model.Finding{
		Code: controllerSilent, Label: "no pods made", Headline: "Its controller has made no pod, and reports no error",
		Because:  "It has no pods, and its controller reports no error, though events last only an hour",
		Remedies: []model.Remedy{finding.Describe("read its conditions, and the log of kube-controller-manager; any change to it makes the controller try again", object)},
	}
	lease := model.Find[*coordinationv1.Lease](p, metav1.NamespaceSystem, "kube-controller-manager")
	switch d, isDeployment := object.(*appsv1.Deployment); {
	case lease != nil && lease.Spec.RenewTime != nil && !p.within(p.allowing(maxUnanswered), lease.Spec.RenewTime.Time) && !p.Cluster.Connection.Stale():
		renewed := "was last renewed" + p.ago(lease.Spec.RenewTime.Time)
		f.Headline, f.Root = "kube-controller-manager has stopped", finding.PathOf(lease)
		f.Because = "It has no pods, since no controller is at work: the lease of kube-controller-manager " + renewed
		f.Evidence = []model.Evidence{finding.Seen(lease, "it %s", renewed)}
		f.Remedies = []model.Remedy{finding.Look("check the control plane, or tell whoever runs it", "get", "pods,leases", "-n", metav1.NamespaceSystem)}
	case isDeployment && d.Spec.Paused:
		f.Headline, f.Because = "Its rollout is paused", "It has no pods, and its rollout is paused"
		f.Remedies = []model.Remedy{finding.Describe("see why it was paused, before you resume it", object)}
	case p.isYoung(maxUnanswered, object.GetCreationTimestamp().Time):
		f.Advice, f.Outlook = model.Wait, model.WaitSince("it has only just been created; act if that lasts over a minute.")
	}
	return f
}
