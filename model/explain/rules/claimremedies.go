package rules

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

func (c *UnusableClaim) fallback(code model.Code, objects model.Objects, namespace string) model.Remedy {
	switch standIn, _ := c.standIn(objects); {
	case code == volumeInUse:
		return finding.Look("stop the pod that has the volume, or give this one a claim of its own", "describe", "pvc", "-n", namespace)
	case c.Name == "":
		return finding.Look("check the device claims, and that their driver publishes its devices", "get", "resourceclaims,deviceclasses,resourceslices", "-n", namespace)
	case c.Object == nil:
		return finding.Look("create the claim "+c.Name+" in "+namespace+", or correct its name in the pod", "get", "pvc", "-n", namespace)
	case code == claimUnusable:
		return finding.Describe("find out what has happened to the claim "+c.Name+", before its data is lost", c.Object)
	case standIn != nil && c.Volumes == nil:
		return copyClass(standIn, c.ClassName())
	case c.Class == nil && c.Volumes == nil:
		return finding.Run("provide a storage class for the claim "+c.Name+", or recreate it with one that exists", "loses nothing, since the claim has no volume yet", "get", "storageclasses")
	case c.IsUnbound() && !model.Provisions(c.Class):
		return finding.Look("create a volume that suits the claim "+c.Name, "describe", "pvc", c.Name, "-n", namespace)
	default:
		return finding.Describe("see why the claim "+c.Name+" gets no volume, and provide the storage", c.Object)
	}
}

// standIn is the class to use for one that does not exist: that of which its name is a typo, or else the default. It may be nil.
func (c Claim) standIn(objects model.Objects) (class *storagev1.StorageClass, isTypo bool) {
	if !c.IsUnbound() || c.Class != nil || c.ClassName() == "" {
		return nil, false
	}
	if meant := prose.Intended(c.ClassName(), model.Map(objects.List(model.StorageClasses, ""), model.Object.GetName)); meant != "" {
		return model.Find[*storagev1.StorageClass](objects, "", meant), true
	}
	// A default class is mostly one of disks, which several nodes cannot share.
	if modes := c.Object.Spec.AccessModes; slices.Contains(modes, v1.ReadWriteMany) || slices.Contains(modes, v1.ReadOnlyMany) {
		return nil, false
	}
	return workload.DefaultClass(objects), false
}

// copyClass leaves out the original's metadata, so that the copy is not the default too.
func copyClass(original *storagev1.StorageClass, name string) model.Remedy {
	rename := fmt.Sprintf(`[{"op":"replace","path":"/metadata","value":{"name":%q}}]`, name)
	remedy := finding.Run(fmt.Sprintf("create the class %s as a copy of %s", name, original.Name),
		fmt.Sprintf("gives the storage of %s to every claim that asks for %s", original.Name, name), "get", "storageclass/"+original.Name, "-o", "json")
	remedy.Then = []model.NextCommand{
		{Joint: model.Piped, Words: []string{"patch", "--local", "-f", "-", "-o", "json", "--type=json", "-p", rename}},
		{Joint: model.Piped, Words: []string{"create", "-f", "-"}},
	}
	return remedy
}

func (ClaimProblem) remedies(in *pass, _ *model.Verdict, _ Demand) (remedies []model.Remedy) {
	for _, c := range ClaimsOf(in.Objects, in.Pod) {
		switch {
		case c.Object == nil && c.Ephemeral:
		case c.Object == nil:
			remedies = append(remedies, in.correctClaimName(c.Name)...)
		case c.IsUnbound() && c.Object.Spec.StorageClassName == nil:
			remedies = append(remedies, in.giveClass(c)...)
		default:
			remedies = append(remedies, in.changeClass(c)...)
		}
	}
	return remedies
}

// isMadeWithPod is true of a StatefulSet's claim. Its controller would make that again at once, with the old class.
func (in *pass) isMadeWithPod(claim string) bool {
	return model.WorkloadOf(in.Pod).Kind == "StatefulSet" && strings.HasSuffix(claim, "-"+in.Pod.Name)
}

func volumeOfClaim(spec *v1.PodSpec, claim string) int {
	return slices.IndexFunc(spec.Volumes, func(v v1.Volume) bool {
		return v.PersistentVolumeClaim != nil && v.PersistentVolumeClaim.ClaimName == claim
	})
}

// isAnothers reports whether another workload mounts a claim, or would if it had a pod.
func (in *pass) isAnothers(claim string) bool {
	own := model.WorkloadOf(in.Pod)
	for _, kind := range []model.Kind{model.Pods, model.Deployments, model.StatefulSets, model.DaemonSets, model.Jobs, model.CronJobs} {
		for _, object := range in.Objects.List(kind, in.Pod.Namespace) {
			user := model.AsWorkload(object)
			if pod, is := object.(*v1.Pod); is {
				user = model.WorkloadOf(pod)
			}
			madeIt := kind == model.StatefulSets && strings.Contains(claim, "-"+user.Name+"-")
			if user != own && (madeIt || volumeOfClaim(model.SpecOf(object), claim) >= 0) {
				return true
			}
		}
	}
	return false
}

// correctClaimName offers no claim of another workload's, since the pod could then write over its data.
func (in *pass) correctClaimName(written string) []model.Remedy {
	meant := prose.Intended(written, model.Map(in.Objects.List(model.VolumeClaims, in.Pod.Namespace), model.Object.GetName))
	if meant == "" || in.isMadeWithPod(written) || in.isAnothers(meant) {
		return nil
	}
	return []model.Remedy{{
		Summary: fmt.Sprintf("mount the claim %s in place of %s", meant, written), Cost: harmlessIfMeant, Impact: correctsTypo, About: written,
		EditSpec: func(spec *v1.PodSpec) bool {
			i := volumeOfClaim(spec, written)
			if i >= 0 {
				spec.Volumes[i].PersistentVolumeClaim.ClaimName = meant
			}
			return i >= 0
		},
	}}
}

// giveClass is for a claim that has none. Only a class that binds after scheduling can be proven.
func (in *pass) giveClass(c Claim) []model.Remedy {
	return model.Map(model.ListOf[*storagev1.StorageClass](in.Objects, ""), func(class *storagev1.StorageClass) model.Remedy {
		return model.Remedy{
			Summary: fmt.Sprintf("give claim %s the class %s", c.Name, class.Name), Cost: "cannot be changed again", Impact: setsClass, About: c.Name + " " + class.Name,
			Kubectl: []string{"patch", "pvc/" + c.Name, "-n", in.Pod.Namespace, "-p", fmt.Sprintf(`{"spec":{"storageClassName":%q}}`, class.Name)},
		}
	})
}

// changeClass is for a claim whose class does not exist. That field cannot change, so the claim is made again.
func (in *pass) changeClass(c Claim) []model.Remedy {
	class, isTypo := c.standIn(in.Objects)
	if class == nil || in.isMadeWithPod(c.Name) || len(c.Object.OwnerReferences) > 0 || c.ClassName() != *c.Object.Spec.StorageClassName {
		return nil
	}
	cost := "gives it the default class, which may lack what " + c.ClassName() + " was meant to offer"
	if isTypo {
		cost = harmlessIfMeant
	}
	return []model.Remedy{{
		Summary: fmt.Sprintf("recreate the empty claim %s with the class %s", c.Name, class.Name), Cost: cost, Impact: setsClass, About: c.Name + " " + class.Name,
		Target: c.Object, Edit: func(claim model.Object) { claim.(*v1.PersistentVolumeClaim).Spec.StorageClassName = &class.Name },
	}}
}
