package e2e

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
	runtimeinterceptor "sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/yaml"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
)

// disguise lets the suites for widgets run on a built-in kind.
//
// Its client stores each widget as an object of that kind. The metadata stays as it is, and a few fields
// get a place in the kind. The others are dropped.
type disguise struct {
	kind schema.GroupVersionKind
	// base states every field that the server would default or demand, since the fake does neither.
	base   string
	places []fieldPlace
}

// fieldPlace is where a widget's field goes, and how its value is written there.
type fieldPlace struct {
	inWidget, inKind string
	write, read      func(any) any
}

func unchanged(value any) any { return value }

// natural keeps a count clear of the kind's own validation.
func natural(value any) any {
	count, isNumber := value.(int64)
	if !isNumber {
		return int64(1)
	}
	return max(count, -count)
}

func toBase64(value any) any {
	if text, isText := value.(string); isText {
		return base64.StdEncoding.EncodeToString([]byte(text))
	}
	return value
}

func fromBase64(value any) any {
	text, _ := base64.StdEncoding.DecodeString(value.(string))
	return string(text)
}

func phaseToCount(phase any) any {
	text, _ := phase.(string)
	return int64(len(text))
}

func countToPhase(count any) any {
	return map[any]string{int64(5): "Ready", int64(7): "Pending"}[count]
}

var disguises = []disguise{
	{schema.GroupVersionKind{Version: "v1", Kind: "ConfigMap"}, "{}", []fieldPlace{{"spec.color", "data.color", unchanged, unchanged}}},
	{schema.GroupVersionKind{Version: "v1", Kind: "Secret"}, "type: Opaque", []fieldPlace{{"spec.color", "data.color", toBase64, fromBase64}}},
	{schema.GroupVersionKind{Group: "apps", Version: "v1", Kind: "Deployment"}, `
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  revisionHistoryLimit: 10
  strategy: {type: Recreate}
  selector: {matchLabels: {app: w}}
  template:
    metadata: {labels: {app: w}}
    spec:
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      containers:
      - {name: w, image: w, imagePullPolicy: Never, terminationMessagePath: /log, terminationMessagePolicy: File}
`, []fieldPlace{
		{"spec.color", "spec.template.metadata.annotations.color", unchanged, unchanged},
		{"spec.replicas", "spec.replicas", natural, unchanged},
		{"status.replicas", "status.replicas", natural, unchanged},
		{"status.phase", "status.observedGeneration", phaseToCount, countToPhase},
	}},
}

type content = map[string]any

func contentOf(value any) (c content) {
	data, err := json.Marshal(value)
	utilruntime.Must(err)
	utilruntime.Must(utiljson.Unmarshal(data, &c))
	return c
}

func move(from content, fromPath string, to content, toPath string, change func(any) any) {
	if value, isSet, _ := unstructured.NestedFieldNoCopy(from, strings.Split(fromPath, ".")...); isSet {
		utilruntime.Must(unstructured.SetNestedField(to, change(value), strings.Split(toPath, ".")...))
	}
}

// part translates a merge patch, or some fields of a widget, and adds them to what is there.
func (d disguise) part(widget, there content) content {
	for _, kept := range []string{"metadata", "unknown"} {
		move(widget, kept, there, kept, unchanged)
	}
	for _, place := range d.places {
		move(widget, place.inWidget, there, place.inKind, place.write)
	}
	return there
}

func (d disguise) whole(widget any) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	utilruntime.Must(yaml.Unmarshal([]byte(d.base), &obj.Object))
	obj.Object = d.part(contentOf(widget), obj.Object)
	obj.SetGroupVersionKind(d.kind)
	return obj
}

// reveal turns an object of the kind into a widget.
func (d disguise) reveal(obj, widget any) {
	stored, revealed := contentOf(obj), content{"apiVersion": demov1.GroupVersion.String(), "kind": "Widget"}
	move(stored, "metadata", revealed, "metadata", unchanged)
	for _, place := range d.places {
		move(stored, place.inKind, revealed, place.inWidget, place.read)
	}
	if typed, isTyped := widget.(*demov1.Widget); isTyped {
		*typed = demov1.Widget{}
	}
	data, err := json.Marshal(revealed)
	utilruntime.Must(err)
	utilruntime.Must(json.Unmarshal(data, widget))
}

func (d disguise) empty(suffix string) runtime.Object {
	obj, err := scheme.Scheme.New(d.kind.GroupVersion().WithKind(d.kind.Kind + suffix))
	utilruntime.Must(err)
	return obj
}

// send calls a request with the typed object that stands for a widget, and gives the widget the answer.
func (d disguise) send(widget client.Object, request func(client.Object) error) error {
	if _, isRelay := widget.(*demov1.Relay); isRelay {
		return request(widget)
	}
	obj := d.empty("").(client.Object)
	utilruntime.Must(runtime.DefaultUnstructuredConverter.FromUnstructured(d.whole(widget).Object, obj))
	err := request(obj)
	if err == nil {
		d.reveal(obj, widget)
	}
	return err
}

func (d disguise) apply(widget runtime.ApplyConfiguration, obj *unstructured.Unstructured, request func(runtime.ApplyConfiguration) error) error {
	err := request(client.ApplyConfigurationFromUnstructured(obj))
	if err == nil {
		d.reveal(obj, widget)
	}
	return err
}

