package replay

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

// passiveInformer holds the objects of one kind. To the plugins it is an informer, but it
// never runs: the engine fills it and calls its handlers itself. So the plugins'
// caches are exact the moment a change is applied, and an edit can be undone.
type passiveInformer struct {
	cache.SharedIndexInformer
	// indexer is the informer's own, or one that wraps it to show a plugin less.
	indexer  cache.Indexer
	handlers []cache.ResourceEventHandler
	// sorted has the lists that have been asked for since the last change, by namespace.
	sorted sync.Map
}

func (s *passiveInformer) GetIndexer() cache.Indexer { return s.indexer }

func (s *passiveInformer) AddEventHandler(handler cache.ResourceEventHandler) (cache.ResourceEventHandlerRegistration, error) {
	return s.AddEventHandlerWithOptions(handler, cache.HandlerOptions{})
}

func (s *passiveInformer) AddEventHandlerWithOptions(handler cache.ResourceEventHandler, options cache.HandlerOptions) (cache.ResourceEventHandlerRegistration, error) {
	s.handlers = append(s.handlers, handler)
	return s.SharedIndexInformer.AddEventHandlerWithOptions(handler, options)
}

// replace adds, updates or deletes, as before or after is nil.
func (s *passiveInformer) replace(before, after model.Object) error {
	s.sorted.Clear()
	var err error
	if after == nil {
		err = s.GetIndexer().Delete(before)
	} else {
		err = s.GetIndexer().Update(after)
	}
	for _, handler := range s.handlers {
		switch {
		case after == nil:
			handler.OnDelete(before)
		case before == nil:
			handler.OnAdd(after, false)
		default:
			handler.OnUpdate(before, after)
		}
	}
	return err
}

// newInformers makes a factory that hands out an informer for each kind.
func newInformers(client kubernetes.Interface) (informers.SharedInformerFactory, map[model.Kind]*passiveInformer) {
	factory := informers.NewSharedInformerFactory(client, 0)
	byKind := map[model.Kind]*passiveInformer{}
	for kind := range model.Kinds() {
		indexers := cache.Indexers{}
		if kind.Namespaced() && kind != model.Pods { // No plugin lists pods by namespace, and they are many.
			indexers[cache.NamespaceIndex] = cache.MetaNamespaceIndexFunc
		}
		switch kind {
		case model.ReplicaSets:
			indexers[controllerIndex] = controllerOf
		case model.Volumes:
			indexers[rules.VolumeIndex] = rules.IndexVolume
		case model.VolumeAttachments:
			indexers[nodeIndex] = attachedNodeOf
		}
		informer := cache.NewSharedIndexInformer(&cache.ListWatch{}, kind.New(), 0, indexers)
		indexer := informer.GetIndexer()
		switch kind {
		case model.Volumes:
			indexer = &volumeIndexer{Indexer: indexer}
		case model.Services:
			indexer = &serviceIndexer{Indexer: indexer}
		}
		byKind[kind] = &passiveInformer{SharedIndexInformer: informer, indexer: indexer}
		if !kind.Custom() { // The factory tells informers apart by Go type, and no plugin reads a custom resource.
			factory.InformerFor(kind.New(), func(kubernetes.Interface, time.Duration) cache.SharedIndexInformer { return byKind[kind] })
		}
	}
	return factory, byKind
}

// disconnectedClient is the only client that the plugins get. It is connected to nothing.
func disconnectedClient() (kubernetes.Interface, error) {
	return kubernetes.NewForConfigAndClient(&rest.Config{Host: "replay.invalid"}, &http.Client{Transport: noServer{}})
}

type noServer struct{}

func (noServer) RoundTrip(*http.Request) (*http.Response, error) {
	return nil, errors.New("a replay has no API server")
}

// Get implements model.Objects.
func (s *Scheduler) Get(kind model.Kind, namespace, name string) model.Object {
	stored, _, _ := s.informers[kind].GetIndexer().GetByKey(cache.NewObjectName(namespace, name).String())
	object, _ := stored.(model.Object)
	return object
}

// List implements model.Objects.
func (s *Scheduler) List(kind model.Kind, namespace string) []model.Object {
	informer := s.informers[kind]
	objects, known := informer.sorted.Load(namespace)
	if !known {
		objects = informer.list(namespace)
		informer.sorted.Store(namespace, objects)
	}
	return slices.Clone(objects.([]model.Object))
}

const controllerIndex, nodeIndex = "controller", "node"

func attachedNodeOf(item any) ([]string, error) {
	return []string{item.(*storagev1.VolumeAttachment).Spec.NodeName}, nil
}

func controllerOf(item any) ([]string, error) {
	object := item.(model.Object)
	if owner := metav1.GetControllerOfNoCopy(object); owner != nil {
		return []string{cache.NewObjectName(object.GetNamespace(), owner.Name).String()}, nil
	}
	return nil, nil
}

// ReplicaSetsOf lists those that a Deployment controls, by name.
func (s *Scheduler) ReplicaSetsOf(deployment model.Workload) []*appsv1.ReplicaSet {
	items, _ := s.informers[model.ReplicaSets].GetIndexer().ByIndex(controllerIndex, cache.NewObjectName(deployment.Namespace, deployment.Name).String()) // The index exists.
	sets := model.Map(items, func(item any) *appsv1.ReplicaSet { return item.(*appsv1.ReplicaSet) })
	slices.SortFunc(sets, func(a, b *appsv1.ReplicaSet) int { return cmp.Compare(a.Name, b.Name) })
	return model.Filter(sets, func(set *appsv1.ReplicaSet) bool { return deployment.Controls(set) })
}

func (s *passiveInformer) list(namespace string) (objects []model.Object) {
	indexer := s.GetIndexer()
	items, err := indexer.ByIndex(cache.NamespaceIndex, namespace)
	if namespace == "" || err != nil {
		items = indexer.List()
	}
	for _, item := range items {
		if object := item.(model.Object); namespace == "" || object.GetNamespace() == namespace {
			objects = append(objects, object)
		}
	}
	slices.SortFunc(objects, func(a, b model.Object) int {
		return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	})
	return objects
}
