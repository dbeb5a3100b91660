package files

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// ReadSchedulerConfig gives a KubeSchedulerConfiguration as JSON. The file may hold it among other objects, in a ConfigMap, or in AKS's SchedulerConfiguration.
func ReadSchedulerConfig(path string) (config []byte, err error) {
	var found [][]byte
	shared := &budget{}
	var find func(document []byte) error
	find = func(document []byte) error {
		var holder struct {
			Kind  string            `json:"kind"`
			Items []json.RawMessage `json:"items"`
			Data  map[string]string `json:"data"`
			Spec  struct {
				RawConfig string `json:"rawConfig"`
			} `json:"spec"`
		}
		_ = json.Unmarshal(document, &holder) // Objects of other kinds may use these names in other ways.
		if holder.Kind == schedulerConfigKind {
			found = append(found, document)
		}
		var errs []error
		for _, item := range holder.Items {
			errs = append(errs, find(item))
		}
		for _, embedded := range append(slices.Collect(maps.Values(holder.Data)), holder.Spec.RawConfig) {
			if strings.Contains(embedded, schedulerConfigKind) {
				errs = append(errs, split(source{input: strings.NewReader(embedded), embedded: true, budget: shared}, find, nil))
			}
		}
		return errors.Join(errs...)
	}
	err = readFile(source{name: path, budget: shared}, opener(path), func(file source) error {
		if err := split(file, find, nil); err != nil {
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

const schedulerConfigKind = "KubeSchedulerConfiguration"
