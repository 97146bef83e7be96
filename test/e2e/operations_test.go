package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/version"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	applydemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1"
)

// dice makes the choices of one operation. Both sides get the same.
type dice struct {
	*rand.Rand
	mayBeInvalid bool
}

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }
func (d dice) name() string     { return pick(d, "a", "a", "a", "b") }
func (d dice) manager() string  { return pick(d, "m1", "m1", "m2", "m3", "") }
func (d dice) replicas() int32  { return pick[int32](d, 0, 0, 1, 1, 2, 2, 3, 3, -1) }

func (d dice) dryRun() []string {
	if d.oneIn(10) {
		return dryRun
	}
	return nil
}

func (d dice) fieldValidation() string {
	return pick(d, "", "", metav1.FieldValidationIgnore, metav1.FieldValidationStrict)
}

func (d dice) createOptions() metav1.CreateOptions {
	return metav1.CreateOptions{FieldManager: d.manager(), DryRun: d.dryRun(), FieldValidation: d.fieldValidation()}
}

func (d dice) updateOptions() metav1.UpdateOptions {
	return metav1.UpdateOptions{FieldManager: d.manager(), DryRun: d.dryRun(), FieldValidation: d.fieldValidation()}
}

func (d dice) patchOptions() metav1.PatchOptions {
	return metav1.PatchOptions{FieldManager: d.manager(), DryRun: d.dryRun(), FieldValidation: d.fieldValidation()}
}

func (d dice) deleteOptions() metav1.DeleteOptions {
	opts := metav1.DeleteOptions{DryRun: d.dryRun()}
	if d.oneIn(3) {
		opts.PropagationPolicy = new(pick(d,
			metav1.DeletePropagationForeground, metav1.DeletePropagationOrphan, metav1.DeletePropagationBackground))
	}
	return opts
}

// listOptions sometimes asks for the state in which known was written.
func (d dice) listOptions(known *demov1.Widget) metav1.ListOptions {
	opts := metav1.ListOptions{
		LabelSelector: pick(d, "", "", "tier=x", "!tier"),
		FieldSelector: pick(d, "", "", "metadata.name=a", "spec.color=blue", "spec.color!=red", "spec.replicas=1"),
		Limit:         pick[int64](d, 0, 0, 1),
	}
	if d.oneIn(4) {
		opts.ResourceVersion = known.ResourceVersion
		opts.ResourceVersionMatch = metav1.ResourceVersionMatchExact
	}
	return opts
}

func (d dice) reference() corev1.ObjectReference {
	return corev1.ObjectReference{Name: pick(d, "", "n1", "n2"), UID: pick[types.UID](d, "", "u1", "u2")}
}

// edit makes a few changes anywhere in a widget.
func (d dice) edit(w *demov1.Widget) {
	if d.mayBeInvalid && d.oneIn(3) {
		defer d.tempt(w)
	}
	for range d.IntN(4) {
		switch d.IntN(10) {
		case 0:
			w.Spec.Replicas = pick(d, nil, new(d.replicas()), new(d.replicas()))
		case 1:
			w.Spec.Color = pick(d, "", "red", "blue")
		case 2:
			w.Spec.Claim = pick(d, nil, new(d.reference()), new(d.reference()))
		case 3:
			w.Spec.Owner = pick(d, nil, new(d.reference()), new(d.reference()))
		case 4:
			backend := d.reference()
			backend.Name = pick(d, "n1", "n2")
			w.Spec.Backends = pick(d, nil, []corev1.ObjectReference{backend}, []corev1.ObjectReference{{Name: "n3"}, backend})
		case 5:
			w.Labels = pick(d, nil, map[string]string{"tier": "x"}, map[string]string{"tier": "y", "team": "z"})
		case 6:
			w.Finalizers = pick(d, nil, nil, []string{"example.com/one"}, []string{"example.com/one", "example.com/two"})
		case 7, 8:
			w.Status.Phase = pick(d, "", "Pending", "Ready")
		default:
			w.Status.Replicas, w.Status.Selector = d.replicas(), pick(d, "", "a=b")
		}
	}
}

