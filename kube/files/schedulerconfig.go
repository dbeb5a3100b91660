package files

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const schedulerConfigKind = "KubeSchedulerConfiguration"

// ReadSchedulerConfig gives a KubeSchedulerConfiguration as JSON. The file may hold it among other objects, in a ConfigMap, or in AKS's SchedulerConfiguration.
func ReadSchedulerConfig(path string) (config []byte, err error) {
	var found [][]byte
	err = readFile(source{name: path, budget: &budget{}}, opener(path), func(file source) error {
		found, err = schedulerConfigsIn(file)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return nil, fmt.Errorf("%s: it should be kind %s of apiVersion kubescheduler.config.k8s.io/v1, or a ConfigMap that holds one", path, schedulerConfigKind)
	case len(found) > 1:
		return nil, fmt.Errorf("%s: it holds %d configurations. Give only that of the cluster's scheduler", path, len(found))
	default:
		return found[0], nil
	}
}

func schedulerConfigsIn(file source) (found [][]byte, err error) {
	search := func(document []byte, stated metav1.TypeMeta) error {
		if stated.Kind == schedulerConfigKind {
			found = append(found, document)
			return file.budget.keep(int64(len(document)))
		}
		var holder struct {
			Data map[string]string
			Spec struct{ RawConfig string }
		}
		_ = json.Unmarshal(document, &holder) // Objects of other kinds may use these names in other ways.
		for _, embedded := range append(slices.Collect(maps.Values(holder.Data)), holder.Spec.RawConfig) {
			if !strings.Contains(embedded, schedulerConfigKind) {
				continue
			}
			inner, err := schedulerConfigsIn(source{input: strings.NewReader(embedded), embedded: true, budget: file.budget})
			if err != nil {
				return err
			}
			found = append(found, inner...)
		}
		return nil
	}
	err = decode(file, inOrder(search), nil)
	return found, err
}
