package trim

import (
	"reflect"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

func parse[T any](t *testing.T, written string) *T {
	t.Helper()
	object := new(T)
	if err := yaml.UnmarshalStrict([]byte(written), object); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestWhatIsPrivateGoesAndWhatThePluginsReadStays(t *testing.T) {
	for name, spec := range map[string]string{
		"env":                     "containers: [{name: kept, env: [{name: private}]}]",
		"a command":               "containers: [{name: kept, command: [private], args: [private]}]",
		"an init container's env": "initContainers: [{image: kept, env: [{name: private}]}]",
		"a secret's volume":       "volumes: [{name: private, secret: {}}, {name: v, persistentVolumeClaim: {claimName: kept}}]",
		"a driver's attributes":   "volumes: [{name: v, csi: {driver: kept, volumeAttributes: {private: x}}}]",
		"pull secrets":            "imagePullSecrets: [{name: private}], tolerations: [{key: kept}]",
	} {
		pod := parse[v1.Pod](t, "{metadata: {annotations: {note: private}}, spec: {"+spec+"}}")
		Metadata(pod)
		Pod(pod)
		if got := pod.String(); strings.Contains(got, "private") || !strings.Contains(got, "kept") {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestAChangeToADroppedFieldStillChangesTheTemplate(t *testing.T) {
	trimmed := func(value string) *appsv1.Deployment {
		d := parse[appsv1.Deployment](t, "spec: {template: {spec: {containers: [{name: c, env: [{name: A, value: "+value+"}]}]}}}")
		Deployment(d)
		return d
	}
	twice := trimmed("a")
	Deployment(twice)
	if reflect.DeepEqual(trimmed("a"), trimmed("b")) || !reflect.DeepEqual(trimmed("a"), twice) {
		t.Error("the digest should follow the env, and survive a second trim")
	}
}
