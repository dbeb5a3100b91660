package replay

import (
	"errors"
	"fmt"
	"net/url"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/apis/config/latest"
	configscheme "k8s.io/kubernetes/pkg/scheduler/apis/config/scheme"
	"k8s.io/kubernetes/pkg/scheduler/apis/config/validation"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	frameworkruntime "k8s.io/kubernetes/pkg/scheduler/framework/runtime"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

// readConfig gives the defaults for an empty document.
func readConfig(document []byte) (*config.KubeSchedulerConfiguration, error) {
	if document == nil {
		return latest.Default()
	}
	object, kind, err := configscheme.Codecs.UniversalDecoder().Decode(document, nil, nil)
	configuration, is := object.(*config.KubeSchedulerConfiguration)
	if kind == nil || kind.Kind != "KubeSchedulerConfiguration" || kind.Version != "v1" || err == nil && !is {
		return nil, errors.New("it should be kind KubeSchedulerConfiguration of apiVersion kubescheduler.config.k8s.io/v1")
	} else if err != nil {
		return nil, err
	}
	configuration.APIVersion = kind.GroupVersion().String()
	if problems := validation.ValidateKubeSchedulerConfiguration(configuration); problems != nil {
		return nil, problems
	}
	return configuration, nil
}

// externalPlugin is a part of the cluster's scheduler that cannot be replayed: an extender, or a plugin that is not upstream's.
type externalPlugin struct {
	// name is the heading of its filter, and title goes in a sentence.
	name            model.Plugin
	title           string
	filters, scores bool
	// resources, if there are any, limit it to the pods that ask for one of them.
	resources []v1.ResourceName
}

func (p externalPlugin) concerns(pod *v1.Pod) bool {
	return len(p.resources) == 0 || slices.ContainsFunc(slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers), func(c v1.Container) bool {
		return slices.ContainsFunc(p.resources, func(name v1.ResourceName) bool {
			_, requests := c.Resources.Requests[name]
			_, limits := c.Resources.Limits[name]
			return requests || limits
		})
	})
}

func (p externalPlugin) unreplayable() unreplayable {
	return unreplayable{p.name, rules.Unknown{Short: "can't replay " + string(p.name), Clause: p.title + " may filter nodes too, and whynode cannot replay it"}}
}

// removeExternalPlugins leaves a profile that the upstream plugins can make up alone.
func removeExternalPlugins(settings *config.KubeSchedulerProfile, extenders []config.Extender, registry frameworkruntime.Registry) (externals []externalPlugin) {
	p := settings.Plugins
	for _, set := range []*config.PluginSet{
		&p.MultiPoint, &p.PreEnqueue, &p.QueueSort, &p.PreFilter, &p.Filter, &p.PostFilter, &p.PreScore, &p.Score, &p.Reserve, &p.Permit, &p.PreBind, &p.Bind, &p.PostBind,
	} {
		set.Enabled = slices.DeleteFunc(set.Enabled, func(plugin config.Plugin) bool {
			if registry[plugin.Name] != nil {
				return false
			}
			i := slices.IndexFunc(externals, func(external externalPlugin) bool { return string(external.name) == plugin.Name })
			if i < 0 {
				i = len(externals)
				externals = append(externals, externalPlugin{name: model.Plugin(plugin.Name), title: "the plugin " + plugin.Name})
			}
			externals[i].filters = externals[i].filters || slices.Contains([]*config.PluginSet{&p.MultiPoint, &p.PreEnqueue, &p.PreFilter, &p.Filter}, set)
			externals[i].scores = externals[i].scores || set == &p.MultiPoint || set == &p.Score
			return true
		})
	}
	// A replay neither sorts nor binds, but the framework insists on one plugin for each, and those may just have gone.
	everything := []config.Plugin{{Name: "*"}}
	p.QueueSort = config.PluginSet{Enabled: []config.Plugin{{Name: names.PrioritySort}}, Disabled: everything}
	p.Bind = config.PluginSet{Enabled: []config.Plugin{{Name: names.DefaultBinder}}, Disabled: everything}

	var ignored []string
	for i, extender := range extenders {
		external := externalPlugin{name: model.Plugin(fmt.Sprint("Extender", i+1)), title: "an extender", filters: extender.FilterVerb != "", scores: extender.PrioritizeVerb != ""}
		if address, err := url.Parse(extender.URLPrefix); err == nil {
			external.title = "the extender at " + address.Host + address.Path // Without any password.
		}
		for _, resource := range extender.ManagedResources {
			external.resources = append(external.resources, v1.ResourceName(resource.Name))
			if resource.IgnoredByScheduler {
				ignored = append(ignored, resource.Name)
			}
		}
		externals = append(externals, external)
	}
	if fit := argsOf[*config.NodeResourcesFitArgs](settings); fit != nil && ignored != nil {
		fit.IgnoredResources = ignored
	}
	return externals
}

// argsOf is nil if the profile has no arguments of that type.
func argsOf[Args any](settings *config.KubeSchedulerProfile) (none Args) {
	for _, plugin := range settings.PluginConfig {
		if args, is := plugin.Args.(Args); is {
			return args
		}
	}
	return none
}

// packingScheduler is kube-scheduler as GKE runs it on Autopilot, and with the optimize-utilization profile.
const packingScheduler = "gke.io/optimize-utilization-scheduler"

const packingAssumption = "The pod's scheduler is GKE's optimize-utilization profile of kube-scheduler. The replay assumes the default filters, " +
	"and scores that pack (MostAllocated). GKE does not publish its weights, so the scores may differ."

// addPackingProfile adds a copy of the first profile that packs, unless the configuration has its own of that name. It reports whether it added one.
func addPackingProfile(configuration *config.KubeSchedulerConfiguration) bool {
	if slices.ContainsFunc(configuration.Profiles, func(p config.KubeSchedulerProfile) bool { return p.SchedulerName == packingScheduler }) {
		return false
	}
	packing := configuration.Profiles[0].DeepCopy()
	packing.SchedulerName = packingScheduler
	if fit := argsOf[*config.NodeResourcesFitArgs](packing); fit != nil && fit.ScoringStrategy != nil {
		fit.ScoringStrategy.Type, fit.ScoringStrategy.RequestedToCapacityRatio = config.MostAllocated, nil
	}
	configuration.Profiles = append(configuration.Profiles, *packing)
	return true
}
