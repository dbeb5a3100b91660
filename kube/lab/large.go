package lab

import (
	"crypto/sha256"
	_ "embed" // For the templates.
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	appsdefaults "k8s.io/kubernetes/pkg/apis/apps/v1"
	"sigs.k8s.io/yaml"

	"github.com/whynode-tui/whynode/model"
)

// The shape of a Large cluster.
const (
	PodsPerNode = 30
	// PendingWorkloads have PendingReplicas each, and no other pods. They are Pending for five different reasons in turn.
	PendingWorkloads = 50
	PendingReplicas  = 20
	replicasPerApp   = 25
)

//go:embed large.yaml
var largeTemplates []byte

// Large yields a cluster of several pools, with objects as heavy as a production cluster's. Each is new, so the caller may change it.
func Large(nodes int) iter.Seq[model.Object] {
	var templates struct {
		Node v1.Node
		Pod  v1.Pod
	}
	if err := yaml.UnmarshalStrict(largeTemplates, &templates); err != nil {
		panic(err)
	}
	return func(yield func(model.Object) bool) {
		more := true
		give := func(object model.Object) {
			kind, _ := model.KindOf(object)
			object.GetObjectKind().SetGroupVersionKind(kind.Type())
			object.SetCreationTimestamp(metav1.NewTime(Noon))
			object.SetUID(uidOf(kind.Type().Kind, object.GetName()))
			if kind == model.Pods || kind == model.Nodes {
				addManagedFields(object)
			}
			more = more && yield(object)
		}
		for team := range largeTeams {
			give(&v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("team-", team)}})
		}
		for n := range nodes {
			give(largeNode(&templates.Node, n))
		}
		apps := nodes * PodsPerNode / replicasPerApp
		for app := 0; app < apps+PendingWorkloads && more; app++ {
			pod := largePod(&templates.Pod, app, app-apps)
			replicas := replicasPerApp
			if app >= apps {
				replicas = PendingReplicas
			}
			deployment, set := ownersOf(pod, replicas)
			give(deployment)
			give(set)
			for i := range replicas {
				replica := pod.DeepCopy()
				replica.Name = fmt.Sprintf("%s%05d", pod.GenerateName, i)
				if app < apps {
					replica.Spec.NodeName = LargeNodeName((app*replicasPerApp + i) % nodes)
				} else {
					replica.Status = v1.PodStatus{Phase: v1.PodPending}
				}
				give(replica)
			}
		}
	}
}

const largeTeams = 40

// LargePending names the first pod of a Pending workload, counted from 0.
func LargePending(workload int) model.PodKey {
	return model.PodKey{Namespace: fmt.Sprint("team-", workload%largeTeams), Name: fmt.Sprintf("stuck-%d-%s-00000", workload, largeHash)}
}

// LargeNodeName is as a cloud would have it.
func LargeNodeName(n int) string {
	return fmt.Sprintf("ip-10-0-%d-%d.eu-west-1.compute.internal", n/250, n%250)
}

func uidOf(kind, name string) types.UID {
	sum := sha256.Sum256([]byte(kind + name))
	return types.UID(fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16]))
}

func largeNode(template *v1.Node, n int) *v1.Node {
	node := template.DeepCopy()
	pool := []string{"general", "general", "general", "general", "general", "memory", "memory", "spot", "spot", "batch"}[n%10]
	node.Name = LargeNodeName(n)
	node.Labels[v1.LabelHostname] = node.Name
	node.Labels[v1.LabelTopologyZone] = "eu-west-1" + string(rune('a'+n%3))
	node.Labels["pool"] = pool
	node.Status.Allocatable[v1.ResourceCPU] = *resource.NewMilliQuantity(int64(7910+n%4*4000), resource.DecimalSI)
	if pool == "batch" {
		node.Spec.Taints = []v1.Taint{{Key: "dedicated", Value: "batch", Effect: v1.TaintEffectNoSchedule}}
	}
	for i := range PodsPerNode {
		image := fmt.Sprint("registry.example.com/shop/app-", (n*7+i*13)%400)
		node.Status.Images = append(node.Status.Images, v1.ContainerImage{Names: []string{fmt.Sprintf("%s@sha256:%x", image, sha256.Sum256([]byte(image))), image + ":1.4.2"}, SizeBytes: 90 << 20})
	}
	return node
}

const largeHash = "7d9c5b6f48"

