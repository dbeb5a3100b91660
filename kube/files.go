package kube

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
)

// Saved is a cluster read from kubectl's output.
type Saved struct {
	origin model.Origin
	// objects keeps the last one read of each name.
	objects map[model.Kind]map[cache.ObjectName]model.Object
	podUIDs map[types.UID]cache.ObjectName
	events  []v1.Event
}

// ReadFiles reads files, the YAML and JSON files in folders, and "-" for stdin.
func ReadFiles(paths []string, stdin io.Reader) (*Saved, error) {
	saved := &Saved{
		origin:  model.Origin{Medium: model.Files, Name: model.List(model.Map(paths, displayName), 2)},
		objects: map[model.Kind]map[cache.ObjectName]model.Object{}, podUIDs: map[types.UID]cache.ObjectName{},
	}
	for _, path := range paths {
		if err := saved.readPath(path, stdin); err != nil {
			return nil, err
		}
	}
	for _, kind := range []model.Kind{model.Nodes, model.Pods} {
		if saved.objects[kind] == nil {
			return nil, fmt.Errorf("found no %s in %s. Save a cluster with: %s", kind, saved.origin.Name, model.SaveCommand(model.Nodes, model.Pods))
		}
	}
	return saved, nil
}

func displayName(path string) string {
	if path == "-" {
		return "stdin"
	}
	return filepath.Base(path)
}

func (s *Saved) readPath(path string, stdin io.Reader) error {
	if path == "-" {
		return s.read(displayName(path), stdin)
	}
	info, err := os.Stat(path)
	if err != nil {
		return unreadable(path, err)
	}
	if !info.IsDir() {
		return s.readFile(path)
	}
	// The separator makes the walk follow a link to a folder.
	return filepath.WalkDir(path+string(filepath.Separator), func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return unreadable(file, err)
		case entry.IsDir() || strings.HasPrefix(entry.Name(), "."):
			return nil
		case slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(strings.TrimSuffix(strings.ToLower(file), ".gz"))):
			return s.readFile(file)
		default:
			return nil
		}
	})
}

func (s *Saved) readFile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return unreadable(path, err)
	}
	defer func() { _ = file.Close() }()
	return s.read(path, file)
}

func unreadable(path string, err error) error {
	return fmt.Errorf("%w. Check the path given to --from", cannotRead(path, err))
}

func cannotRead(path string, err error) error {
	if pathErr, is := errors.AsType[*fs.PathError](err); is {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}

func (s *Saved) read(name string, input io.Reader) error {
	err := decode(input, func(document []byte, stated metav1.TypeMeta) error {
		if stated.Kind == "Event" && stated.APIVersion == "v1" {
			s.events = append(s.events, v1.Event{})
			event := &s.events[len(s.events)-1]
			defer func() { s.noteTime(event.LastTimestamp) }()
			return json.Unmarshal(document, event)
		}
		return decodeObject(document, stated, s.add)
	})
	if err != nil {
		return fmt.Errorf("%s: %w. It should be the whole output of a command like: %s", name, err, model.SaveCommand(model.Nodes, model.Pods))
	}
	return nil
}

func (s *Saved) add(kind model.Kind, object model.Object) {
	if s.objects[kind] == nil {
		s.objects[kind] = map[cache.ObjectName]model.Object{}
	}
	name := cache.MetaObjectToName(object)
	// The scheduler tells pods apart by UID, which files edited by hand lack or repeat.
	if owner, taken := s.podUIDs[object.GetUID()]; object.GetUID() == "" || kind == model.Pods && taken && owner != name {
		object.SetUID(types.UID(kind.String() + "/" + name.String()))
	}
	trim(object)
	s.noteTime(object.GetCreationTimestamp())
	s.objects[kind][name] = object
	switch object := object.(type) {
	case *v1.Pod:
		s.podUIDs[object.UID] = name
		for _, condition := range object.Status.Conditions {
			s.noteTime(condition.LastTransitionTime)
		}
		if model.Finished(object) {
			delete(s.objects[kind], name)
		}
	case *v1.Node:
		s.noteKubelet(object.Status.NodeInfo.KubeletVersion)
		for _, condition := range object.Status.Conditions {
			s.noteTime(condition.LastHeartbeatTime)
		}
	}
}

func (s *Saved) noteTime(moment metav1.Time) {
	if moment.After(s.origin.Latest) {
		s.origin.Latest = moment.Time
	}
}

// noteKubelet takes the newest kubelet's version for the cluster's.
func (s *Saved) noteKubelet(written string) {
	kubelet, err := version.ParseGeneric(written)
	if err != nil {
		return
	}
	if newest, err := version.ParseGeneric(s.origin.Version); err != nil || newest.LessThan(kubelet) {
		s.origin.Version = written
	}
}

// Origin implements Source.
func (s *Saved) Origin() model.Origin { return s.origin }

// Feed implements Source.
func (s *Saved) Feed(_ context.Context, store model.Store) {
	for kind := range model.Kinds() {
		for _, object := range s.objects[kind] {
			store.Put(object)
		}
		reading := model.Reading{State: model.Complete}
		if s.objects[kind] == nil {
			reading.State = model.NotSaved
		}
		store.SetReading(kind, reading)
	}
}
