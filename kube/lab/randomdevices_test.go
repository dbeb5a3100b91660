package lab_test

import (
	"fmt"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	deviceDriver = "accel.example.com"
	// accel is an extended resource that only a DeviceClass provides.
	accel = "example.com/accel"
)

func selecting(expression string) []resourcev1.DeviceSelector {
	return []resourcev1.DeviceSelector{{CEL: &resourcev1.CELDeviceSelector{Expression: expression}}}
}

func ofModel(name string) []resourcev1.DeviceSelector {
	return selecting(fmt.Sprintf("device.attributes[%q].model == %q", deviceDriver, name))
}

func (w *world) addDevices() {
	w.add(&resourcev1.DeviceClass{ObjectMeta: metav1.ObjectMeta{Name: "accel"}, Spec: resourcev1.DeviceClassSpec{
		Selectors: selecting(fmt.Sprintf("device.driver == %q", deviceDriver)), ExtendedResourceName: new(accel),
	}})
	broken := resourcev1.DeviceTaint{Key: "example.com/broken", Effect: resourcev1.DeviceTaintEffectNoSchedule}
	for _, node := range w.nodes {
		if !w.chance(65) {
			continue
		}
		slice := &resourcev1.ResourceSlice{ObjectMeta: metav1.ObjectMeta{Name: node.Name}, Spec: resourcev1.ResourceSliceSpec{
			Driver: deviceDriver, NodeName: &node.Name, Pool: resourcev1.ResourcePool{Name: node.Name, ResourceSliceCount: 1},
		}}
		for i := range 1 + w.IntN(3) {
			device := resourcev1.Device{Name: fmt.Sprint("device-", i), Attributes: map[resourcev1.QualifiedName]resourcev1.DeviceAttribute{
				"model": {StringValue: new(pick(w, "large", "medium", "small"))},
			}}
			if w.chance(10) {
				device.Taints = []resourcev1.DeviceTaint{broken}
			}
			slice.Spec.Devices = append(slice.Spec.Devices, device)
		}
		w.add(slice)
		if w.chance(15) && since("1.37") {
			w.add(&resourcev1.DeviceTaintRule{ObjectMeta: slice.ObjectMeta, Spec: resourcev1.DeviceTaintRuleSpec{
				DeviceSelector: &resourcev1.DeviceTaintSelector{Pool: &node.Name}, Taint: broken,
			}})
		}
	}
	for _, namespace := range namespaces[1:] {
		w.addDeviceClaim(namespace, "shared", resourcev1.DeviceRequest{Exactly: &resourcev1.ExactDeviceRequest{DeviceClassName: "accel"}})
	}
}

func (w *world) addDeviceClaim(namespace, name string, request resourcev1.DeviceRequest) {
	request.Name = "request"
	w.add(&resourcev1.ResourceClaim{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec:       resourcev1.ResourceClaimSpec{Devices: resourcev1.DeviceClaim{Requests: []resourcev1.DeviceRequest{request}}},
	})
}

func (w *world) deviceClaims(pod *v1.Pod) {
	if !hasDevices() {
		return
	}
	name := w.name("devices")
	switch w.IntN(8) {
	case 0:
		pod.Spec.Containers[0].Resources.Limits = v1.ResourceList{accel: w.amount("", 1, 2)}
		return
	case 1:
		name = "shared"
	case 2, 3, 4:
		var choices []resourcev1.DeviceSubRequest
		for _, size := range []string{"large", "medium", "small"} {
			choices = append(choices, resourcev1.DeviceSubRequest{Name: size, DeviceClassName: "accel", Selectors: ofModel(size)})
		}
		w.addDeviceClaim(pod.Namespace, name, resourcev1.DeviceRequest{FirstAvailable: choices})
	default:
		w.addDeviceClaim(pod.Namespace, name, resourcev1.DeviceRequest{Exactly: pick(w,
			&resourcev1.ExactDeviceRequest{DeviceClassName: "accel", Count: pick[int64](w, 1, 2, 4)},
			&resourcev1.ExactDeviceRequest{DeviceClassName: "accel", Selectors: ofModel("large")},
			&resourcev1.ExactDeviceRequest{DeviceClassName: "accel", AllocationMode: resourcev1.DeviceAllocationModeAll},
			&resourcev1.ExactDeviceRequest{DeviceClassName: pick(w, "accel", "absent"), Tolerations: []resourcev1.DeviceToleration{{Operator: resourcev1.DeviceTolerationOpExists}}},
		)})
	}
	pod.Spec.ResourceClaims = []v1.PodResourceClaim{{Name: "devices", ResourceClaimName: &name}}
}
