// Package model is whynode's vocabulary: a cluster as it is seen, and a
// scheduling decision about one pod in it. It does no I/O.
//
// Values are shared between goroutines and never change once published. That
// holds for the Kubernetes objects inside them too.
package model
