package change

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/google/shlex"
	"github.com/spf13/pflag"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/safe"
)

// Form is how one verb is used.
type Form struct {
	Verb             Verb
	Example, Meaning string
	// types are those that it can act on. With none, any will do.
	types []*admit.Type
	// read takes in what follows the target.
	read func(*Change, *phrase) error
}

var (
	nodes     = []*admit.Type{admit.Node}
	workloads = []*admit.Type{admit.Deployment, admit.StatefulSet, admit.DaemonSet}
)

// Forms lists every verb.
func Forms() []Form {
	return []Form{
		{Taint, "taint worker-3 dedicated=batch:NoExecute", "add a taint; dedicated- removes it", nodes, readTaints},
		{Label, "label worker-1 disktype=ssd", "set a label; disktype- removes it", nodes, readLabels},
		{Cordon, "cordon worker-2", "keep new pods off a node", nodes, readCordon},
		{Uncordon, "uncordon worker-2", "let them on again, and end a drain", nodes, readCordon},
		{Drain, "drain worker-2", "cordon, then evict as disruption budgets allow", nodes, readCordon},
		{Fail, "fail -l topology.kubernetes.io/zone=b", "make nodes unreachable", nodes, readHealth},
		{Recover, "recover worker-2", "bring a failed node back", nodes, readHealth},
		{AddNode, "add-node worker-1 2", "add nodes like this one; labels may follow", nodes, readAddNode},
		{Upgrade, "upgrade -l pool=general --surge 2", "replace nodes in turn; --unavailable N too", nodes, readUpgrade},
		{Scale, "scale deploy/web 8", "set the replicas", []*admit.Type{admit.Deployment, admit.StatefulSet, admit.ReplicaSet}, readScale},
		{Restart, "restart deploy/web", "roll out the same template again", workloads, readRestart},
		{SetImage, "set image deploy/web web=nginx:1.27", "roll out another image", workloads, readImages},
		{Patch, `patch deploy/web {"spec":{"paused":true}}`, "change any field", nil, readPatch},
		{create, "create deployment web --image=nginx", "or create namespace shop; --replicas N too", nil, readCreate},
		{run, "run guest --image=nginx", "create a pod", nil, readCreate},
		{Apply, "apply app.yaml", "create or update the objects in a file", nil, nil},
		{Delete, "delete pod/web-x", "delete an object", nil, func(*Change, *phrase) error { return nil }},
	}
}

// Setting is what a phrase is read in.
type Setting struct {
	// Namespace stands in for a missing -n. It may be empty.
	Namespace string
	// Home is where a name is looked up first if there is no namespace at all. If it is empty, default is.
	Home string
	// ReadFile gives the objects in a file, for Apply.
	ReadFile func(path string) ([]admit.Manifest, error)
	// shortLabels lets the short name of a node's label stand for its key.
	shortLabels bool
}

// phrase is the words and flags that have yet to be read.
type phrase struct {
	words, files                                    []string
	selector, namespace, replicas, patch, patchType string
	surge, unavailable, image                       string
	force, all, recreate                            bool
}

// next is empty if no word is left.
func (p *phrase) next() (word string) {
	if len(p.words) > 0 {
		word, p.words = p.words[0], p.words[1:]
	}
	return word
}

func (p *phrase) rest() (words []string) {
	words, p.words = p.words, nil
	return words
}

