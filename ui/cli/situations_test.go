package cli

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	storagehelpers "k8s.io/component-helpers/storage/volume"

	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

var record = flag.String("record", "", "have the real scheduler answer the cases whose names match, and rewrite their files")

const (
	workloadKinds = "deployments,statefulsets,daemonsets,replicasets,jobs"
	otherKinds    = "pods,nodes,pdb,pvc,pv,storageclasses,resourceclaims,resourceslices,deviceclasses"
)

func situations(t *testing.T) []string {
	paths, err := filepath.Glob("testdata/cases/*/situation.sh")
	lab.Must(t, err)
	return model.Map(paths, filepath.Dir)
}

// setUp runs a situation's script on an empty cluster. It lets the cluster settle at each "# then" and "# decide", and calls beforeDecision at the latter.
func (s *site) setUp(dir string, beforeDecision func()) {
	s.empty()
	s.isSubject = func(pod *v1.Pod) bool { return pod.Labels["app"] == "web" }
	script, err := os.ReadFile(filepath.Join(dir, "situation.sh"))
	if errors.Is(err, fs.ErrNotExist) {
		s.restore(dir)
		return
	}
	lab.Must(s.t, err)
	for part := range strings.SplitSeq(string(script), "\n# then\n") {
		part, last, decides := strings.Cut(part, "\n# decide\n")
		s.Shell(part)
		s.settle()
		if decides {
			beforeDecision()
			s.Shell(last)
		}
	}
}

// subjects are the pods that a situation is about, the most urgent first.
func (s *site) subjects() (pods []*v1.Pod) {
	for _, pod := range s.pods() {
		if s.isSubject(&pod) && pod.DeletionTimestamp == nil {
			pods = append(pods, &pod)
		}
	}
	slices.SortFunc(pods, model.ByStageThenAge)
	return pods
}

func TestRecordCases(t *testing.T) {
	if *record == "" {
		t.Skip("only with -record")
	}
	s := newSite(t)
	for _, dir := range situations(t) {
		if !regexp.MustCompile(*record).MatchString(dir) {
			continue
		}
		t.Log(dir)
		s.setUp(dir, s.scheduler.Stop)
		s.scheduler.Stop()
		labels := readExpectation(t, dir)
		lab.Eventually(t, func() error {
			if pods := s.subjects(); len(pods) == 0 || pods[0].Spec.NodeName != "" {
				return errors.New("no pod of app=web is Pending")
			}
			return nil
		})
		pod := s.subjects()[0]
		lab.Must(t, os.WriteFile(filepath.Join(dir, "cluster.yaml"), []byte(s.Kubectl("", "get", workloadKinds+","+otherKinds, "-A", "-o", "yaml")), 0o600))
		want := expectation{Kubernetes: "v1.37.2", Pod: model.KeyOf(pod).String(), About: labels.About, Mention: labels.Mention, Advice: labels.Advice, Fix: labels.Fix}
		s.HoldKubelets(func() { s.answer(pod, &want) })
		content, err := json.MarshalIndent(want, "", " ")
		lab.Must(t, err)
		lab.Must(t, os.WriteFile(filepath.Join(dir, "expected.json"), append(content, '\n'), 0o600))
	}
}

func (s *site) answer(pod *v1.Pod, want *expectation) {
	s.scheduler = s.StartScheduler()
	if len(pod.Spec.SchedulingGates) > 0 { // The scheduler never tries it.
		want.Message = model.ConditionOf(pod, v1.PodScheduled).Message
		return
	}
	attempt := s.scheduler.FirstAttempt(model.KeyOf(pod), func() {})
	want.Schedulable, want.Message, want.Feasible = attempt.Node != "", attempt.Message, slices.Sorted(maps.Keys(attempt.Scores))
	if want.Schedulable && want.Feasible == nil {
		want.Feasible = []string{attempt.Node}
	}
	want.Scores = attempt.Scores
	time.Sleep(time.Second) // Victims are deleted in the background, and nothing says when there are no more.
	for _, other := range s.pods() {
		if other.UID == pod.UID && !want.Schedulable {
			want.Nominated = other.Status.NominatedNodeName
		} else if model.DisruptionOf(&other) == model.ByPreemption {
			want.Victims = append(want.Victims, model.KeyOf(&other).String())
		}
	}
}

// moreNodes matches the summary of a fix that no command carries out in full.
var moreNodes = regexp.MustCompile(`(?i)add (\d+) nodes? like ([\w.-]+)`)

