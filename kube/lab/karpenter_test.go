package lab_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/karpenter/pkg/scheduling"
	"sigs.k8s.io/yaml"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/replay"
)

var poolRounds = flag.Int("pools", 10, "how many random pods are put to the real Karpenter")

// podsPerWorld is how many pods meet one set of pools, which takes seconds to set up.
const podsPerWorld = 5

func oneOf(random *rand.Rand, choices ...string) string { return choices[random.IntN(len(choices))] }

// atTimes gives one of the choices a third of the time.
func atTimes(random *rand.Rand, choices ...string) string {
	if random.IntN(3) > 0 {
		return ""
	}
	return oneOf(random, choices...) + ", "
}

func in(key, values string) string {
	return "{key: " + key + ", operator: In, values: [" + values + "]}"
}

func randomPool(random *rand.Rand, name string) string {
	requirements := in(v1.LabelOSStable, "linux") + ", " +
		atTimes(random, in(lab.Zone, "test-zone-a"), in(lab.Zone, "test-zone-a, test-zone-b"), "{key: "+lab.Zone+", operator: NotIn, values: [test-zone-b]}") +
		atTimes(random, in(v1.LabelArchStable, "amd64"), in(v1.LabelArchStable, "arm64")) +
		atTimes(random, in("karpenter.sh/capacity-type", "spot"), in("karpenter.sh/capacity-type", "on-demand")) +
		atTimes(random, in("karpenter.kwok.sh/instance-family", "c, m"), "{key: karpenter.kwok.sh/instance-cpu, operator: Lt, values: ['9']}") +
		atTimes(random, in("tier", "gold, silver"), "{key: tier, operator: Exists}")
	class := oneOf(random, "default", "default", "default", "default", "default", "default", "default", "missing")
	return lab.Object("karpenter.sh/v1", "NodePool", "name: "+name, fmt.Sprintf(
		"spec: {%s disruption: {consolidateAfter: Never}, template: {metadata: {labels: {%s}}, spec: {%s requirements: [%s], nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: %s}}}}",
		atTimes(random, "limits: {cpu: 4}", "limits: {cpu: 6}", "limits: {cpu: 12}", "limits: {memory: 16Gi}", "limits: {nodes: 1}"), atTimes(random, "team: a", "team: b"),
		atTimes(random, "taints: [{key: dedicated, value: a, effect: NoSchedule}]", "taints: [{key: dedicated, value: b, effect: NoExecute}]", "taints: [{key: soft, effect: PreferNoSchedule}]"),
		requirements, class))
}

func randomPodForPools(random *rand.Rand, name string) string {
	term := func() string {
		return "{matchExpressions: [" + oneOf(random, in(lab.Zone, "test-zone-b"), in(lab.Zone, "test-zone-a, test-zone-c"), in(lab.Zone, "nowhere"), in("tier", "gold"),
			"{key: team, operator: DoesNotExist}", "{key: team, operator: NotIn, values: [a]}", in("karpenter.kwok.sh/instance-family", "s"), in("karpenter.kwok.sh/instance-family", "c"),
			"{key: karpenter.kwok.sh/instance-cpu, operator: Gt, values: ['3']}", "{key: karpenter.sh/nodepool, operator: DoesNotExist}") + "]}"
	}
	const residents = "{topologyKey: " + lab.Zone + ", labelSelector: {matchLabels: {app: resident}}}"
	affinity := atTimes(random,
		"nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: ["+term()+"]}}",
		"nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: ["+term()+", "+term()+"]}}",
		"nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: "+term()+"}]}") +
		oneOf(random, "", "", "", "", "", "podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: ["+residents+"]}", "podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: ["+residents+"]}")
	return lab.Pod(name+", namespace: default, labels: {app: "+oneOf(random, "resident", "trial", "trial", "shunned")+", trial: 'yes'}",
		lab.Requesting("cpu: "+oneOf(random, "100m", "500m", "1500m", "3", "3", "7", "900")+", memory: "+oneOf(random, "64Mi", "1Gi", "6Gi"))+", affinity: {"+affinity+"}, "+
			atTimes(random, "nodeSelector: {team: a}", "nodeSelector: {kubernetes.io/arch: arm64}", "nodeSelector: {karpenter.sh/capacity-type: spot}", "nodeSelector: {disk: ssd}")+
			oneOf(random, "", "tolerations: [{operator: Exists}], ", "tolerations: [{key: dedicated, value: a}], ")+
			atTimes(random, lab.Spread("resident", lab.Zone, ""), lab.Spread("resident", lab.Hostname, "")))
}

// poolRig is a control plane with the real Karpenter. It has no scheduler: the test marks pods unschedulable and binds them itself.
type poolRig struct {
	*lab.Lab
	t      *testing.T
	engine *engine.Engine
}

