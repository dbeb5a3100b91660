package replay

import (
	"context"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// profile is an upstream scheduling framework, with its plugins within reach.
// The framework stops at a node's first failure; the plugins can each be asked.
type profile struct {
	framework.Framework
	plugins map[model.Plugin]fwk.Plugin

	preFilters, filters []model.Plugin
	weights             map[model.Plugin]int64
	preempts            bool
	// percentageOfNodesToScore is 0 for the scheduler's default.
	percentageOfNodesToScore int
	addedAffinity            *v1.NodeAffinity
	external                 []externalPlugin
	// assumption is a sentence for a profile that whynode has made up.
	assumption string
}

func (s *Scheduler) newProfile(ctx context.Context, settings *config.KubeSchedulerProfile, extenders []config.Extender, options ...frameworkruntime.Option) (*profile, error) {
	p := &profile{plugins: map[model.Plugin]fwk.Plugin{}, weights: map[model.Plugin]int64{}}
	p.percentageOfNodesToScore = int(ptr.Deref(settings.PercentageOfNodesToScore, 0))
	registry := plugins.NewInTreeRegistry()
	s.release.adapt(settings.Plugins, registry, s.features)
	p.external = removeExternalPlugins(settings, extenders, registry)
	if args := argsOf[*config.NodeAffinityArgs](settings); args != nil {
		p.addedAffinity = args.AddedAffinity
	}
	for name, build := range registry {
		registry[name] = func(ctx context.Context, args runtime.Object, handle fwk.Handle) (fwk.Plugin, error) {
			plugin, err := build(ctx, args, handle)
			p.plugins[model.Plugin(name)] = plugin
			return plugin, err
		}
	}
	var err error
	p.Framework, err = frameworkruntime.NewFramework(ctx, registry, settings, options...)
	if err != nil {
		return nil, fmt.Errorf("building scheduler profile %s: %w", settings.SchedulerName, err)
	}
	if binding, isEnabled := p.plugins[names.VolumeBinding].(*volumebinding.VolumeBinding); isEnabled {
		binding.Binder = nodeBinder{binding.Binder, s, s.informers[model.Volumes].GetIndexer().(*volumeIndexer)}
	}
	enabled := p.ListPlugins()
	name := func(plugin config.Plugin) model.Plugin { return model.Plugin(plugin.Name) }
	p.preFilters = model.Map(enabled.PreFilter.Enabled, name)
	p.filters = model.Map(enabled.Filter.Enabled, name)
	p.preempts = slices.Contains(model.Map(enabled.PostFilter.Enabled, name), names.DefaultPreemption)
	for _, plugin := range enabled.Score.Enabled {
		p.weights[name(plugin)] = int64(plugin.Weight)
	}
	return p, nil
}
