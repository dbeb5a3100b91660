// Command karpenter is the real Karpenter with its kwok cloud, for the lab. With the argument crds it prints its definitions instead.
//
// Upstream's own main serves metrics and health checks on every interface. This one listens on none.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	kwokapis "sigs.k8s.io/karpenter/kwok/apis"
	kwok "sigs.k8s.io/karpenter/kwok/cloudprovider"
	"sigs.k8s.io/karpenter/pkg/apis"
	karpenter "sigs.k8s.io/karpenter/pkg/apis/v1"
	"sigs.k8s.io/karpenter/pkg/controllers"
	"sigs.k8s.io/karpenter/pkg/controllers/nodeoverlay"
	"sigs.k8s.io/karpenter/pkg/controllers/state"
	"sigs.k8s.io/karpenter/pkg/events"
	"sigs.k8s.io/karpenter/pkg/operator/injection"
	"sigs.k8s.io/karpenter/pkg/operator/options"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	if len(os.Args) == 2 && os.Args[1] == "crds" {
		return json.NewEncoder(os.Stdout).Encode(map[string]any{"apiVersion": "v1", "kind": "List", "items": slices.Concat(apis.CRDs, kwokapis.CRDs)})
	}
	log.SetLogger(klog.Background())
	ctx := injection.WithOptionsOrDie(context.Background(), options.Injectables...)
	m, err := manager.New(config.GetConfigOrDie(), manager.Options{Metrics: metrics.Options{BindAddress: "0"}, BaseContext: func() context.Context { return ctx }})
	if err != nil {
		return err
	}
	if err := addIndexes(ctx, m.GetFieldIndexer()); err != nil {
		return err
	}
	catalogue, err := kwok.ConstructInstanceTypes(ctx)
	if err != nil {
		return err
	}
	cloud := kwok.NewCloudProvider(ctx, m.GetClient(), catalogue)
	cluster := state.NewCluster(clock.RealClock{}, m.GetClient(), cloud)
	recorder := events.NewRecorder(m.GetEventRecorderFor("karpenter")) //nolint:staticcheck // Karpenter takes only this kind of recorder.
	for _, c := range controllers.NewControllers(ctx, m, clock.RealClock{}, m.GetClient(), recorder, cloud, cloud, cluster, nodeoverlay.NewInstanceTypeStore()) {
		if err := c.Register(ctx, m); err != nil {
			return err
		}
	}
	return m.Start(ctx)
}

// addIndexes adds the fields by which the controllers list objects.
func addIndexes(ctx context.Context, indexer client.FieldIndexer) error {
	classFields := func(prefix string) []string { return []string{prefix + ".group", prefix + ".kind", prefix + ".name"} }
	for object, fields := range map[client.Object][]string{
		&v1.Pod{}:                     {"spec.nodeName"},
		&v1.Node{}:                    {"spec.providerID"},
		&storagev1.VolumeAttachment{}: {"spec.nodeName"},
		&karpenter.NodeClaim{}:        append(classFields("spec.nodeClassRef"), "status.providerID"),
		&karpenter.NodePool{}:         classFields("spec.template.spec.nodeClassRef"),
	} {
		for _, field := range fields {
			err := indexer.IndexField(ctx, object, field, func(stored client.Object) []string {
				content, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(stored) // API types always can be.
				value, _, _ := unstructured.NestedString(content, strings.Split(field, ".")...)
				return []string{value}
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
