package kube

import (
	"cmp"
	"context"
	"encoding/json"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/whynode-tui/whynode/kube/metrics"
	"github.com/whynode-tui/whynode/model"
)

// Usage implements Source. metrics.k8s.io cannot be watched.
func (s *Server) Usage(ctx context.Context) model.Usage {
	usage := metrics.NewUsage()
	for _, resource := range []string{"nodes", "pods"} {
		var list struct{ Items []metrics.Object }
		body, err := s.fetch(ctx, s.discoveryRequest("/apis", metrics.GroupVersion, resource), 0)
		if err == nil {
			err = json.Unmarshal(body, &list)
		}
		switch {
		case apierrors.IsNotFound(err):
			return model.Usage{Problem: "the cluster does not serve metrics.k8s.io"}
		case apierrors.IsForbidden(err):
			usage.Problem = cmp.Or(usage.Problem, "you may not read it; ask for list on nodes and pods in metrics.k8s.io, cluster-wide")
		case err != nil:
			usage.Problem = "metrics.k8s.io does not answer: " + withoutURL(err).Error()
			return usage
		}
		for _, item := range list.Items {
			item.AddTo(usage)
		}
	}
	return usage
}
