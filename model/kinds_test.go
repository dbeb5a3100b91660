package model_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

var update = flag.Bool("update", false, "rewrite assets/clusterrole.yaml")

func TestTheShippedRoleGrantsEveryKind(t *testing.T) {
	const path = "../assets/clusterrole.yaml"
	want := "# All that whynode reads. Bind it with:\n#   kubectl create clusterrolebinding whynode --clusterrole whynode --user NAME\n" +
		"apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata:\n  name: whynode\nrules:\n"
	resources := append(model.Map(slices.Collect(model.Kinds()), model.Kind.Resource), v1.SchemeGroupVersion.WithResource("events"))
	resources = slices.DeleteFunc(resources, func(r schema.GroupVersionResource) bool { return r == model.ClusterAutoscalerStatus.Resource() })
	for _, group := range model.GroupBy(resources, func(r schema.GroupVersionResource) string { return r.Group }) {
		names := model.Map(group, func(r schema.GroupVersionResource) string { return r.Resource })
		want += fmt.Sprintf("- apiGroups: [%s]\n  resources: [%s]\n  verbs: [list, watch]\n", cmp.Or(group[0].Group, `""`), strings.Join(names, ", "))
	}
	want += "- apiGroups: [\"\"]\n  resources: [configmaps]\n  resourceNames: [" + model.ClusterAutoscalerStatus.Only() + "]\n  verbs: [list, watch]\n"
	want += "- apiGroups: [metrics.k8s.io]\n  resources: [nodes, pods]\n  verbs: [list]\n"
	if *update {
		lab.Must(t, os.WriteFile(path, []byte(want), 0o600))
	}
	got, err := os.ReadFile(path)
	lab.Must(t, err)
	if diff := gocmp.Diff(want, string(got)); diff != "" {
		t.Errorf("(-registry +role; run go test ./model -update):\n%s", diff)
	}
}

func TestEveryKindIsFoundByItsObjectAndItsName(t *testing.T) {
	for kind := range model.Kinds() {
		byObject, _ := model.KindOf(kind.New())
		byName, _ := model.KindNamed(kind.Type().Kind)
		if sharesName := strings.Contains(kind.String(), ".") || kind.Only() != ""; byObject != kind || byName != kind && !sharesName {
			t.Errorf("%s is found as %s and as %s", kind, byObject, byName)
		}
	}
}
