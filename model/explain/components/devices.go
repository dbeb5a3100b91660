package components

import (
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

var (
	// gpuMachine matches node feature discovery's labels for NVIDIA's and AMD's cards, and the instance types with GPUs on AWS, Azure and Google Cloud.
	gpuMachine = regexp.MustCompile(`(?i)/pci-(03\d\d_)?(10de|1002)|instance-type=([gp]r?\d[a-z0-9-]*\.|standard_n[cdv]|(a[234]x?|g[24])-)`)
	gpuWords   = []string{"gpu", "nvidia", "accelerator"}
	denials    = []string{"no", "non", "not", "none", "without", "false", "cpu"}
)

// ShowsGPU reports whether a node's label says that it has one.
func ShowsGPU(key, value string) bool {
	words := sets.New(wordsOf(key + "=" + value)...)
	if words.HasAny(denials...) || value == "0" || key == v1.LabelHostname {
		return false
	}
	isGPUWord := func(word string) bool {
		return slices.ContainsFunc(gpuWords, func(start string) bool { return strings.HasPrefix(word, start) })
	}
	return gpuMachine.MatchString(key+"="+value) || slices.ContainsFunc(words.UnsortedList(), isGPUWord)
}

// LacksTrunking is true of AWS's burstable and oldest instance families, none of which has the trunk interfaces that PodENI needs.
func LacksTrunking(instanceType string) bool { return withoutTrunks.MatchString(instanceType) }

// withoutTrunks is from aws/amazon-vpc-resource-controller-k8s pkg/aws/vpc/limits.go.
var withoutTrunks = regexp.MustCompile(`^(t[1-4][ag]?|m[1-4]|c[134]|r[34]|x1e?|d2|f1|h1|i2|p3)\.`)
