package lint

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/klog/v2"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/workload"
)

// site is the cluster, with what all subjects look up in it.
type site struct {
	*model.Cluster
	objects model.Objects
	members map[model.Workload][]*v1.Pod
	// values has those of each node label, and taints the nodes with each taint.
	values  map[string]sets.Set[string]
	taints  map[v1.Taint][]*model.Node
	reaches map[string]*reach
}

func newSite(cluster *model.Cluster, objects model.Objects) *site {
	s := &site{cluster, objects, workload.Members(cluster), map[string]sets.Set[string]{}, map[v1.Taint][]*model.Node{}, map[string]*reach{}}
	for _, node := range cluster.Nodes {
		for key, value := range node.Labels {
			if s.values[key] == nil {
				s.values[key] = sets.New[string]()
			}
			s.values[key].Insert(value)
		}
		for _, taint := range node.Spec.Taints {
			taint.TimeAdded = nil
			s.taints[taint] = append(s.taints[taint], node)
		}
	}
	return s
}

func (site *site) allTaints() []v1.Taint {
	return slices.SortedFunc(maps.Keys(site.taints), func(a, b v1.Taint) int { return cmp.Compare(a.ToString(), b.ToString()) })
}

// subject is one workload.
type subject struct {
	*site
	workload.Owner
	// pod is one that it would make now, and placed those of its pods that have a node.
	pod      *v1.Pod
	placed   []*v1.Pod
	replicas int
	reached  *reach
}

// subjects leaves out static pods, and the workloads that want no pods.
func (site *site) subjects(wanted func(model.Workload) bool) (subjects []*subject) {
	owners := map[model.Workload]*workload.Owner{}
	for _, kind := range []model.Kind{model.Deployments, model.StatefulSets, model.DaemonSets, model.CronJobs, model.ReplicaSets} {
		for _, object := range site.objects.List(kind, "") {
			if w := model.Identify(object); wanted(w) && (kind != model.ReplicaSets || metav1.GetControllerOfNoCopy(object) == nil) {
				owners[w] = &workload.Owner{Workload: w, Object: object}
			}
		}
	}
	for w, pods := range site.members {
		if owners[w] == nil && wanted(w) && !model.IsStatic(pods[0]) {
			owners[w] = workload.OwnerOf(site.objects, workload.Newest(pods))
		}
	}
	for _, w := range slices.SortedFunc(maps.Keys(owners), model.Workload.Compare) {
		if job, is := owners[w].Object.(*batchv1.Job); is {
			if parent := metav1.GetControllerOfNoCopy(job); parent != nil && owners[model.Workload{Kind: parent.Kind, Namespace: w.Namespace, Name: parent.Name}] != nil {
				continue
			}
		}
		if s := site.newSubject(owners[w]); s.replicas > 0 || s.Kind == "DaemonSet" {
			subjects = append(subjects, s)
		}
	}
	return subjects
}

func (site *site) newSubject(owner *workload.Owner) *subject {
	s := &subject{site: site, Owner: *owner, replicas: site.replicasOf(owner.Workload)}
	s.placed = slices.DeleteFunc(slices.Clone(site.members[s.Workload]), func(pod *v1.Pod) bool { return pod.Spec.NodeName == "" || pod.DeletionTimestamp != nil })
	if s.pod = workload.FromTemplate(s.Object, "current"); s.pod == nil {
		s.pod = workload.Newest(site.members[s.Workload])
	} else if s.Kind != "Pod" && !s.Guessed && s.pod.Spec.RuntimeClassName != nil { // Of all admission, only this bears on the rules.
		if admitted, err := admit.Pod.Create(s.pod, admit.PoliciesIn(site.objects, s.Namespace)); err == nil {
			s.pod = admitted.(*v1.Pod)
		}
	}
	return s
}

// replicasOf counts the pods of a workload whose object does not say.
func (site *site) replicasOf(w model.Workload) int {
	if kind, known := model.KindNamed(w.Kind); known {
		if stated := workload.Replicas(site.objects.Get(kind, w.Namespace, w.Name)); stated != nil {
			return int(*stated)
		}
	}
	return len(slices.DeleteFunc(slices.Clone(site.members[w]), func(pod *v1.Pod) bool { return pod.DeletionTimestamp != nil }))
}

func those(nodes []*model.Node, wanted func(*model.Node) bool) (found []*model.Node) {
	for _, node := range nodes {
		if wanted(node) {
			found = append(found, node)
		}
	}
	return found
}

func listNodes(nodes []*model.Node) string {
	return model.List(model.Map(nodes, (*model.Node).GetName), 3)
}

func covers(toleration v1.Toleration, taint v1.Taint) bool {
	return toleration.ToleratesTaint(klog.Logger{}, &taint, true)
}

func (s *subject) tolerates(taint v1.Taint) bool {
	return slices.ContainsFunc(s.pod.Spec.Tolerations, func(t v1.Toleration) bool { return covers(t, taint) })
}

// barredBy is a taint that keeps the pod off a node, or nil. One that the node is kept for goes before one that will pass.
func (s *subject) barredBy(node *model.Node) (bar *v1.Taint) {
	for i, taint := range node.Spec.Taints {
		if taint.Effect != v1.TaintEffectPreferNoSchedule && !s.tolerates(taint) && (bar == nil || diagnose.IsPassing(bar.Key)) {
			bar = &node.Spec.Taints[i]
		}
	}
	return bar
}

// isSystem reports whether a workload is of the sort that is written to run on any cluster, and so names much that this one lacks.
func (s *subject) isSystem() bool {
	return s.Kind == "DaemonSet" || strings.HasSuffix(s.Namespace, "-system") || strings.HasPrefix(s.pod.Spec.PriorityClassName, "system-") ||
		slices.ContainsFunc(s.pod.Spec.Tolerations, func(t v1.Toleration) bool { return t.Key == criticalAddons })
}

// domains counts the nodes in each value of a label.
func domains(nodes []*model.Node, key string) map[string]int {
	counts := map[string]int{}
	for _, node := range nodes {
		if value, has := node.Labels[key]; has {
			counts[value]++
		}
	}
	return counts
}

// selectsItself reports whether a selector of pods holds the subject's own.
func (s *subject) selectsItself(selector *metav1.LabelSelector) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return err == nil && parsed.Matches(labels.Set(s.pod.Labels))
}

// reach is the nodes that a pod's labels allow, and those of them whose taints do too.
type reach struct {
	selected, usable []*model.Node
	divisions        map[string]division
}

// reach is worked out once for all workloads that ask for the same, which is most of them.
func (s *subject) reach() *reach {
	if s.reached != nil {
		return s.reached
	}
	asked := v1.PodSpec{NodeSelector: s.pod.Spec.NodeSelector, Tolerations: s.pod.Spec.Tolerations}
	if affinity := s.pod.Spec.Affinity; affinity != nil {
		asked.Affinity = &v1.Affinity{NodeAffinity: affinity.NodeAffinity}
	}
	key, _ := asked.Marshal() // API types always can be.
	if s.reached = s.reaches[string(key)]; s.reached == nil {
		required := nodeaffinity.GetRequiredNodeAffinity(s.pod)
		selected := those(s.Nodes, func(node *model.Node) bool {
			matches, _ := required.Match(node.Node)
			return matches
		})
		s.reached = &reach{selected, those(selected, func(node *model.Node) bool { return s.barredBy(node) == nil }), map[string]division{}}
		s.reaches[string(key)] = s.reached
	}
	return s.reached
}

func (s *subject) selected() []*model.Node { return s.reach().selected }
func (s *subject) usable() []*model.Node   { return s.reach().usable }
