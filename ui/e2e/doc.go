// Package e2e tests the real binary in a pseudo-terminal, against the real control plane.
package e2e
