package kube

import (
	"context"
	"encoding/json"
	"path"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"

	"github.com/whynode-tui/whynode/model"
)

// groupList is the server's API groups. All kinds share it, so that those which a cluster lacks cost one request between them.
type groupList struct {
	mutex     sync.Mutex
	fetchedAt time.Time
	groups    []metav1.APIGroup
}

func (s *Server) discoveryRequest(segments ...string) *rest.Request {
	return s.clients[model.Nodes].Get().AbsPath(segments...).SetHeader("Accept", runtime.ContentTypeJSON)
}

// apiGroups is nil if discovery gives no clear answer.
func (s *Server) apiGroups(ctx context.Context) []metav1.APIGroup {
	s.groups.mutex.Lock()
	defer s.groups.mutex.Unlock()
	if time.Since(s.groups.fetchedAt) > recheckInterval/2 {
		var list metav1.APIGroupList
		body, _ := s.fetch(ctx, s.discoveryRequest("/apis"), throttledTries)
		_ = json.Unmarshal(body, &list) // After any error the list stays empty.
		s.groups.groups = list.Groups
		s.groups.fetchedAt = time.Now()
	}
	return s.groups.groups
}

// servedVersion is the version in which the server has a kind, or empty. It is one that whynode knows, if there is such a one.
func (s *Server) servedVersion(ctx context.Context, kind model.Kind) string {
	candidates := kind.Versions()
	if groups := s.apiGroups(ctx); groups != nil && kind.Custom() {
		var served []string
		if i := slices.IndexFunc(groups, func(group metav1.APIGroup) bool { return group.Name == kind.Type().Group }); i >= 0 {
			served = model.Map(groups[i].Versions, func(v metav1.GroupVersionForDiscovery) string { return v.Version })
		}
		known := model.Filter(kind.Versions(), func(version string) bool { return slices.Contains(served, version) })
		candidates = slices.Concat(known, model.Filter(served, func(version string) bool { return !slices.Contains(known, version) }))
	}
	for _, version := range candidates {
		if s.serves(ctx, kind, version) {
			return version
		}
	}
	return ""
}

// serves asks discovery about one version of a kind. If discovery gives no clear answer, it asks for the kind itself, and only a 404 is a no.
func (s *Server) serves(ctx context.Context, kind model.Kind, version string) bool {
	groupVersion := path.Join("/apis", kind.Type().Group, version)
	if kind.Type().Group == "" {
		groupVersion = path.Join("/api", version)
	}
	body, err := s.fetch(ctx, s.discoveryRequest(groupVersion), 0)
	var served metav1.APIResourceList
	if err == nil && json.Unmarshal(body, &served) == nil && served.GroupVersion != "" {
		return slices.ContainsFunc(served.APIResources, func(resource metav1.APIResource) bool { return resource.Name == kind.Resource().Resource })
	}
	if !apierrors.IsNotFound(err) {
		_, err = s.fetch(ctx, s.discoveryRequest(groupVersion, kind.Resource().Resource).Param("limit", "1"), throttledTries)
	}
	if apierrors.IsNotFound(err) && s.isUp(ctx) {
		return false
	}
	return err == nil || slices.Contains(kind.Versions(), version)
}

// isUp tells a 404 from the API server from that of a gateway whose server is away.
func (s *Server) isUp(ctx context.Context) bool {
	err := s.probeList(ctx, model.Nodes, "")
	return err == nil || apierrors.IsForbidden(err)
}