// TestEveryFixWorksAsPrinted sets a situation up afresh for each of its fixes.
func TestEveryFixWorksAsPrinted(t *testing.T) {
	lab.SkipIfShort(t)
	paths, err := filepath.Glob("testdata/cases/*/cluster.yaml")
	lab.Must(t, err)
	fixable := model.Filter(model.Map(paths, filepath.Dir), func(dir string) bool {
		return run(t, "", "explain", readExpectation(t, dir).Pod, "--from", filepath.Join(dir, "cluster.yaml"), "-o", "json").pods(t)[0].proven() != nil
	})
	if fixable == nil {
		t.Error("no case has a proven fix")
	}
	onSites(t, 3, fixable, func(s *site, dir string) {
		for number, count := 0, 1; number < count; number++ { // prove fails if the fix is not offered.
			count = s.prove(dir, number, s.live)
		}
		if slices.Contains([]string{"toleration-wrong-effect", "job-needs-recreating", "statefulset-misspelt-label"}, filepath.Base(dir)) {
			s.prove(dir, 0, s.podsOnly)
		}
	})
}

func (s *site) live() []string { return []string{"--kubeconfig", s.Kubeconfig(lab.Operator)} }

// podsOnly saves the cluster without its workloads, so that their templates have to be worked back from the pod.
func (s *site) podsOnly() []string {
	return []string{"--from", saved(s.t, s.Kubectl("", "get", otherKinds, "-A", "-o", "yaml"))}
}

// prove carries out one of a situation's fixes, and returns how many it has.
func (s *site) prove(dir string, number int, source func() []string) (fixes int) {
	s.setUp(dir, func() {})
	s.settle()
	before := s.subjects()
	got := run(s.t, "", append([]string{"explain", model.KeyOf(before[0]).String(), "-o", "json"}, source()...)...).pods(s.t)[0]
	got.Fixes = got.proven()
	if number >= len(got.Fixes) {
		s.t.Fatalf("%s has no fix %d: %+v", dir, number+1, got)
	}
	fix := got.Fixes[number]
	s.t.Logf("%s: %s", filepath.Base(dir), fix.Summary)
	s.Shell(fix.Command)
	if more := moreNodes.FindStringSubmatch(fix.Summary); more != nil {
		count, _ := strconv.Atoi(more[1])
		for i := range count {
			node, err := s.Client.CoreV1().Nodes().Get(s.t.Context(), more[2], metav1.GetOptions{})
			lab.Must(s.t, err)
			node.Name, node.ResourceVersion, node.Spec.Unschedulable = fmt.Sprint("new-node-", i+1), "", false
			node.Labels[v1.LabelHostname] = node.Name
			node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(taint v1.Taint) bool { return strings.HasPrefix(taint.Key, "node.kubernetes.io/") })
			s.Create(node)
			if limits, err := s.Client.StorageV1().CSINodes().Get(s.t.Context(), more[2], metav1.GetOptions{}); err == nil {
				s.Create(&storagev1.CSINode{ObjectMeta: metav1.ObjectMeta{Name: node.Name}, Spec: limits.Spec})
			}
		}
		// A new node does not wake a pod that only other pods' anti-affinity repels. This spares the wait for the retry after 5 minutes.
		s.scheduler.Stop()
		s.scheduler = s.StartScheduler()
	}
	if workload := model.WorkloadOf(before[0]); workload.RollsOut() && strings.Contains(fix.Command, workload.Ref()) {
		s.Kubectl("", "rollout", "status", workload.Ref(), "-n", workload.Namespace, lab.TimeoutFlag)
		return len(got.Fixes)
	}
	lab.Eventually(s.t, func() error {
		s.provision()
		if after := s.subjects(); len(after) != len(before) || after[0].Spec.NodeName == "" {
			return fmt.Errorf("%d pods of %d, or one is Pending, after: %s", len(after), len(before), fix.Command)
		}
		return nil
	})
	return len(got.Fixes)
}