func (r poolRig) ask(question func(*replay.Sandbox) error) {
	r.t.Helper()
	lab.Eventually(r.t, func() error {
		var unmet error
		lab.InSandbox(r.t, r.engine, func(sandbox *replay.Sandbox) error {
			unmet = question(sandbox)
			return nil
		})
		return unmet
	})
}

func (r poolRig) podFrom(manifest string) *v1.Pod {
	pod := &v1.Pod{}
	lab.Must(r.t, yaml.Unmarshal([]byte(strings.TrimPrefix(manifest, "---")), pod))
	admit.Default(pod)
	pod.Status.Conditions = []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionFalse, Reason: v1.PodReasonUnschedulable}}
	return pod
}

// offer creates a pod, and waits for Karpenter's word. It gives the NodeClaim, which is empty for a refusal.
func (r poolRig) offer(pod *v1.Pod, anyPoolIsReady bool) (claim, said string) {
	r.Create(pod)
	// Karpenter writes no event in these two cases.
	if !anyPoolIsReady || scheduling.NewPodRequirements(pod.DeepCopy()).Get(autoscale.PoolLabel).Operator() == v1.NodeSelectorOpDoesNotExist {
		return "", ""
	}
	lab.Eventually(r.t, func() error {
		events, err := r.Client.CoreV1().Events(pod.Namespace).List(r.t.Context(), metav1.ListOptions{FieldSelector: "involvedObject.name=" + pod.Name})
		lab.Must(r.t, err)
		about := model.EventsAbout(model.RefOf(pod), events.Items)
		if about == nil {
			return fmt.Errorf("no word on %s", pod.Name)
		}
		claim, said = autoscale.NominatedClaim(about[0]), about[0].Message
		return nil
	})
	return claim, said
}

// remove deletes objects at once, whatever their finalizers.
func (r poolRig) remove(wanted func(model.Object) bool, kinds ...model.Kind) {
	client := r.Client.Discovery().RESTClient()
	r.ask(func(sandbox *replay.Sandbox) (left error) {
		for _, kind := range kinds {
			for _, object := range model.Filter(sandbox.List(kind, ""), wanted) {
				path := map[model.Kind]string{model.Pods: "/api/v1/namespaces/default/pods", model.Nodes: "/api/v1/nodes", model.DaemonSets: "/apis/apps/v1/namespaces/default/daemonsets"}[kind]
				if path == "" {
					path = "/apis/karpenter.sh/v1/" + kind.String()
				}
				// Whatever fails is tried again, since the object is then still there.
				client.Delete().AbsPath(path, object.GetName()).Param("gracePeriodSeconds", "0").Param("propagationPolicy", "Background").Do(r.t.Context())
				client.Patch(types.MergePatchType).AbsPath(path, object.GetName()).SetHeader("Accept", runtime.ContentTypeJSON).Body([]byte(`{"metadata":{"finalizers":null}}`)).Do(r.t.Context())
				left = fmt.Errorf("%s is still there", object.GetName())
			}
		}
		return left
	})
}

// settle waits until each NodeClaim has its node, and each pool's status has caught up. It gives the pools that are ready.
func (r poolRig) settle(pools int) (ready []string) {
	r.ask(func(sandbox *replay.Sandbox) error {
		ready = nil
		claims := model.Map(sandbox.List(model.NodeClaims, ""), autoscale.ReadClaim)
		if len(sandbox.List(model.NodePools, "")) != pools || len(sandbox.Cluster().Nodes) != len(claims) || slices.ContainsFunc(claims, func(c autoscale.Claim) bool { return c.Node == "" }) {
			return fmt.Errorf("not all pools and nodes are there: %d claims, %d nodes", len(claims), len(sandbox.Cluster().Nodes))
		}
		for _, object := range sandbox.List(model.NodePools, "") {
			pool := autoscale.Summarize(object)
			isUndecided := slices.ContainsFunc(model.ConditionsOf(object), func(c metav1.Condition) bool { return c.Type == "Ready" && c.Status == metav1.ConditionUnknown })
			// Karpenter counts a pool's nodes every 5 seconds, and only a limit makes that matter.
			isMiscounted := pool.Limits != nil && pool.Nodes != len(model.Filter(claims, func(c autoscale.Claim) bool { return c.Pool == pool.Name }))
			if model.ConditionsOf(object) == nil || isUndecided || isMiscounted {
				return fmt.Errorf("the status of %s is behind: %v", pool.Name, object)
			}
			if pool.Ready {
				ready = append(ready, pool.Name)
			}
		}
		return nil
	})
	return ready
}