// Parse reads a phrase. kubectl's own longer spellings work too.
func Parse(written string, setting Setting) (Change, error) {
	p, err := split(written)
	if err != nil {
		return Change{}, err
	}
	form, err := formOf(p.verb())
	if err != nil {
		return Change{}, err
	}
	c := Change{Phrase: strings.TrimSpace(written), Verb: form.Verb, Force: p.force, Recreate: p.recreate}
	c.Target = Target{Namespace: cmp.Or(p.namespace, setting.Namespace), Home: cmp.Or(setting.Home, metav1.NamespaceDefault), shortLabels: setting.shortLabels}
	if c.Verb == create && len(p.files) > 0 {
		c.Verb = Apply
	}
	if c.Verb == Apply && len(p.files)+len(p.words) > 0 {
		return readApply(c, p, setting)
	}
	switch c.Verb {
	case Apply:
		err = errors.New("it needs a file")
	case create, run:
	default:
		err = p.target(&c.Target, form)
	}
	if err == nil {
		err = form.read(&c, p)
	}
	if err == nil && c.Recreate && (c.Verb != Patch || !slices.Contains([]string{"Pod", "Job", "PersistentVolumeClaim"}, c.Target.Type.Kind)) {
		err = errors.New("--recreate goes with a patch of a pod, a Job or a claim")
	}
	if err == nil && c.Verb != Upgrade && p.surge+p.unavailable != "" {
		err = errors.New("--surge and --unavailable go with upgrade")
	}
	if err == nil && !c.Creates && p.image != "" {
		err = errors.New("--image goes with create deployment or run")
	}
	if err == nil && len(p.words) > 0 {
		err = fmt.Errorf("%q is one word too many", p.words[0])
	}
	if err != nil {
		return c, fmt.Errorf("%w. For example: %s", err, form.Example)
	}
	return c, nil
}

