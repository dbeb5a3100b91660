package model

import (
	"iter"
	"reflect"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	policyv1 "k8s.io/api/policy/v1"
	resourcev1 "k8s.io/api/resource/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Object is a Kubernetes object of one of the kinds.
type Object interface {
	metav1.Object
	runtime.Object
}

// As gives a nil object as a nil pointer.
func As[T Object](object Object) T {
	typed, _ := object.(T)
	return typed
}

// Kind is a type of object that the scheduler's plugins read, or that goes into the making of pods.
type Kind uint8

// The kinds.
const (
	Nodes Kind = iota
	Pods
	Namespaces
	Services
	ReplicationControllers
	ReplicaSets
	StatefulSets
	DisruptionBudgets
	VolumeClaims
	Volumes
	StorageClasses
	CSINodes
	CSIDrivers
	CSICapacities
	VolumeAttachments
	DeviceClaims
	DeviceSlices
	DeviceClasses
	DeviceTaintRules
	Deployments
	DaemonSets
	Jobs
	CronJobs
	PriorityClasses
	RuntimeClasses
	LimitRanges
	Quotas
	DeviceClaimTemplates
	kindCount
)

var kinds = [kindCount]struct {
	example    Object
	resource   schema.GroupVersionResource
	namespaced bool
}{
	Nodes:                  {&v1.Node{}, v1.SchemeGroupVersion.WithResource("nodes"), false},
	Pods:                   {&v1.Pod{}, v1.SchemeGroupVersion.WithResource("pods"), true},
	Namespaces:             {&v1.Namespace{}, v1.SchemeGroupVersion.WithResource("namespaces"), false},
	Services:               {&v1.Service{}, v1.SchemeGroupVersion.WithResource("services"), true},
	ReplicationControllers: {&v1.ReplicationController{}, v1.SchemeGroupVersion.WithResource("replicationcontrollers"), true},
	ReplicaSets:            {&appsv1.ReplicaSet{}, appsv1.SchemeGroupVersion.WithResource("replicasets"), true},
	StatefulSets:           {&appsv1.StatefulSet{}, appsv1.SchemeGroupVersion.WithResource("statefulsets"), true},
	DisruptionBudgets:      {&policyv1.PodDisruptionBudget{}, policyv1.SchemeGroupVersion.WithResource("poddisruptionbudgets"), true},
	VolumeClaims:           {&v1.PersistentVolumeClaim{}, v1.SchemeGroupVersion.WithResource("persistentvolumeclaims"), true},
	Volumes:                {&v1.PersistentVolume{}, v1.SchemeGroupVersion.WithResource("persistentvolumes"), false},
	StorageClasses:         {&storagev1.StorageClass{}, storagev1.SchemeGroupVersion.WithResource("storageclasses"), false},
	CSINodes:               {&storagev1.CSINode{}, storagev1.SchemeGroupVersion.WithResource("csinodes"), false},
	CSIDrivers:             {&storagev1.CSIDriver{}, storagev1.SchemeGroupVersion.WithResource("csidrivers"), false},
	CSICapacities:          {&storagev1.CSIStorageCapacity{}, storagev1.SchemeGroupVersion.WithResource("csistoragecapacities"), true},
	VolumeAttachments:      {&storagev1.VolumeAttachment{}, storagev1.SchemeGroupVersion.WithResource("volumeattachments"), false},
	DeviceClaims:           {&resourcev1.ResourceClaim{}, resourcev1.SchemeGroupVersion.WithResource("resourceclaims"), true},
	DeviceSlices:           {&resourcev1.ResourceSlice{}, resourcev1.SchemeGroupVersion.WithResource("resourceslices"), false},
	DeviceClasses:          {&resourcev1.DeviceClass{}, resourcev1.SchemeGroupVersion.WithResource("deviceclasses"), false},
	DeviceTaintRules:       {&resourcev1.DeviceTaintRule{}, resourcev1.SchemeGroupVersion.WithResource("devicetaintrules"), false},
	Deployments:            {&appsv1.Deployment{}, appsv1.SchemeGroupVersion.WithResource("deployments"), true},
	DaemonSets:             {&appsv1.DaemonSet{}, appsv1.SchemeGroupVersion.WithResource("daemonsets"), true},
	Jobs:                   {&batchv1.Job{}, batchv1.SchemeGroupVersion.WithResource("jobs"), true},
	CronJobs:               {&batchv1.CronJob{}, batchv1.SchemeGroupVersion.WithResource("cronjobs"), true},
	PriorityClasses:        {&schedulingv1.PriorityClass{}, schedulingv1.SchemeGroupVersion.WithResource("priorityclasses"), false},
	RuntimeClasses:         {&nodev1.RuntimeClass{}, nodev1.SchemeGroupVersion.WithResource("runtimeclasses"), false},
	LimitRanges:            {&v1.LimitRange{}, v1.SchemeGroupVersion.WithResource("limitranges"), true},
	Quotas:                 {&v1.ResourceQuota{}, v1.SchemeGroupVersion.WithResource("resourcequotas"), true},
	DeviceClaimTemplates:   {&resourcev1.ResourceClaimTemplate{}, resourcev1.SchemeGroupVersion.WithResource("resourceclaimtemplates"), true},
}

// Kinds yields every kind, nodes and pods first.
func Kinds() iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		for kind := range kindCount {
			if !yield(kind) {
				return
			}
		}
	}
}

// KindOf reports false for an object of no Kind.
func KindOf(object runtime.Object) (Kind, bool) {
	for kind := range kindCount {
		if reflect.TypeOf(kinds[kind].example) == reflect.TypeOf(object) {
			return kind, true
		}
	}
	return 0, false
}

// New returns an empty object of the kind.
func (k Kind) New() Object { return kinds[k].example.DeepCopyObject().(Object) }

// Resource is where the API serves the kind.
func (k Kind) Resource() schema.GroupVersionResource { return kinds[k].resource }

// Namespaced reports whether objects of the kind live in a namespace.
func (k Kind) Namespaced() bool { return kinds[k].namespaced }

// Essential reports whether nothing can be answered without the kind.
func (k Kind) Essential() bool { return k == Nodes || k == Pods }

// String is the plural that kubectl and RBAC use.
func (k Kind) String() string { return kinds[k].resource.Resource }

// Type is what an object of the kind states as its apiVersion and kind.
func (k Kind) Type() schema.GroupVersionKind {
	return k.Resource().GroupVersion().WithKind(reflect.TypeOf(kinds[k].example).Elem().Name())
}

// KindNamed takes the kind that an object states, such as Deployment. It reports false for any other.
func KindNamed(name string) (Kind, bool) {
	for kind := range kindCount {
		if kind.Type().Kind == name {
			return kind, true
		}
	}
	return 0, false
}
