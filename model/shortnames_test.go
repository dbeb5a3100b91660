package model

import (
	"fmt"
	"testing"
	"unicode/utf8"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func abbreviatorOf(names ...string) NameShortener {
	return NewNameShortener(Map(names, func(name string) *Node { return &Node{Node: &v1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}} }))
}

func TestShortenedNamesStayDistinct(t *testing.T) {
	patterns := []string{
		"ip-10-0-14%d-%d.eu-west-1.compute.internal", "gke-prod-pool%d-4f2a91bc-x7k%d", "aks-nodepool%d-31415926-vmss0000%02d",
		"rack%d-slot%d-worker-production-frankfurt", "10.120.20%d.%d",
	}
	var mixed []string
	for _, pattern := range patterns {
		var names []string
		for i := range 36 {
			names = append(names, fmt.Sprintf(pattern, i%3, i/3))
		}
		mixed = append(mixed, names...)
		for _, names := range [][]string{names, mixed} {
			a, owners := abbreviatorOf(names...), map[string]string{}
			for width := 14; width <= 45; width++ {
				for _, name := range names {
					short := a.Fit(name, width)
					if owner, taken := owners[short]; utf8.RuneCountInString(short) > width || taken && owner != name {
						t.Fatalf("in %d cells, %s is %s (and so is %q)", width, name, short, owner)
					}
					owners[short] = name
				}
			}
		}
	}
}

func TestADomainIsDroppedOnlyWhereNoNameNeedsIt(t *testing.T) {
	for want, names := range map[string][]string{
		"ip-1":     {"ip-1.eu.internal", "ip-2.us.internal", "plain"},
		"db.east":  {"db.east", "db.west"},
		"10.0.0.1": {"10.0.0.1", "11.0.0.1"},
	} {
		if got := abbreviatorOf(names...).Host(names[0]); got != want {
			t.Errorf("among %v: %s, want %s", names, got, want)
		}
	}
}
