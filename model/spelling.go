package model

import (
	"cmp"
	"strings"
)

// shortKinds has kubectl's short names.
var shortKinds = map[string]string{
	"deployment": "deploy", "replicaset": "rs", "statefulset": "sts", "daemonset": "ds", "replicationcontroller": "rc",
	"poddisruptionbudget": "pdb", "persistentvolumeclaim": "pvc", "persistentvolume": "pv", "service": "svc", "priorityclass": "pc",
	"storageclass": "sc", "namespace": "ns",
}

// ShortKind is the way to type a kind: deploy, pod.
func ShortKind(kind string) string {
	kind = strings.ToLower(kind)
	return cmp.Or(shortKinds[kind], kind)
}

// CanonicalKind turns kubectl's spellings, such as deploy and deployments.apps, into the lower-case kind.
func CanonicalKind(spelling string) string {
	spelling, _, _ = strings.Cut(strings.ToLower(spelling), ".")
	for kind, short := range shortKinds {
		if spelling == short || spelling == kind || spelling == kind+"es" {
			return kind
		}
	}
	return cmp.Or(map[string]string{"po": "pod", "no": "node", "cj": "cronjob"}[spelling], strings.TrimSuffix(spelling, "s"))
}