// restore makes a case that has no script again, from its files. Those hold no Deployments, so each is
// made from its ReplicaSet. Pods go in before their owners, which adopt them.
func (s *site) restore(dir string) {
	manifests, err := files.ManifestReader{}.Read(filepath.Join(dir, "cluster.yaml"))
	lab.Must(s.t, err)
	s.scheduler.Stop()
	var claims, pods, owners []model.Object
	for _, m := range manifests {
		object := m.Object
		if pod, is := object.(*v1.Pod); is && model.KeyOf(pod).String() == readExpectation(s.t, dir).Pod {
			subject := model.WorkloadOf(pod)
			s.isSubject = subject.Owns
		}
		object.SetResourceVersion("")
		object.SetOwnerReferences(nil)
		switch object := object.(type) {
		case *v1.Pod:
			pods = append(pods, object)
		case *appsv1.ReplicaSet:
			d := &appsv1.Deployment{Spec: appsv1.DeploymentSpec{Replicas: object.Spec.Replicas, Selector: object.Spec.Selector.DeepCopy(), Template: *object.Spec.Template.DeepCopy()}}
			d.Namespace, d.Name = object.Namespace, strings.TrimSuffix(object.Name, "-"+object.Labels[appsv1.DefaultDeploymentUniqueLabelKey])
			delete(d.Spec.Selector.MatchLabels, appsv1.DefaultDeploymentUniqueLabelKey)
			delete(d.Spec.Template.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
			owners = append(owners, object, d)
		case *v1.PersistentVolume:
			object.Spec.ClaimRef.UID, object.Spec.ClaimRef.ResourceVersion = "", ""
			s.Create(object)
		case *v1.PersistentVolumeClaim: // It is bound afresh, since its new UID would have it marked as lost.
			delete(object.Annotations, storagehelpers.AnnBindCompleted)
			object.Status = v1.PersistentVolumeClaimStatus{}
			claims = append(claims, object)
		case *v1.Node:
			s.Create(object)
		default:
			object.SetUID("")
			document, err := json.Marshal(object)
			lab.Must(s.t, err)
			s.Kubectl(string(document), "apply", "-f", "-")
		}
	}
	s.Create(claims...)
	for _, claim := range claims {
		if claim.(*v1.PersistentVolumeClaim).Spec.VolumeName != "" {
			s.Wait("pvc", claim.GetName(), "-n", claim.GetNamespace(), "--for=jsonpath={.status.phase}=Bound")
		}
	}
	s.Create(append(pods, owners...)...)
	s.scheduler = s.StartScheduler()
	lab.Eventually(s.t, func() error {
		if subjects := s.subjects(); len(subjects) == 0 || subjects[0].Spec.NodeName != "" {
			return fmt.Errorf("%s: the pod is not Pending", dir)
		}
		return nil
	})
}

func TestAnOwnerOfAnUnknownKindIsOpenedForEditing(t *testing.T) {
	s := newSite(t)
	s.Kubectl(lab.Node("n1", "", "taints: [{key: k, effect: NoSchedule}]"), "create", "-f", "-")
	s.Define(lab.Object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "name: herds.example.com",
		"spec: {group: example.com, scope: Namespaced, names: {kind: Herd, plural: herds}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}"))
	uid := s.Kubectl(lab.Object("example.com/v1", "Herd", "name: web", ""), "create", "-f", "-", "-o", "jsonpath={.metadata.uid}")
	s.Kubectl(lab.Pod("web-1, ownerReferences: [{apiVersion: example.com/v1, kind: Herd, name: web, controller: true, uid: "+uid+"}]", ""), "create", "-f", "-")
	fix := run(t, "", "explain", "web-1", "-o", "json", "--kubeconfig", s.Kubeconfig(lab.Operator)).pods(t)[0].Fixes[0]
	opened := filepath.Join(t.TempDir(), "opened")
	s.Shell("export KUBE_EDITOR='/bin/sh -c \"/bin/cat \\$0 >" + opened + "\"' SHELL=/bin/sh; " + fix.Command)
	if content, err := os.ReadFile(opened); err != nil || !strings.Contains(string(content), "kind: Herd") {
		t.Errorf("%s opened %s (%v)", fix.Command, content, err)
	}
}

// provision stands in for a provisioner, for each claim that the scheduler has chosen a node for.
func (s *site) provision() {
	claims, err := s.Client.CoreV1().PersistentVolumeClaims("").List(s.t.Context(), metav1.ListOptions{})
	lab.Must(s.t, err)
	for _, claim := range claims.Items {
		if claim.Annotations[storagehelpers.AnnSelectedNode] != "" && claim.Spec.VolumeName == "" {
			s.Kubectl(lab.Object("v1", "PersistentVolume", "name: "+string(claim.UID), fmt.Sprintf(
				"spec: {storageClassName: %s, capacity: {storage: %s}, accessModes: [%s], hostPath: {path: /data}, claimRef: {namespace: %s, name: %s, uid: %s}}",
				*claim.Spec.StorageClassName, claim.Spec.Resources.Requests.Storage(), claim.Spec.AccessModes[0], claim.Namespace, claim.Name, claim.UID)), "apply", "-f", "-")
		}
	}
}
