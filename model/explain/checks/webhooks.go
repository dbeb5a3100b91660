package checks

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// The codes for a webhook that the API server cannot call.
var (
	webhookDown     = finding.Declare(finding.NeverCreated, "webhook-down", "a webhook that must see each pod does not answer")
	webhookLeftOver = finding.Declare(finding.NeverCreated, "webhook-left-over", "a webhook that must see each pod has no Service or no workload any more")
)

// serviceInURL matches the address by which the API server calls a Service.
var serviceInURL = regexp.MustCompile(`https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc\b`)

// configurationOf finds the object that declares a webhook, or nil.
func (p *Pass) configurationOf(webhook string) model.Object {
	for _, c := range model.ListOf[*admissionv1.MutatingWebhookConfiguration](p, "") {
		if slices.ContainsFunc(c.Webhooks, func(hook admissionv1.MutatingWebhook) bool { return hook.Name == webhook }) {
			return c
		}
	}
	for _, c := range model.ListOf[*admissionv1.ValidatingWebhookConfiguration](p, "") {
		if slices.ContainsFunc(c.Webhooks, func(hook admissionv1.ValidatingWebhook) bool { return hook.Name == webhook }) {
			return c
		}
	}
	return nil
}

// webhookFails follows a webhook to its Service, and that to its pods.
func (p *Pass) webhookFails(match []string) *model.Finding {
	name, failure := match[1], match[2]
	parts := strings.Split(failure, `": `)
	configuration := p.configurationOf(name)
	isRead := p.Cluster.Origin.Source != model.Files && p.Cluster.Access.Has(model.MutatingWebhooks) && p.Cluster.Access.Has(model.ValidatingWebhooks)
	if configuration == nil && isRead {
		return mendedSince("The webhook " + name + " did not answer, and has been removed since")
	}
	f := &model.Finding{
		Code: webhookDown, Label: "webhook down", Headline: finding.FirstFitting("The webhook "+name+" does not answer", "A webhook does not answer"),
		Because:  fmt.Sprintf("The webhook %s must see each pod, and the call to it fails (%s)", name, prose.Excerpt(parts[len(parts)-1])),
		Remedies: []model.Remedy{finding.Look("find the configuration that has this webhook, and mend what it calls", "get", "mutatingwebhookconfigurations,validatingwebhookconfigurations")},
	}
	if configuration != nil {
		f.Root = finding.PathOf(configuration)
		f.Evidence = []model.Evidence{finding.Seen(configuration, "it has the webhook %s", name)}
		f.Remedies = []model.Remedy{finding.Describe("mend what the webhook calls", configuration)}
	}
	address := serviceInURL.FindStringSubmatch(failure)
	if address == nil {
		return f
	}
	ref := model.ObjectRef{Kind: "Service", Namespace: address[2], Name: address[1]}
	service := model.Find[*v1.Service](p, ref.Namespace, ref.Name)
	switch {
	case service == nil && strings.Contains(failure, fmt.Sprintf("service %q not found", ref.Name)):
		leftOver(f, configuration, "Its Service "+ref.String()+" does not exist")
	case service == nil || len(service.Spec.Selector) == 0:
	default:
		p.followService(f, configuration, service, failure)
	}
	return f
}

func (p *Pass) followService(f *model.Finding, configuration model.Object, service *v1.Service, failure string) {
	server := p.behindService(service)
	server.role = "the webhook's server"
	f.Evidence = append(f.Evidence, finding.Seen(service, "the webhook calls it"))
	switch {
	case server.state == absent && p.seesAllPods():
		leftOver(f, configuration, "Its Service "+finding.Name(service)+" selects the pods of no workload")
	case server.state == absent:
	case server.state == running && strings.Contains(failure, "x509"):
		server.leadTo(f)
		f.Evidence = append(f.Evidence, server.evidence()...)
		f.Because += ". Its server runs, with a certificate that the API server does not accept"
		f.Remedies = []model.Remedy{finding.Logs("renew the webhook's certificate, or the caBundle of its configuration; many servers do both when they restart", server.pod)}
	default:
		server.isWhy(f, ". Its server ")
		if server.state == running {
			f.Because += ". If that shows no calls, the API server cannot reach the pod's port"
		}
	}
}

// leftOver does not lead with the deletion: a webhook that guards the cluster should be installed again instead.
func leftOver(f *model.Finding, configuration model.Object, because string) {
	f.Code, f.Label, f.Headline = webhookLeftOver, "webhook left over", "A webhook has outlived its server"
	f.Because += ". " + because + ", so its configuration is likely left over from an uninstall"
	if configuration == nil {
		return
	}
	f.Remedies = []model.Remedy{
		finding.Describe("check that the program behind "+finding.KindAndName(configuration)+" is gone for good, or is being installed afresh", configuration),
		finding.Run("if so, delete "+finding.KindAndName(configuration), "lets everything in without that configuration's webhooks", "delete", model.RefOf(configuration).Ref()),
	}
}

// addSkippedWebhook names the mutating webhook that can have missed a pod, if there is only one.
func (p *Pass) addSkippedWebhook(f *model.Finding) {
	namespace := cmp.Or(model.Find[*v1.Namespace](p, "", p.Pod.Namespace), &v1.Namespace{})
	selects := func(selector *metav1.LabelSelector, set labels.Set) bool {
		return selector == nil || workload.Selects(selector, set)
	}
	maySkip := func(hook admissionv1.MutatingWebhook) bool {
		isAboutPods := func(rule admissionv1.RuleWithOperations) bool { return slices.Contains(rule.Resources, "pods") }
		return ptr.Deref(hook.FailurePolicy, "") == admissionv1.Ignore && slices.ContainsFunc(hook.Rules, isAboutPods) &&
			selects(hook.ObjectSelector, p.Pod.Labels) && selects(hook.NamespaceSelector, namespace.Labels)
	}
	found := model.Filter(model.ListOf[*admissionv1.MutatingWebhookConfiguration](p, ""), func(c *admissionv1.MutatingWebhookConfiguration) bool {
		return slices.ContainsFunc(c.Webhooks, maySkip)
	})
	f.Root = p.owner.Path()
	if len(found) != 1 {
		return
	}
	f.Root = finding.PathOf(found[0])
	f.Because += ". That may be " + found[0].Name + ", whose failures the API server ignores"
	f.Evidence = append(f.Evidence, finding.Inferred(found[0], "it selects the pod, and its failurePolicy is Ignore"))
	client := model.First(found[0].Webhooks, maySkip).ClientConfig.Service
	if client == nil {
		return
	}
	if service := model.Find[*v1.Service](p, client.Namespace, client.Name); service != nil && len(service.Spec.Selector) > 0 {
		if server := p.behindService(service); server.isBroken() { // Another pod would be skipped too.
			remedies := f.Remedies
			server.role = "the webhook's server"
			server.isWhy(f, ". Its server ")
			f.Remedies = append(f.Remedies, remedies...)
		}
	}
}