// populate gives most pools a node, whose pod keeps every trial off it.
func (r poolRig) populate(random *rand.Rand, world, pools int) {
	for _, pool := range r.settle(pools) {
		if random.IntN(5) == 0 {
			continue
		}
		shuns := oneOf(random, "", "", "{topologyKey: "+lab.Zone+", labelSelector: {matchLabels: {app: shunned}}}")
		pod := r.podFrom(lab.Pod(fmt.Sprintf("resident-%d-%s, namespace: default, labels: {app: resident}", world, pool), lab.Requesting("cpu: "+oneOf(random, "1500m", "3", "3"))+
			", tolerations: [{operator: Exists}], nodeSelector: {"+autoscale.PoolLabel+": "+pool+"}, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "+
			"[{topologyKey: "+lab.Hostname+", labelSelector: {matchLabels: {trial: 'yes'}}}, "+shuns+"]}}"))
		claim, _ := r.offer(pod, true)
		if claim == "" {
			r.remove(func(object model.Object) bool { return object.GetName() == pod.Name }, model.Pods)
			continue
		}
		r.ask(func(sandbox *replay.Sandbox) error {
			object := sandbox.Get(model.NodeClaims, "", claim)
			if object == nil || autoscale.ReadClaim(object).Node == "" {
				return fmt.Errorf("%s has no node", claim)
			}
			return r.Client.CoreV1().Pods(pod.Namespace).Bind(r.t.Context(), &v1.Binding{ObjectMeta: metav1.ObjectMeta{Name: pod.Name}, Target: v1.ObjectReference{Name: autoscale.ReadClaim(object).Node}}, metav1.CreateOptions{})
		})
	}
}

func TestPoolVerdictsHoldForTheRealKarpenter(t *testing.T) {
	t.Parallel()
	r := poolRig{Lab: lab.Start(t), t: t}
	r.StartKarpenter()
	r.engine, _ = watch(t, r.Lab, engine.Options{})
	tally := map[string]int{}
	for world := 0; world*podsPerWorld < *poolRounds; world++ {
		random := rand.New(rand.NewPCG(uint64(world), 18))
		pools := 1 + random.IntN(3)
		manifests := lab.Workload("DaemonSet", "agent", "", lab.Requesting("cpu: "+oneOf(random, "50m", "400m"))+", "+atTimes(random, "tolerations: [{operator: Exists}]"))
		for i := range pools {
			manifests += randomPool(random, fmt.Sprintf("pool-%d-%d", world, i))
		}
		r.Kubectl(manifests, "create", "-f", "-")
		r.populate(random, world, pools)
		for i := range podsPerWorld {
			manifest := randomPodForPools(random, fmt.Sprintf("trial-%d-%d", world, i))
			pod, ready := r.podFrom(manifest), r.settle(pools)
			var verdicts []model.PoolVerdict
			r.ask(func(sandbox *replay.Sandbox) error {
				if sandbox.Cluster().Nodeless != nil {
					return fmt.Errorf("%s has no node yet", sandbox.Cluster().Nodeless[0].Name)
				}
				verdicts = autoscale.Verdicts(t.Context(), autoscale.InputOf(sandbox), pod)
				return nil
			})
			claim, said := r.offer(pod, ready != nil)
			judged := verdicts[0]
			if at := slices.IndexFunc(verdicts, func(v model.PoolVerdict) bool { return strings.HasPrefix(claim, v.Name+"-") }); at >= 0 {
				judged = verdicts[at]
			}
			tally[fmt.Sprint(judged.Answer, map[bool]string{true: " and provisioned", false: " and refused"}[claim != ""])]++
			if claim != "" && judged.Answer == model.PoolCannot || claim == "" && judged.Answer == model.PoolCan {
				t.Errorf("%s: %s %s, since %s, but Karpenter says %q\n%s%s", pod.Name, judged.Name, judged.Answer, judged.Reason.Detail(), said, manifests, manifest)
			}
			r.discard(pod, claim, pools)
		}
		r.remove(func(model.Object) bool { return true }, model.Pods, model.DaemonSets, model.NodePools, model.NodeClaims, model.Nodes)
	}
	t.Log(tally)
	if tally["can and provisioned"] == 0 || tally["cannot and refused"] == 0 {
		t.Errorf("the rounds do not reach both sure verdicts: %v", tally)
	}
}

// discard takes a trial's pod and its node away again.
func (r poolRig) discard(pod *v1.Pod, claim string, pools int) {
	r.ask(func(sandbox *replay.Sandbox) error {
		if sandbox.Get(model.Pods, pod.Namespace, pod.Name) == nil || claim != "" && sandbox.Get(model.NodeClaims, "", claim) == nil {
			return fmt.Errorf("%s or its NodeClaim has not arrived", pod.Name)
		}
		return nil
	})
	r.remove(func(object model.Object) bool { return object.GetName() == pod.Name }, model.Pods)
	r.settle(pools)
	var unused []string
	r.ask(func(sandbox *replay.Sandbox) error {
		for _, claim := range model.Map(sandbox.List(model.NodeClaims, ""), autoscale.ReadClaim) {
			if node := sandbox.Cluster().Node(claim.Node); node == nil || len(node.Pods) == 0 {
				unused = append(unused, claim.Name, claim.Node)
			}
		}
		return nil
	})
	r.remove(func(object model.Object) bool { return slices.Contains(unused, object.GetName()) }, model.NodeClaims, model.Nodes)
}
