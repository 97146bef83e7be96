package clientutil

import (
	"encoding/json"
	"reflect"

	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// contentOf returns an object as its JSON has it.
func contentOf[T Object](obj T) (map[string]any, error) {
	data, err := json.Marshal(obj)
	if err != nil {
		return nil, err
	}
	var content map[string]any
	err = utiljson.Unmarshal(data, &content)
	return content, err
}

func statusOf[T Object](obj T) (any, error) {
	content, err := contentOf(obj)
	return content["status"], err
}

func hasStatus[T Object](obj T, status any) bool {
	stored, err := statusOf(obj)
	return err == nil && reflect.DeepEqual(stored, status)
}

// withStatus returns a copy of obj with another status.
func withStatus[T Object](obj T, status any) (T, error) {
	changed := reflect.New(reflect.TypeOf(obj).Elem()).Interface().(T)
	content, err := contentOf(obj)
	if err != nil {
		return changed, err
	}
	content["status"] = status
	if status == nil {
		delete(content, "status")
	}
	data, err := json.Marshal(content)
	if err != nil {
		return changed, err
	}
	return changed, utiljson.Unmarshal(data, changed)
}

// covers reports whether stored is wanted, perhaps with defaults added.
func covers(stored, wanted any) bool {
	switch wanted := wanted.(type) {
	case nil:
		return true
	case map[string]any:
		fields, _ := stored.(map[string]any)
		for name, value := range wanted {
			if !covers(fields[name], value) {
				return false
			}
		}
		return fields != nil
	case []any:
		items, _ := stored.([]any)
		for i := range wanted {
			if len(items) != len(wanted) || !covers(items[i], wanted[i]) {
				return false
			}
		}
		return len(items) == len(wanted)
	}
	return stored == wanted
}

// replaceStatus changes the status of obj in place.
func replaceStatus[T Object](obj T, status any) error {
	changed, err := withStatus(obj, status)
	if err == nil {
		reflect.ValueOf(obj).Elem().Set(reflect.ValueOf(changed).Elem())
	}
	return err
}