func (d disguise) patch(widget client.Object, given client.Patch) client.Patch {
	data, err := given.Data(widget)
	utilruntime.Must(err)
	if change := (content{}); given.Type() != types.JSONPatchType && utiljson.Unmarshal(data, &change) == nil {
		data, err = json.Marshal(d.part(change, content{}))
		utilruntime.Must(err)
		return client.RawPatch(given.Type(), data)
	}
	color := d.places[0]
	translator := strings.NewReplacer(`"/spec/color"`, `"/`+strings.ReplaceAll(color.inKind, ".", "/")+`"`, `"/spec"`, `"/spec/paused"`,
		`"green"`, `"`+color.write("green").(string)+`"`)
	return client.RawPatch(given.Type(), []byte(translator.Replace(string(data))))
}

// withoutColor leaves out a selector for the color, which only a widget has.
func withoutColor(opts *client.ListOptions) *client.ListOptions {
	if opts.FieldSelector != nil && strings.Contains(opts.FieldSelector.String(), "spec.color") {
		opts.FieldSelector, opts.Raw.FieldSelector = fields.Everything(), ""
	}
	return opts
}

func (d disguise) over(inner client.WithWatch) client.WithWatch {
	type (
		ctx           = context.Context
		object        = client.Object
		configuration = runtime.ApplyConfiguration
	)
	toWidget := func(obj runtime.Object) *demov1.Widget {
		widget := &demov1.Widget{}
		d.reveal(obj, widget)
		return widget
	}
	return runtimeinterceptor.NewClient(inner, runtimeinterceptor.Funcs{
		Get: func(ctx ctx, c client.WithWatch, key client.ObjectKey, w object, opts ...client.GetOption) error {
			obj := d.empty("").(object)
			err := c.Get(ctx, key, obj, opts...)
			d.reveal(obj, w)
			return err
		},
		List: func(ctx ctx, c client.WithWatch, into client.ObjectList, opts ...client.ListOption) error {
			list, widgets := d.empty("List").(client.ObjectList), into.(*demov1.WidgetList)
			if err := c.List(ctx, list, withoutColor(opts[0].(*client.ListOptions))); err != nil {
				return err
			}
			widgets.ResourceVersion, widgets.Continue, widgets.RemainingItemCount = list.GetResourceVersion(), list.GetContinue(), list.GetRemainingItemCount()
			return meta.EachListItem(list, func(item runtime.Object) error {
				widgets.Items = append(widgets.Items, *toWidget(item))
				return nil
			})
		},
		Watch: func(ctx ctx, c client.WithWatch, _ client.ObjectList, opts ...client.ListOption) (watch.Interface, error) {
			events, err := c.Watch(ctx, d.empty("List").(client.ObjectList), withoutColor(opts[0].(*client.ListOptions)))
			if err != nil {
				return nil, err
			}
			return watch.Filter(events, func(event watch.Event) (watch.Event, bool) {
				if event.Type != watch.Error {
					event.Object = toWidget(event.Object)
				}
				return event, true
			}), nil
		},
		Create: func(ctx ctx, c client.WithWatch, w object, opts ...client.CreateOption) error {
			return d.send(w, func(obj object) error { return c.Create(ctx, obj, opts...) })
		},
		Update: func(ctx ctx, c client.WithWatch, w object, opts ...client.UpdateOption) error {
			return d.send(w, func(obj object) error { return c.Update(ctx, obj, opts...) })
		},
		Patch: func(ctx ctx, c client.WithWatch, w object, patch client.Patch, opts ...client.PatchOption) error {
			return d.send(w, func(obj object) error { return c.Patch(ctx, obj, d.patch(w, patch), opts...) })
		},
		Apply: func(ctx ctx, c client.WithWatch, w configuration, opts ...client.ApplyOption) error {
			return d.apply(w, d.whole(w), func(obj configuration) error { return c.Apply(ctx, obj, opts...) })
		},
		Delete: func(ctx ctx, c client.WithWatch, w object, opts ...client.DeleteOption) error {
			return d.send(w, func(obj object) error { return c.Delete(ctx, obj, opts...) })
		},
		DeleteAllOf: func(ctx ctx, c client.WithWatch, w object, opts ...client.DeleteAllOfOption) error {
			withoutColor(&opts[0].(*client.DeleteAllOfOptions).ListOptions)
			return d.send(w, func(obj object) error { return c.DeleteAllOf(ctx, obj, opts...) })
		},
		SubResourceGet: func(ctx ctx, c client.Client, name string, w, body object, opts ...client.SubResourceGetOption) error {
			return d.send(w, func(obj object) error { return c.SubResource(name).Get(ctx, obj, body, opts...) })
		},
		SubResourceUpdate: func(ctx ctx, c client.Client, name string, w object, opts ...client.SubResourceUpdateOption) error {
			return d.send(w, func(obj object) error { return c.SubResource(name).Update(ctx, obj, opts...) })
		},
		SubResourcePatch: func(ctx ctx, c client.Client, name string, w object, patch client.Patch, opts ...client.SubResourcePatchOption) error {
			if name == "status" {
				patch = d.patch(w, patch)
			}
			return d.send(w, func(obj object) error { return c.SubResource(name).Patch(ctx, obj, patch, opts...) })
		},
		SubResourceApply: func(ctx ctx, c client.Client, name string, w configuration, opts ...client.SubResourceApplyOption) error {
			obj := &unstructured.Unstructured{Object: d.part(contentOf(w), content{})}
			obj.SetGroupVersionKind(d.kind)
			return d.apply(w, obj, func(obj configuration) error { return c.SubResource(name).Apply(ctx, obj, opts...) })
		},
	})
}
