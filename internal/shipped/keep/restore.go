package keep

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// restore puts saved values into target, but for those whose place has been edited or removed.
func (v *conversionVersion) restore(path string, node *conversionNode, target reflect.Value) error {
	switch {
	case node == nil:
		return nil
	case node.Value != nil:
		value := reflect.New(target.Type())
		if err := json.Unmarshal(node.Value, value.Interface()); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if conversionDigest(target) == node.Was {
			target.Set(value.Elem())
		}
		return nil
	case target.Kind() == reflect.Pointer && conversionIsStruct(target.Type().Elem()):
		return v.restoreOptional(path, node, target)
	case conversionIsStruct(target.Type()):
		return v.restoreFields(path, node, target)
	case !conversionIsCollection(target.Type()):
		return fmt.Errorf("%s has no parts", path)
	case target.Kind() == reflect.Map:
		return v.restoreEntries(path, node, target)
	}
	return v.restoreItems(path, node, target)
}

func (v *conversionVersion) restoreOptional(path string, node *conversionNode, target reflect.Value) error {
	if target.IsNil() {
		if wasRemoved := !node.IsNew && !v.unseen[path]; wasRemoved {
			return nil
		}
		target.Set(reflect.New(target.Type().Elem()))
	}
	return v.restore(path, node, target.Elem())
}

// restoreFields passes over a field that the type no longer has, as the server would prune it.
func (v *conversionVersion) restoreFields(path string, node *conversionNode, target reflect.Value) error {
	for name, index := range conversionFields(path, target.Type()) {
		if node.In[name] == nil {
			continue
		}
		if err := v.restore(path+"."+name, node.In[name], conversionSettable(target, index)); err != nil {
			return err
		}
	}
	return nil
}

func (v *conversionVersion) restoreEntries(path string, node *conversionNode, target reflect.Value) error {
	for _, key := range target.MapKeys() {
		value := reflect.New(target.Type().Elem()).Elem()
		value.Set(target.MapIndex(key))
		if err := v.restore(path+"[*]", node.In[fmt.Sprint(key)], value); err != nil {
			return err
		}
		target.SetMapIndex(key, value)
	}
	return nil
}

func (v *conversionVersion) restoreItems(path string, node *conversionNode, target reflect.Value) error {
	isTaken := map[string]bool{}
	for i, item := range conversionItems(target, v.keys[path]) {
		// Its key may have been shared when it was saved, whether or not it is now.
		name := item.content
		if node.In[name] == nil {
			name = item.key
		}
		if isTaken[name] {
			continue
		}
		isTaken[name] = true
		if err := v.restore(path+"[*]", node.In[name], target.Index(i)); err != nil {
			return err
		}
	}
	return nil
}
