package lab

import (
	"encoding/json"
	"path"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
)

// Create stores objects with their status, which the API server would otherwise
// drop. One with a deletionTimestamp is left terminating.
func (l *Lab) Create(objects ...model.Object) {
	l.t.Helper()
	ctx, client := l.t.Context(), l.Client.Discovery().RESTClient()
	for _, object := range objects {
		collection := l.collectionOf(object)
		self := path.Join(collection, object.GetName())
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
		Must(l.t, err)
		body, err := json.Marshal(fields)
		Must(l.t, err)
		Must(l.t, client.Post().AbsPath(collection).SetHeader("Content-Type", runtime.ContentTypeJSON).Body(body).Do(ctx).Error())

		if kind, _ := model.KindOf(object); hasStatus(kind, fields) {
			status, err := json.Marshal(map[string]any{"status": fields["status"]})
			Must(l.t, err)
			Must(l.t, client.Patch(types.MergePatchType).AbsPath(self, "status").Body(status).Do(ctx).Error())
		}
		if object.GetDeletionTimestamp() != nil {
			Must(l.t, client.Delete().AbsPath(self).Param("gracePeriodSeconds", "3600").Do(ctx).Error())
		}
	}
}

func hasStatus(kind model.Kind, fields map[string]any) bool {
	status, _ := fields["status"].(map[string]any)
	return len(status) > 0 && (kind == model.Pods || kind == model.VolumeClaims || kind == model.Volumes || kind == model.DeviceClaims)
}

func (l *Lab) collectionOf(object model.Object) string {
	l.t.Helper()
	kind, known := model.KindOf(object)
	if !known {
		l.t.Fatalf("Create takes only the kinds that the scheduler reads, not %T", object)
	}
	resource, root := kind.Resource(), "/apis"
	if resource.Group == "" {
		root = "/api"
	}
	if object.GetNamespace() != metav1.NamespaceNone {
		return path.Join(root, resource.Group, resource.Version, "namespaces", object.GetNamespace(), resource.Resource)
	}
	return path.Join(root, resource.Group, resource.Version, resource.Resource)
}
