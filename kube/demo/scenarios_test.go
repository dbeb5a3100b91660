package demo_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/whynode-tui/whynode/kube/demo"
	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/scenario"
)

const (
	workers = "worker-1 worker-2 worker-3"
	even    = "worker-1:2 worker-2:2 worker-3:2"
)

func TestShop(t *testing.T) {
	play(t, "shop", func(s *stage) {
		pending := map[string]string{}
		for _, group := range s.view().Pending {
			d := s.explain(group.Workload.Name)
			pending[group.Workload.String()] = fmt.Sprint(len(group.Pods), " ", d.Label)
			s.says(model.ConditionOf(d.Pod, v1.PodScheduled).Message, d.Message)
		}
		want := map[string]string{
			"shop/web": "3 hostname spread", "shop/checkout": "1 anti-affinity", "shop/search": "2 node affinity", "data/queue": "1 cordoned",
			"data/report": "1 taint dedicated=batch", "ml/trainer": "1 not enough gpu", "ml/nightly": "1 scheduling gate",
		}
		if diff := cmp.Diff(want, pending); diff != "" {
			s.t.Error(diff)
		}
		s.after(600)
		if len(s.view().Timeline) > 0 {
			s.t.Errorf("the cluster was not at rest:\n%s", s.timeline())
		}
	})
}

func TestAntiAffinity(t *testing.T) {
	play(t, "anti-affinity", func(s *stage) {
		s.next(5).has("web", "Pending:1 worker-1:1 worker-2:1 worker-3:1").fits("web", "")
		s.next(5).has("api", "worker-1:2 worker-2:1 worker-3:1", "worker-1:1 worker-2:2 worker-3:1", "worker-1:1 worker-2:1 worker-3:2").fits("api", workers)
		s.next(5).has("cache", s.layout("search")).fits("cache", s.pods("search")[0].Spec.NodeName)
	})
}

func TestSpread(t *testing.T) {
	play(t, "spread", func(s *stage) {
		s.next(5).has("web", "Pending:3 worker-1:1 worker-2:1 worker-3:1").says(s.explain("web").Story(), "control-plane")
		s.next(5).has("web", even)
	})
}

func TestRollingUpdate(t *testing.T) {
	play(t, "rolling-update", func(s *stage) {
		r := s.has("web", even).next(1).rollout("Deployment", "default", "web")
		counts := slices.Sorted(slices.Values(model.Map(r.Spreads[0].Domains, func(d model.Domain) int { return d.Count })))
		if !slices.Equal(counts, []int{2, 2, 3}) || r.State != model.Rolling || r.Revisions[0].Count(model.Starting) != 1 || r.Revisions[1].Count(model.Running) != 6 {
			s.t.Errorf("at the first surge: %+v", r)
		}
		r = s.after(30).rollout("Deployment", "default", "web")
		if r.State != model.RolledOut || r.Revisions[0].Number != 2 {
			s.t.Errorf("after the first update: %+v", r)
		}
		r = s.next(30).has("web", even).rollout("Deployment", "default", "web")
		if r.State != model.RolledOut || !r.Spreads[0].OneRevision {
			s.t.Errorf("after the second update: %+v", r)
		}
		s.says(s.timeline(), "template-changed default/web moves to revision 2", "moves to revision 3")
	})
}

func TestNoExecute(t *testing.T) {
	play(t, "no-execute", func(s *stage) {
		evicted := s.pods("web")[0].Name
		s.next(60).has("web", "worker-3:1").has("batch", "worker-3:1").says(s.evictionStatus("batch").Mismatch, "maintenance:NoSchedule").says(s.timeline(), "evicts nothing")

		s.next(9.9).has("web", "worker-1:1", "worker-2:1").has("batch", "worker-3:1")
		s.says(s.evictionStatus("batch").Detail(time.Now()), "evicted in 1s", "for 10s").says(s.evictionStatus("agent").Detail(time.Now()), "stays for good")
		s.after(0.2).has("batch", "").after(600).has("agent", "worker-3:1")
		s.says(s.timeline(), "evicts 1 pod now and 1 pod after a countdown", evicted+" from worker-3 by the taint maintenance:NoExecute", "replacing "+evicted)

		s.next(21).has("boomerang", "worker-3:1")
		if evictions := strings.Count(s.timeline(), "evicted default/boomerang"); evictions != 4 {
			s.t.Errorf("evicted %d times in 21 s:\n%s", evictions, s.timeline())
		}
	})
}

