package model

// Usage is what metrics.k8s.io says that nodes and pods use, at one moment.
type Usage struct {
	Nodes map[string]Amounts
	Pods  map[PodKey]Amounts
	// Problem is a clause on why some or all of it is missing, or empty.
	Problem string
}