func split(written string) (*phrase, error) {
	p := &phrase{}
	// JSON needs no quotes around it here, since it always comes last.
	if start := strings.IndexAny(written, "{["); start > 0 && written[start-1] == ' ' && !strings.ContainsAny(written[:start], `'"`) {
		written = written[:start] + safe.Quote(strings.TrimSpace(written[start:]))
	}
	words, err := shlex.Split(written)
	if err != nil {
		return nil, errors.New("a quote is not closed")
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVarP(&p.selector, "selector", "l", "", "")
	flags.StringVarP(&p.namespace, "namespace", "n", "", "")
	flags.StringVarP(&p.patch, "patch", "p", "", "")
	flags.StringArrayVarP(&p.files, "filename", "f", nil, "")
	flags.StringVar(&p.replicas, "replicas", "", "")
	flags.StringVar(&p.patchType, "type", "strategic", "")
	flags.StringVar(&p.surge, "surge", "", "")
	flags.StringVar(&p.unavailable, "unavailable", "", "")
	flags.StringVar(&p.image, "image", "", "")
	flags.BoolVar(&p.force, "force", false, "")
	flags.BoolVar(&p.recreate, "recreate", false, "")
	flags.Int("grace-period", 0, "")
	flags.BoolVar(&p.all, "all", false, "")
	for _, implied := range []string{"overwrite", "ignore-daemonsets", "delete-emptydir-data"} {
		flags.Bool(implied, true, "")
	}
	err = flags.Parse(words)
	p.words = flags.Args()
	if err == nil {
		return p, nil
	}
	// After a verb that is none, the flags are beside the point. The words end at the bad flag, which may come before the verb.
	if verb := p.verb(); verb != "" {
		if _, unknown := formOf(verb); unknown != nil {
			return nil, unknown
		}
	}
	if slices.ContainsFunc(words, isNegative) {
		return nil, errors.New("a count cannot be negative")
	}
	return nil, fmt.Errorf("%w. The usual flags are -n NAMESPACE and -l SELECTOR", err)
}

func isNegative(word string) bool {
	number, err := strconv.Atoi(word)
	return err == nil && number < 0
}

func isKubectl(word string) bool { return word == "kubectl" || word == "k" }

func (p *phrase) verb() string {
	verb := p.next()
	for isKubectl(verb) || verb == "rollout" {
		verb = p.next()
	}
	if verb == "set" {
		verb = strings.TrimSpace(verb + " " + p.next())
	}
	return verb
}

func formOf(verb string) (Form, error) {
	forms := Forms()
	if i := slices.IndexFunc(forms, func(f Form) bool { return string(f.Verb) == verb }); i >= 0 {
		return forms[i], nil
	}
	verbs := model.Map(forms, func(f Form) string { return string(f.Verb) })
	if nearest := prose.Nearest(verb, verbs); nearest != "" {
		return Form{}, fmt.Errorf("%q is not a change. Did you mean %s?", verb, nearest)
	}
	return Form{}, fmt.Errorf("%q is not a change. Start with %s", verb, prose.Either(verbs))
}

// target reads KIND/NAME, KIND NAME or KIND -l SELECTOR. There may be several names, and for nodes KIND can be left out.
func (p *phrase) target(t *Target, form Form) (err error) {
	if p.selector != "" || p.all {
		t.Selector, err = labels.Parse(p.selector)
		if err != nil {
			return fmt.Errorf("-l: %w", err)
		}
	}
	if slices.Equal(form.types, nodes) {
		t.Type = admit.Node
		t.Names = p.nodeNames(form.Verb)
	} else {
		kind, name, joined := strings.Cut(p.next(), "/")
		if !joined && t.Selector == nil {
			name = p.next()
		}
		if name != "" {
			t.Names = []string{name}
		}
		t.Type = admit.TypeNamed(kind)
		if name != "" {
			t.Names = append(t.Names, p.moreNames(t.Type, joined, form.Verb)...)
		}
		if t.Type == nil || form.types != nil && !slices.Contains(form.types, t.Type) {
			return fmt.Errorf("it needs KIND/NAME, where KIND is %s", prose.Either(model.Map(form.kinds(), shortKind)))
		}
	}
	if (t.Selector == nil) == (t.Names == nil) {
		return fmt.Errorf("it needs either the name of a %s or -l SELECTOR", shortKind(t.Type))
	}
	t.Names = withoutRepeats(t.Names)
	return nil
}

// moreNames takes the names that follow the first. They are written as it is: joined to their kind, or not.
func (p *phrase) moreNames(t *admit.Type, joined bool, verb Verb) (names []string) {
	endsInOperand := verb == Scale && p.replicas == "" || verb == Patch && p.patch == ""
	for len(p.words) > 0 && !strings.Contains(p.words[0], "=") && (len(p.words) > 1 || !endsInOperand) {
		name := p.words[0]
		if other, short := typeAndName(name); joined && other == t && t != nil {
			name = short
		} else if _, err := strconv.Atoi(name); joined || err == nil && verb == Scale {
			break
		}
		names = append(names, name)
		p.next()
	}
	return names
}

// typeAndName reads KIND/NAME. The type is nil for any other word.
func typeAndName(word string) (*admit.Type, string) {
	kind, name, _ := strings.Cut(word, "/")
	if name == "" || isLabelOrTaint(word) { // Those can have a slash too.
		return nil, ""
	}
	return admit.TypeNamed(kind), name
}

func isLabelOrTaint(word string) bool {
	return strings.ContainsAny(word, "=:") || strings.HasSuffix(word, "-")
}

func withoutRepeats(names []string) []string {
	seen := sets.New[string]()
	return model.Filter(names, func(name string) bool {
		isNew := !seen.Has(name)
		seen.Insert(name)
		return isNew
	})
}

func (f Form) kinds() []*admit.Type {
	if f.types == nil {
		return append(slices.Clone(workloads), admit.Pod, admit.Node, admit.DisruptionBudget)
	}
	return f.types
}

func shortKind(t *admit.Type) string { return model.ShortKind(t.Kind) }

func (p *phrase) nodeNames(verb Verb) (names []string) {
	if len(p.words) > 0 && slices.Contains([]string{"node", "nodes", "no"}, p.words[0]) {
		p.next()
	}
	for len(p.words) > 0 && !isLabelOrTaint(p.words[0]) && (verb != AddNode || names == nil && p.selector == "") {
		names = append(names, strings.TrimPrefix(p.next(), "node/"))
	}
	return names
}

func readApply(c Change, p *phrase, setting Setting) (Change, error) {
	if p.namespace != "" {
		return c, errors.New("apply takes no -n. Give each object its metadata.namespace")
	}
	selector, err := labels.Parse(p.selector)
	if err != nil {
		return c, fmt.Errorf("the selector is not valid: %w", err)
	}
	c.Files = slices.Concat(p.words, p.files)
	for _, path := range c.Files {
		manifests, err := setting.ReadFile(path)
		if err != nil {
			return c, err
		}
		c.Manifests = append(c.Manifests, model.Filter(manifests, func(m admit.Manifest) bool { return selector.Matches(m.Labels) })...)
	}
	if c.Manifests == nil && !selector.Empty() {
		return c, fmt.Errorf("no object in the files has the labels %s", selector)
	}
	return c, nil
}