func TestDedicatedNode(t *testing.T) {
	play(t, "dedicated-node", func(s *stage) {
		s.next(5).fits("tolerates", workers)
		s.next(5).has("attracted", "Pending:1")
		s.next(5).has("trainer", "worker-3:2").fits("trainer", "worker-3")
	})
}

func TestNodeAffinity(t *testing.T) {
	play(t, "node-affinity", func(s *stage) {
		s.next(5).has("search", "Pending:1")
		s.next(5).has("cache", "worker-1:2 worker-2:1", "worker-1:2 worker-3:1")
		s.next(5).has("batch", "worker-1:1 worker-3:1")
		s.next(5).has("batch", "worker-1:1 worker-2:1 worker-3:1")
		s.next(5).has("search", "worker-1:1")
		s.next(600).has("search", "worker-1:1").says(s.explain("search").Story(), "would not be placed there now", "evicts nothing")
		s.says(s.timeline(), "that evicts nothing, though 1 pod would no longer be placed there")
	})
}

func TestPreemption(t *testing.T) {
	play(t, "preemption", func(s *stage) {
		s.next(5).has("batch", "Pending:1 "+even)
		node := s.next(1).has("payments", "Pending:1").pods("payments")[0].Status.NominatedNodeName
		s.after(15).has("payments", node+":1").says(s.layout("batch"), "Pending:2", node+":1").says(s.timeline(), "preempted default/batch", "nominated default/payments")
	})
}

func TestMinDomains(t *testing.T) {
	play(t, "min-domains", func(s *stage) {
		s.next(5).has("web", "Pending:4 worker-1:1 worker-3:1", "Pending:4 worker-2:1 worker-3:1")
		want := []model.Domain{{Name: "a", Count: 2}, {Name: "b", Count: 2}, {Name: "c", Count: 2}}
		if diff := cmp.Diff(want, s.next(30).rollout("Deployment", "default", "web").Spreads[0].Domains); diff != "" {
			s.t.Error(diff)
		}
	})
}

func TestDrain(t *testing.T) {
	play(t, "drain", func(s *stage) {
		s.next(1).says(s.layout("web"), "worker-1:1").says(s.progress(), "needs 5 ready, and has 5")
		s.after(10).has("web", "worker-2:3 worker-3:3")
		if s.progress() != "" {
			s.t.Error("the drain has not ended")
		}
		s.next(600).has("web", "worker-2:3 worker-3:3").says(s.progress(), "Draining worker-2, 3 pods to go", "needs 6 ready, and has 6")
		s.say("uncordon worker-2", 1)
		if s.progress() != "" {
			s.t.Error("an uncordon does not end the drain")
		}
	})
}

func TestNodeFailure(t *testing.T) {
	play(t, "node-failure", func(s *stage) {
		s.next(14.9).has("web", even).says(s.evictionStatus("web").Detail(time.Now()), "evicted in 1s", "node.kubernetes.io/unreachable:NoExecute for 15s")
		if pods := s.after(60).has("web", "worker-1:3 worker-3:3").pods("web"); len(pods) != 8 {
			s.t.Errorf("%d pods, though two cannot finish terminating", len(pods))
		}
		if pods := s.next(60).has("web", "worker-1:3 worker-3:3").pods("web"); len(pods) != 6 {
			s.t.Errorf("%d pods once the node is back", len(pods))
		}
	})
}

func TestNodePool(t *testing.T) {
	play(t, "node-pool", func(s *stage) {
		if d := s.next(3).explain("web"); d.Advice != model.Wait || len(s.view().Coming) != 1 {
			s.t.Errorf("with %+v on its way: %s", s.view().Coming, d.Story())
		}
		s.after(10).has("web", "general-1:2 general-2:2")
		s.next(20).has("web", "Pending:2 general-1:2 general-2:2 general-3:2").says(s.explain("web").Headline, "NodePool general is at its limit of 12 cpu")
		s.next(20).has("web", "general-1:2 general-2:2 general-3:2 general-4:2")
	})
}