// largePod is of a running app if stuck is negative.
func largePod(template *v1.Pod, app, stuck int) *v1.Pod {
	pod, name := template.DeepCopy(), fmt.Sprint("app-", app)
	pod.Namespace = fmt.Sprint("team-", app%largeTeams)
	if stuck >= 0 {
		name = fmt.Sprint("stuck-", stuck)
		pod.Namespace = LargePending(stuck).Namespace
	}
	pod.GenerateName = name + "-" + largeHash + "-"
	pod.Labels["app"] = name
	pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey] = largeHash
	pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "apps/v1", Kind: "ReplicaSet", Name: name + "-" + largeHash, UID: uidOf("ReplicaSet", name+"-"+largeHash), Controller: new(true)}}
	main := &pod.Spec.Containers[0]
	own := &metav1.LabelSelector{MatchLabels: map[string]string{"app": name}}
	main.Image = fmt.Sprintf("registry.example.com/shop/app-%d:1.4.2", app%400)
	for i := range 14 {
		main.Env = append(main.Env, v1.EnvVar{Name: fmt.Sprint("SETTING_NUMBER_", i), Value: fmt.Sprintf("https://%s.internal.example.com/%d", name, i)})
	}
	apart := func(key string, from *metav1.LabelSelector) *v1.Affinity {
		return &v1.Affinity{PodAntiAffinity: &v1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []v1.PodAffinityTerm{{TopologyKey: key, LabelSelector: from}}}}
	}
	spread := []v1.TopologySpreadConstraint{{MaxSkew: 1, TopologyKey: v1.LabelTopologyZone, WhenUnsatisfiable: v1.DoNotSchedule, LabelSelector: own}}
	switch {
	case stuck < 0 && app%50 == 0:
		pod.Spec.Affinity = apart(v1.LabelHostname, own)
	case stuck < 0 && app%5 == 1:
		pod.Spec.TopologySpreadConstraints = spread
	case stuck < 0:
	case stuck%5 == 0:
		pod.Spec.NodeSelector = map[string]string{"pool": "batch"}
	case stuck%5 == 1:
		pod.Spec.NodeSelector = map[string]string{"pool": "memroy"}
	case stuck%5 == 2:
		main.Resources.Requests[v1.ResourceCPU] = resource.MustParse("19")
	case stuck%5 == 3:
		pod.Spec.Affinity = apart(v1.LabelTopologyZone, &metav1.LabelSelector{MatchLabels: map[string]string{"tier": "backend"}})
	default:
		spread[0].TopologyKey = "topology.kubernetes.io/zones"
		pod.Spec.TopologySpreadConstraints = spread
	}
	return pod
}

func ownersOf(pod *v1.Pod, replicas int) (*appsv1.Deployment, *appsv1.ReplicaSet) {
	name, count := pod.Labels["app"], new(int32(replicas))
	template := func() v1.PodTemplateSpec {
		return v1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: maps.Clone(pod.Labels)}, Spec: *pod.Spec.DeepCopy()}
	}
	d := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: name}}
	d.Spec = appsv1.DeploymentSpec{Replicas: count, Template: template(), Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": name}}}
	delete(d.Spec.Template.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
	appsdefaults.SetDefaults_Deployment(d)
	set := &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: name + "-" + largeHash}, Status: appsv1.ReplicaSetStatus{Replicas: *count}}
	set.OwnerReferences = []metav1.OwnerReference{{APIVersion: "apps/v1", Kind: "Deployment", Name: name, UID: uidOf("Deployment", name), Controller: new(true)}}
	set.Spec = appsv1.ReplicaSetSpec{Replicas: count, Template: template(), Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": name, appsv1.DefaultDeploymentUniqueLabelKey: largeHash}}}
	return d, set
}

// managedFields is about as long as the entries of a controller and a kubelet together.
var managedFields = sync.OnceValue(func() []byte {
	fields := map[string]struct{}{}
	for i := range 110 {
		fields[fmt.Sprint("f:someFieldOfTheObject", i)] = struct{}{}
	}
	written, _ := json.Marshal(map[string]map[string]struct{}{"f:spec": fields})
	return written
})

func addManagedFields(object model.Object) {
	object.SetManagedFields([]metav1.ManagedFieldsEntry{{
		Manager: "kube-controller-manager", Operation: metav1.ManagedFieldsOperationUpdate, APIVersion: "v1", FieldsType: "FieldsV1", FieldsV1: metav1.NewFieldsV1(string(managedFields())),
	}})
}
