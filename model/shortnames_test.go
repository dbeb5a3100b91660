package model

import (
	"fmt"
	"strings"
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
		"ip-1-2":   {"ip-1.eu.internal-2", "ip-1.eu.internal"},
		"a":        {"a.prod.us-east-1", "b.prod.us-east-1"},
		"b":        {"b.prod.dc-1", "c.prod.dc-1"},
		"db.east":  {"db.east", "db.west"},
		"10.0.0.1": {"10.0.0.1", "11.0.0.1"},
	} {
		if got := abbreviatorOf(names...).Host(names[0]); got != want {
			t.Errorf("among %v: %s, want %s", names, got, want)
		}
	}
}

func TestEveryShortNameOnTheScreenLeadsBackToItsNode(t *testing.T) {
	var nodes []*Node
	for _, name := range []string{"ip-10-0-0-1.ec2.internal", "ip-10-0-0-1.ec2.internal-1", "node1.prod.dc-1", "ip-10-0-0-11.ec2.internal", "aks-pool1-31415926-vmss000000", "aks-pool2-31415926-vmss000000", "10.0.0.1"} {
		nodes = append(nodes, &Node{Node: &v1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}})
	}
	names, shortener := Map(nodes, (*Node).GetName), NewNameShortener(nodes)
	for _, name := range names {
		for width := range len(name) {
			short := shortener.Fit(name, width)
			for _, typed := range []string{short, strings.ReplaceAll(short, "…", "~")} {
				if got, err := FullNodeName(typed, names); got != name {
					t.Errorf("%s is taken for %q (%v), not for %s", typed, got, err, name)
				}
			}
		}
	}
	if got, err := FullNodeName("a", []string{"a.east", "a.west"}); err == nil {
		t.Errorf("a name that two nodes share is taken for %s", got)
	}
	if got, _ := FullNodeName("a", []string{"a.east", "a"}); got != "a" {
		t.Errorf("a whole name is taken for %s", got)
	}
}
