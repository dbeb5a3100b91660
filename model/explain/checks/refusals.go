package checks

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// The codes for a workload whose pods the API server refuses.
var (
	podSecurityRefuses = finding.Declare(finding.NeverCreated, "pod-security-refuses", "its template does not meet the namespace's Pod Security level")
	referenceMissing   = finding.Declare(finding.NeverCreated, "reference-missing", "its service account, PriorityClass or RuntimeClass does not exist")
	policyDenies       = finding.Declare(finding.NeverCreated, "policy-denies", "a webhook or an admission policy turns its pods down")
	PodsRefused        = finding.Declare(finding.NeverCreated, "pods-refused", "the API server gives another reason")
	waitsForController = finding.Declare(finding.NeverCreated, "waits-for-controller", "what refused its pods has been mended, and its controller has yet to try again")
)

// refusalKinds has the words of the API server's admission plugins, in plugin/pkg/admission and k8s.io/apiserver. Each function is given the match.
var refusalKinds = []struct {
	words   *regexp.Regexp
	explain func(*Pass, []string) *model.Finding
}{
	{regexp.MustCompile(`failed calling webhook "([^"]+)": (.*)`), (*Pass).webhookFails},
	{regexp.MustCompile(`(admission webhook|ValidatingAdmissionPolicy) ["']([^"']+)["'].* denied (?:the )?request:? ?((?s).*)`), (*Pass).deniedByPolicy},
	{regexp.MustCompile(`exceeded quota: ([^,]+), requested: (\S+), used: (\S+), limited: (\S+)`), (*Pass).quotaExceeded},
	{regexp.MustCompile(`failed quota: ([^:]+): must specify (.*)`), (*Pass).quotaWantsRequests},
	{regexp.MustCompile(`insufficient quota to match these scopes: (.*)`), (*Pass).lacksScopedQuota},
	{regexp.MustCompile(`violates PodSecurity "([^"]+)": (.*)`), (*Pass).belowSecurityLevel},
	{regexp.MustCompile(`\[?((?:minimum|maximum) \S+ usage per .*|\S+ max limit to request ratio per .*)`), (*Pass).outsideLimitRange},
	{regexp.MustCompile(`(serviceaccount|RuntimeClass) "([^"]+)" not found`), (*Pass).refersToNothing},
	{regexp.MustCompile(`no (PriorityClass) with name (\S+) was found`), (*Pass).refersToNothing},
	{regexp.MustCompile(`is forbidden: (cannot set (?:blockOwnerDeletion|an ownerRef) [^:]*|User "[^"]*" cannot .*)`), (*Pass).controllerLacksRight},
	{regexp.MustCompile(`^Pod "[^"]*" is invalid: (.*)`), (*Pass).makesInvalidPod},
}

// WhyNoPods says why a workload's pods are not created. It is nil if the workload wants none, or has them.
func WhyNoPods(sandbox Sandbox, cluster *model.Cluster, w model.Workload, tools Tools) (f *model.Finding) {
	p := passWithoutPod(sandbox, cluster, tools)
	p.owner = &workload.Owner{Workload: w}
	if kind, isKnown := model.KindNamed(w.Kind); isKnown {
		p.owner.Object = sandbox.Get(kind, w.Namespace, w.Name)
	}
	if missing := cluster.MissingPodsOf(w); missing.Refusal != "" {
		f = p.whyRefused(missing)
	} else if f = p.heldBack(); f == nil {
		return nil
	}
	f.Depth, f.NeedsNoSearch = model.Root, true
	f.Advice = cmp.Or(f.Advice, model.Act)
	f.Outlook = cmp.Or(f.Outlook, rules.WaitingWillNotHelp)
	f.Headline = finding.FirstFitting(f.Headline, "Its pods are not created")
	f.Because += "."
	return f
}

func (p *Pass) whyRefused(missing model.MissingPods) *model.Finding {
	f := &model.Finding{
		Code: PodsRefused, Label: "refused", Headline: "The API server refuses to create its pods", Because: "It says: " + prose.Quoted(missing.Refusal),
		Remedies: []model.Remedy{p.editTemplate("correct what that message names")},
	}
	for _, kind := range refusalKinds {
		if match := kind.words.FindStringSubmatch(missing.Refusal); match != nil {
			f = kind.explain(p, match)
			break
		}
	}
	opening := "The API server refuses to create its pods, so the scheduler never sees them. "
	if strings.HasPrefix(missing.Refusal, "Failed to create new replica set") {
		opening = "The API server refuses to create its new ReplicaSet, so its rollout cannot begin. "
	}
	f.Because = opening + f.Because
	f.Evidence = append([]model.Evidence{finding.SeenIn(missing.Workload.Path(), "its controller was told: "+prose.Quoted(missing.Refusal))}, f.Evidence...)
	return f
}

func (p *Pass) editTemplate(order string) model.Remedy {
	return finding.Run(order+", in its template", finding.RestartsPods, "get", p.owner.Ref(), "-n", p.owner.Namespace, "-o", "yaml")
}