// tempt changes a field that has a rule, which the value may break.
func (d dice) tempt(w *demov1.Widget) {
	switch d.IntN(7) {
	case 0:
		w.Spec.Limit = pick(d, nil, new(d.replicas()), new(int32(2)))
	case 1, 2:
		w.Spec.Size = pick(d, "", "small", "small", "large", "large", "huge")
	case 3, 4:
		w.Status.Restarts = d.replicas()
	case 5:
		w.Spec.Backends = append(w.Spec.Backends, corev1.ObjectReference{Name: pick(d, "", "n1", "n2")})
	default:
		w.Status.Conditions = append(w.Status.Conditions, metav1.Condition{
			Type:               pick(d, "Ready", "Ready", "not a type"),
			Status:             pick[metav1.ConditionStatus](d, "True", "True", "Perhaps"),
			Reason:             pick(d, "Done", "Done", ""),
			LastTransitionTime: pick(d, metav1.Unix(1, 0), metav1.Unix(1, 0), metav1.Time{}),
		})
	}
}

func (d dice) newWidget() *demov1.Widget {
	w := &demov1.Widget{ObjectMeta: named(d.name())}
	d.edit(w)
	d.edit(w)
	return w
}

func (d dice) patch(resourceVersion string) (types.PatchType, []byte) {
	if d.mayBeInvalid && d.oneIn(4) {
		ofWrongType := []string{
			`{"spec":{"replicas":"many"}}`, `{"spec":{"limit":1.5}}`, `{"spec":{"limit":4294967296}}`, `{"spec":{"claim":[]}}`,
			`{"spec":{"backends":[null]}}`, `{"status":{"conditions":[{}]}}`, `{"status":7}`,
		}
		patches := []string{
			`{"spec":{"size":"large"}}`, `{"spec":{"size":"small"}}`, `{"spec":{"size":null}}`,
			`{"status":{"restarts":1}}`, `{"status":{"restarts":2}}`,
			`{"metadata":{"labels":{"not a key":"x"}}}`, `{"metadata":{"annotations":{"/":"x"}}}`,
		}
		// An old server stores a number outside int32, and drops the managed fields if it ignores a wrong type.
		if !isOldServer() {
			patches = append(patches, ofWrongType...)
		}
		return types.MergePatchType, []byte(pick(d, patches...))
	}
	if d.oneIn(3) {
		return types.JSONPatchType, []byte("[" + pick(d,
			`{"op":"add","path":"/status","value":{"phase":"Patched"}}`, `{"op":"remove","path":"/status"}`, `{"op":"remove","path":"/spec"}`,
			`{"op":"replace","path":"/spec/color","value":"green"}`, `{"op":"test","path":"/spec/color","value":"blue"}`,
			`{"op":"remove","path":"/metadata/finalizers/0"}`, `{"op":"remove","path":"/metadata/resourceVersion"}`, `"not an operation"`,
		) + "]")
	}
	return pick(d, types.MergePatchType, types.MergePatchType, types.MergePatchType, types.MergePatchType, types.StrategicMergePatchType), []byte(pick(d,
		`{}`, `{"spec":{"color":null}}`, `{"spec":{"color":"red"},"status":{"phase":"Merged"}}`, `{"spec":{"claim":{"uid":"u3"}}}`, `{"spec":{"unknown":1}}`,
		`{"status":null}`, `{"metadata":{"finalizers":null}}`, `{"metadata":{"labels":{"tier":"x"}}}`, `{"metadata":{"labels":{"tier":null}}}`,
		`{"metadata":{"name":"c"}}`, `{"metadata":{"generation":9}}`, `{"metadata":{"managedFields":[{}]}}`,
		`{"unknown":1}`, `{"metadata":{"unknown":1}}`, `{"status":{"unknown":1}}`,
		`{"metadata":{"resourceVersion":"0"}}`,
		fmt.Sprintf(`{"spec":{"replicas":%d},"status":{"replicas":%d}}`, d.replicas(), d.replicas()),
		fmt.Sprintf(`{"metadata":{"resourceVersion":%q},"spec":{"color":"green"}}`, resourceVersion),
	))
}

// known returns the widget as this side last saw it, or saw it earlier.
func (s *side) known(d dice, name string) *demov1.Widget {
	history := s.history[name]
	back := pick(d, 0, 0, 0, 0, 0, 1, 2)
	if back >= len(history) || d.oneIn(15) {
		return &demov1.Widget{ObjectMeta: named(name)}
	}
	return history[len(history)-1-back].DeepCopy()
}

// isOldServer is true of servers before 1.36, where a status write owns
// the labels and finalizers that it sends, although it cannot change them. The
// fake follows the newer servers, so on an old one status writes leave them alone.
var isOldServer = sync.OnceValue(func() bool {
	info, err := admin.Discovery().ServerVersion()
	return err == nil && server.Kubeconfig != nil && version.MustParse(info.GitVersion).LessThan(version.MajorMinor(1, 36))
})

