package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/explain"
	"github.com/whynode-tui/whynode/model/explain/checks"
	"github.com/whynode-tui/whynode/model/fix"
	"github.com/whynode-tui/whynode/model/lookup"
	"github.com/whynode-tui/whynode/model/replay"
)

// endedAmong finds the pods of StatefulSets that have ended, and yet do not go, as when a finalizer holds them. No other pod can take their names.
// It looks among the targets, or in the scope if there are none. The rest is nil only if there were no targets.
func (s *session) endedAmong(ctx context.Context, cluster *model.Cluster, targets []string) (ended []*v1.Pod, rest []string, doubts model.Doubts, err error) {
	isWanted := func(pod model.PodKey, set model.Workload) bool {
		inScope := s.scope.Anywhere || set.Namespace == s.scope.Namespace
		return inScope && (targets == nil || slices.ContainsFunc(targets, func(target string) bool { return namesPodOrOwner(target, pod, set) }))
	}
	unseen, err := engine.Ask(ctx, s.engine, model.Current, time.Minute, func(sandbox *replay.Sandbox) ([]explain.UnseenPod, error) {
		return explain.UnseenPods(sandbox), nil
	})
	if err != nil {
		return nil, nil, nil, err
	}
	ended = slices.Clone(cluster.Failed)
	for _, candidate := range model.Filter(unseen, func(u explain.UnseenPod) bool { return isWanted(u.PodKey, u.Set) }) {
		pod, err := s.fetchPod(ctx, cluster, candidate.PodKey)
		if err != nil {
			const format = "%s counts more pods than whynode sees, so one may have succeeded and be stuck terminating; %v."
			doubts.Add(model.Doubt{Sentence: fmt.Sprintf(format, candidate.Set.Path(), err)})
		} else if pod != nil && pod.Status.Phase == v1.PodSucceeded {
			ended = append(ended, pod)
		}
	}
	now := cluster.Origin.Now(s.options.Now())
	ended = model.Filter(ended, func(pod *v1.Pod) bool {
		set := model.WorkloadOf(pod)
		return set.Kind == "StatefulSet" && pod.DeletionTimestamp != nil && now.Sub(pod.DeletionTimestamp.Time) > replay.Overdue && isWanted(model.KeyOf(pod), set)
	})
	return ended, slices.DeleteFunc(slices.Clone(targets), func(target string) bool {
		pods, _ := lookup.Resolve(cluster, target, s.scope)
		isNamed := func(pod *v1.Pod) bool { return namesPodOrOwner(target, model.KeyOf(pod), model.WorkloadOf(pod)) }
		return (pods == nil || !model.StageOf(pods[0]).Pending()) && slices.ContainsFunc(ended, isNamed)
	}), doubts, nil
}

func namesPodOrOwner(target string, pod model.PodKey, owner model.Workload) bool {
	return target == pod.Name || target == pod.String() || namesWorkload(target, model.Workload{Kind: "Pod", Name: pod.Name}) || namesWorkload(target, owner)
}

// fetchPod is for one that is not watched. It is nil if there is no such pod.
func (s *session) fetchPod(ctx context.Context, cluster *model.Cluster, key model.PodKey) (*v1.Pod, error) {
	switch {
	case cluster.Origin.Source == model.BuiltIn: // It has no finalizers.
		return nil, nil
	case s.options.Fetch == nil:
		return nil, errors.New("only a live cluster shows such a pod")
	}
	object, err := s.options.Fetch(ctx, model.ObjectRef{Kind: "Pod", Namespace: key.Namespace, Name: key.Name})
	if object != nil {
		model.Trim(object)
	}
	return model.As[*v1.Pod](object), err
}

// explainFetched is Engine.Explain for a pod that the engine does not hold.
func (s *session) explainFetched(ctx context.Context, pod *v1.Pod) (*model.Decision, error) {
	return engine.Ask(ctx, s.engine, model.Current, time.Minute, func(sandbox *replay.Sandbox) (*model.Decision, error) {
		d, err := explain.Pod(sandbox, pod, checks.Tools{}, nil)
		if err == nil {
			fix.WriteCommands(sandbox, &d.Finding, s.options.Kubectl)
		}
		return d, err
	})
}