// changeTemplate is tried in the simulator. It is nil unless the workload can be read, and rolls its template out.
func (p *Pass) changeTemplate(summary, cost string, edit func(*v1.PodSpec)) []model.Remedy {
	if !p.owner.RollsOut() || !p.owner.IsRead() {
		return nil
	}
	remedy := finding.Patch(summary, cost, p.owner.Object, edit)
	remedy.WantsProof = true
	return []model.Remedy{remedy}
}

// mendedSince is for a refusal that the objects no longer bear out.
func mendedSince(because string) *model.Finding {
	const longestBackOff = 1000 * time.Second // That of client-go's default rate limiter.
	f := wait(waitsForController, "waits for a retry", "What refused its pods has been mended", "its controller tries again by itself", "that takes over "+prose.Span(longestBackOff+time.Minute))
	f.Because = because
	return f
}

func (p *Pass) belowSecurityLevel(match []string) *model.Finding {
	level, namespace := match[1], model.ObjectRef{Kind: "Namespace", Name: p.owner.Namespace}
	return &model.Finding{
		Code: podSecurityRefuses, Label: "Pod Security", Headline: "Its pods do not meet the Pod Security level " + level, Root: namespace.Path(),
		Because:  fmt.Sprintf("The namespace %s enforces the Pod Security level %s, which they break: %s", namespace.Name, level, prose.Quoted(match[2])),
		Evidence: []model.Evidence{finding.SeenIn(namespace.Path(), "it enforces "+level)},
		Remedies: []model.Remedy{
			p.editTemplate("set what that message asks for"),
			finding.Look("if the pods need those rights, ask whoever owns the namespace for a lower level, or use another", "get", namespace.Ref(), "--show-labels"),
		},
	}
}

func (p *Pass) refersToNothing(match []string) *model.Finding {
	missing := model.ObjectRef{Kind: match[1], Name: match[2]}
	listing := []string{"get", strings.ToLower(missing.Kind)}
	if missing.Kind == "serviceaccount" {
		missing.Kind, missing.Namespace = "ServiceAccount", p.owner.Namespace
		listing = append(listing, "-n", missing.Namespace)
	}
	name := missing.Kind + " " + missing.Name
	if kind, isRead := model.KindNamed(missing.Kind); isRead && p.Get(kind, missing.Namespace, missing.Name) != nil {
		return mendedSince("The " + name + " was missing, and exists now")
	}
	remedies := []model.Remedy{finding.Look("create the "+name+" as it was meant to be, or correct that name in the template", listing...)}
	switch missing.Kind {
	case "ServiceAccount":
		remedies = append(remedies, finding.Run("if its pods need no rights, create the "+name+" bare", "leaves them without the roles, pull secrets and cloud identity that it was meant to have",
			"create", "serviceaccount", missing.Name, "-n", missing.Namespace))
	case "PriorityClass":
		if meant := prose.Intended(missing.Name, model.Map(p.List(model.PriorityClasses, ""), model.Object.GetName)); meant != "" {
			correct := p.changeTemplate("name the PriorityClass "+meant, "takes this for a typo, so check that it is one", func(spec *v1.PodSpec) { spec.PriorityClassName = meant })
			remedies = append(correct, remedies...)
		}
	}
	return &model.Finding{
		Code: referenceMissing, Label: missing.Kind + " missing", Headline: "The " + name + " does not exist", Root: missing.Path(),
		Because:  "They name the " + name + ", which does not exist",
		Evidence: []model.Evidence{finding.SeenIn(missing.Path(), "the API server did not find it")},
		Remedies: remedies,
	}
}

func (p *Pass) deniedByPolicy(match []string) *model.Finding {
	name := strings.TrimPrefix(match[1], "admission ") + " " + match[2]
	return &model.Finding{
		Code: policyDenies, Label: "denied by a policy", Headline: "The " + name + " denies its pods",
		Because:  "The " + name + " denies them: " + prose.Quoted(strings.Join(strings.Fields(match[3]), " ")),
		Remedies: []model.Remedy{p.editTemplate("meet that policy")},
	}
}

func (p *Pass) makesInvalidPod(match []string) *model.Finding {
	return &model.Finding{
		Code: PodsRefused, Label: "not valid", Headline: "Its template makes pods that are not valid",
		Because:  "They are not valid, as its template and admission make them: " + prose.Quoted(match[1]),
		Remedies: []model.Remedy{p.editTemplate("correct that field")},
	}
}

func (p *Pass) controllerLacksRight(match []string) *model.Finding {
	return &model.Finding{
		Code: PodsRefused, Label: "a right is missing", Headline: "Its controller lacks a right",
		Because:  "Whatever makes them lacks a right: " + prose.Quoted(match[1]),
		Remedies: []model.Remedy{finding.Look("grant that right to the role of the controller that makes them", "get", "clusterrolebindings", "-o", "wide")},
	}
}