// operate carries out one random operation.
func (s *side) operate(d dice) (name string, result runtime.Object, err error) {
	known := s.known(d, d.name())
	name = pick(d, "Create", "Create", "CreateWithStatus", "GenerateName", "Update", "Update", "UpdateStatus", "MutateStatus", "Patch", "Patch", "PatchStatus",
		"Apply", "Apply", "Apply", "ApplyStatus", "ApplyStatus", "GetScale", "UpdateScale", "SetReplicas", "Upgrade", "Delete", "DeleteCollection", "List")
	switch name {
	case "Create":
		result, err = s.Create(ctx, pick(d, d.newWidget(), d.newWidget(), d.newWidget(), known), d.createOptions())
	case "CreateWithStatus":
		result, err = s.CreateWithStatus(ctx, d.newWidget(), d.createOptions())
	case "GenerateName":
		widget := d.newWidget()
		widget.Name, widget.GenerateName = "", "generated-"
		result, err = s.CreateWithStatus(ctx, widget, metav1.CreateOptions{DryRun: dryRun})
	case "Update":
		d.edit(known)
		result, err = s.Update(ctx, known, d.updateOptions())
	case "UpdateStatus":
		metadata := *known.ObjectMeta.DeepCopy()
		if d.edit(known); isOldServer() {
			known.ObjectMeta = metadata
		}
		result, err = s.UpdateStatus(ctx, known, d.updateOptions())
	case "MutateStatus":
		result, err = s.MutateStatus(ctx, known.Name, func(w *demov1.Widget) error { d.edit(w); return nil }, d.updateOptions())
	case "Patch", "PatchStatus":
		patchType, data := d.patch(known.ResourceVersion)
		if name == "PatchStatus" && isOldServer() && bytes.Contains(data, []byte("metadata")) {
			patchType, data = types.MergePatchType, []byte("{}")
		}
		result, err = s.Patch(ctx, known.Name, patchType, data, d.patchOptions(), map[string][]string{"PatchStatus": {"status"}}[name]...)
		name += " " + string(data)
	case "Apply", "ApplyStatus":
		configuration := applydemov1.Widget("", s.namespace)
		check(s, json.Unmarshal([]byte(toJSON(s, d.newWidget())), configuration))
		if name == "ApplyStatus" && isOldServer() {
			configuration.Labels, configuration.Finalizers = nil, nil
			// The first apply to an object without managers records all that it has.
			if history := s.history[*configuration.Name]; len(history) > 0 && len(history[len(history)-1].ManagedFields) == 0 {
				name = "Apply"
			}
		}
		if d.oneIn(8) {
			configuration.WithResourceVersion(known.ResourceVersion)
		}
		apply := map[string]func(context.Context, *applydemov1.WidgetApplyConfiguration, metav1.ApplyOptions) (*demov1.Widget, error){"Apply": s.Apply, "ApplyStatus": s.ApplyStatus}[name]
		result, err = apply(ctx, configuration, metav1.ApplyOptions{FieldManager: d.manager(), Force: d.oneIn(3), DryRun: d.dryRun()})
		name += " " + toJSON(s, configuration)
	case "GetScale":
		result, err = s.GetScale(ctx, known.Name, get)
	case "UpdateScale":
		scale := scaleTo(d.replicas(), pick(d, "", "", "0", known.ResourceVersion, known.ResourceVersion))
		scale.Name, scale.UID = "", pick(d, "", known.UID)
		result, err = s.UpdateScale(ctx, known.Name, scale, d.updateOptions())
	case "SetReplicas":
		result, err = s.SetReplicas(ctx, known.Name, d.replicas(), d.patchOptions())
	case "Upgrade":
		result, err = s.UpgradeManagedFields(ctx, known.Name, pick(d, "m1", "m2"), pick(d, "m1", "m2", "m3"))
	case "Delete":
		opts := d.deleteOptions()
		opts.Preconditions = pick(d, nil, nil,
			&metav1.Preconditions{UID: &known.UID}, &metav1.Preconditions{ResourceVersion: &known.ResourceVersion})
		err = s.Delete(ctx, known.Name, opts)
	case "DeleteCollection":
		err = s.DeleteCollection(ctx, d.deleteOptions(), d.listOptions(known))
	case "List":
		result, err = s.List(ctx, d.listOptions(known))
	}
	return name, result, err
}
