package rules_test

import (
	"slices"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

func TestANodeIsHeldAgainstOnlyTheVolumesThatCouldBeBoundThere(t *testing.T) {
	volume := func(name string) *v1.PersistentVolume {
		return &v1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: name}}
	}
	local := volume("local")
	reachableFrom(local, v1.LabelHostname, "n1")
	remote := volume("remote")
	reachableFrom(remote, v1.LabelHostname, "n2")
	own := volume("own")
	own.Spec.ClaimRef = &v1.ObjectReference{Namespace: "default", Name: "data"}
	taken := volume("taken")
	taken.Spec.ClaimRef = &v1.ObjectReference{Namespace: "shop", Name: "data"}
	index := cache.NewIndexer(cache.MetaNamespaceKeyFunc, cache.Indexers{rules.VolumeIndex: rules.IndexVolume})
	lab.Must(t, index.Replace([]any{volume("shared"), local, remote, own, taken}, ""))

	node := &v1.Node{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{v1.LabelHostname: "n1"}}}
	got := model.Map(rules.VolumesFor(index, "default", []rules.Claim{{Name: "data"}}, node), (*v1.PersistentVolume).GetName)
	slices.Sort(got)
	if want := []string{"local", "own", "shared"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
