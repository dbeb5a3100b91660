package change

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/trim"
)

// MostReplicas is the most pods that Kubernetes supports in a whole cluster.
const MostReplicas = 150000

func (c *Change) patches(format types.PatchType, patch []byte) {
	c.Edit = func(object model.Object, now time.Time) (model.Object, error) {
		patched, err := admit.Patch(object, format, patch)
		if err == nil && model.RefOf(patched) != model.RefOf(object) {
			return nil, errors.New("a patch cannot change an object's name or namespace")
		}
		if node, is := patched.(*v1.Node); is {
			TaintByCondition(node, now)
		}
		return patched, err
	}
}

func replicasIn(word string) (int, error) {
	replicas, err := strconv.Atoi(word)
	if err != nil || replicas < 0 || replicas > MostReplicas {
		return 0, fmt.Errorf("it needs a number of replicas from 0 to %d", MostReplicas)
	}
	return replicas, nil
}

func readScale(c *Change, p *phrase) error {
	if p.replicas == "" {
		p.replicas = p.next()
	}
	replicas, err := replicasIn(p.replicas)
	if err != nil {
		return err
	}
	c.operands = []string{fmt.Sprintf("--replicas=%d", replicas)}
	c.patches(types.MergePatchType, fmt.Appendf(nil, `{"spec":{"replicas":%d}}`, replicas))
	return nil
}

func readPatch(c *Change, p *phrase) error {
	if p.patch == "" {
		p.patch = p.next()
	}
	var patch bytes.Buffer
	if err := json.Compact(&patch, []byte(p.patch)); err != nil {
		return fmt.Errorf("it needs a patch in JSON: %w", err)
	}
	if patch.Bytes()[0] == '[' {
		p.patchType = "json"
	}
	format := map[string]types.PatchType{"strategic": types.StrategicMergePatchType, "merge": types.MergePatchType, "json": types.JSONPatchType}[p.patchType]
	if format == "" {
		return errors.New("--type is strategic, merge or json")
	}
	if format != types.StrategicMergePatchType {
		c.operands = []string{"--type=" + p.patchType}
	}
	c.operands = append(c.operands, "-p", patch.String())
	c.patches(format, patch.Bytes())
	return nil
}

func (c *Change) editsTemplate(edit func(*v1.PodTemplateSpec, time.Time) error) {
	c.Edit = func(object model.Object, now time.Time) (model.Object, error) {
		return object, edit(model.TemplateOf(object), now)
	}
}

func readRestart(c *Change, _ *phrase) error {
	c.editsTemplate(func(template *v1.PodTemplateSpec, now time.Time) error {
		metav1.SetMetaDataAnnotation(&template.ObjectMeta, trim.RestartAnnotation, now.Format(time.RFC3339Nano))
		return nil
	})
	return nil
}

func readImages(c *Change, p *phrase) error {
	pairs := p.rest()
	if len(pairs) == 0 || slices.ContainsFunc(pairs, func(pair string) bool { return !strings.Contains(strings.Trim(pair, "="), "=") }) {
		return errors.New("it needs CONTAINER=IMAGE")
	}
	c.operands = pairs
	c.editsTemplate(func(template *v1.PodTemplateSpec, _ time.Time) (err error) {
		for _, pair := range pairs {
			name, image, _ := strings.Cut(pair, "=")
			err = cmp.Or(err, setImage(&template.Spec, name, image))
		}
		return err
	})
	return nil
}

func setImage(spec *v1.PodSpec, name, image string) error {
	var names []string
	for _, containers := range [][]v1.Container{spec.Containers, spec.InitContainers} {
		for i := range containers {
			names = append(names, containers[i].Name)
			if name == "*" || name == containers[i].Name {
				containers[i].Image = image
			}
		}
	}
	if name != "*" && !slices.Contains(names, name) {
		return fmt.Errorf("it has no container %q, only %s", name, prose.List(names, 4))
	}
	return nil
}