func TestIncident(t *testing.T) {
	play(t, "incident", func(s *stage) {
		s.has("web", even).has("report", "batch-1:1").next(7.9).has("web", even).after(1).has("web", "Pending:2 worker-1:2 worker-2:2")
		d := s.next(1).explain("web")
		s.says(fmt.Sprint(d.Root), "worker-3").says(fmt.Sprint(d.Evidence), "with worker-3 back in service")
		s.next(10).has("web", even)
		s.next(9).has("etl", "batch-1:1").says(s.layout("report"), "worker-").after(2).says(s.timeline(), "evicted data/etl").says(s.layout("etl"), "worker-")
	})
}

func TestNodeName(t *testing.T) {
	play(t, "node-name", func(s *stage) {
		s.next(5).has("polite", "Pending:1").next(5).has("pushy", "worker-1:1").next(5).has("intruder", "control-plane:1").next(5).has("pushy", "")
	})
}

func TestIdleButFull(t *testing.T) {
	play(t, "idle-but-full", func(s *stage) {
		s.next(5).has("legacy", "worker-1:1 worker-2:1 worker-3:1").has("web", "Pending:1")
		if used := s.Usage(s.t.Context()).Nodes["worker-1"][v1.ResourceCPU]; used != 40 {
			s.t.Errorf("worker-1 uses %dm", used)
		}
		s.next(60).says(s.layout("web"), "worker-")
	})
}

func TestScheduleAnyway(t *testing.T) {
	play(t, "schedule-anyway", func(s *stage) {
		s.next(5).has("strict", "Pending:4 worker-1:1 worker-2:1").next(5).has("easy", "worker-1:3 worker-2:3")
		s.next(30).has("strict", even).has("easy", "worker-1:3 worker-2:3")
	})
}

func TestImageLocality(t *testing.T) {
	for range 5 { // web may land on any node, and none of that may change the outcome.
		play(t, "image-locality", func(s *stage) {
			if d := s.next(5).explain("web"); d.Verdicts[2].Rank != 1 {
				s.t.Errorf("the nodes do not tie: %s", d.Story())
			}
			s.next(5).has("model", "worker-2:1").next(5).has("model", "worker-1:1 worker-2:1 worker-3:1")
		})
	}
}

func TestOperators(t *testing.T) {
	play(t, "operators", func(s *stage) {
		s.next(5).fits("db", "worker-2 worker-3")
		s.next(5).fits("fast", "worker-3")
		s.next(5).fits("mid", "worker-2")
	})
}

// A step's YAML leaves fields out, but what it shows has to be in a manifest that has been applied by then.
func TestTheYAMLOnTheScreenIsTrue(t *testing.T) {
	scenarios, err := demo.BuiltIn()
	lab.Must(t, err)
	for _, s := range scenarios {
		var applied []any
		for number, step := range append([]scenario.Step{s.Setup}, s.Steps...) {
			for _, c := range step.Changes {
				for _, m := range c.Manifests {
					var manifest any
					lab.Must(t, yaml.Unmarshal(m.JSON, &manifest))
					applied = append(applied, manifest)
				}
			}
			var shown any
			lab.Must(t, yaml.Unmarshal([]byte(strings.Join(step.YAML, "\n")), &shown))
			for _, part := range partsOf(shown) {
				if !isAnywhereIn(applied, part) {
					t.Errorf("%s, step %d: no manifest has %v", s.Name, number, part)
				}
			}
		}
	}
}

// partsOf gives a list's items, or each field of an object by itself.
func partsOf(value any) []any {
	parts, _ := value.([]any)
	fields, _ := value.(map[string]any)
	for name, field := range fields {
		parts = append(parts, map[string]any{name: field})
	}
	return parts
}

func isAnywhereIn(whole, part any) bool {
	within, _ := whole.([]any)
	if fields, is := whole.(map[string]any); is {
		within = slices.Collect(maps.Values(fields))
	}
	return isExcerpt(whole, part) || slices.ContainsFunc(within, func(inner any) bool { return isAnywhereIn(inner, part) })
}

func isExcerpt(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		fields, _ := whole.(map[string]any)
		return !slices.ContainsFunc(slices.Collect(maps.Keys(part)), func(name string) bool { return !isExcerpt(fields[name], part[name]) })
	case []any:
		items, _ := whole.([]any)
		return !slices.ContainsFunc(part, func(wanted any) bool {
			return !slices.ContainsFunc(items, func(item any) bool { return isExcerpt(item, wanted) })
		})
	default:
		return whole == part
	}
}
