// Command roundtrip decodes each object on standard input as a typed client does, copies it and encodes it again.
package main

import (
	"encoding/json"
	"log"
	"os"
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
)

type answer struct {
	Object     runtime.Object
	Error      string
	Kubernetes []string
}

func main() {
	scheme := runtime.NewScheme()
	if err := packages.AddToScheme(scheme); err != nil {
		log.Fatal(err)
	}
	codec := serializer.NewCodecFactory(scheme).UniversalDeserializer()
	for in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout); in.More(); {
		var data json.RawMessage
		if err := in.Decode(&data); err != nil {
			log.Fatal(err)
		}
		var a answer
		if object, _, err := codec.Decode(data, nil, nil); err != nil {
			a.Error = err.Error()
		} else {
			a = answer{Object: object.DeepCopyObject(), Kubernetes: kubernetesTypesIn(reflect.TypeOf(object), "")}
		}
		if err := out.Encode(a); err != nil {
			log.Fatal(err)
		}
	}
}

// kubernetesTypesIn leaves out the kind's own metadata, and the two types that keep a value as it is.
func kubernetesTypesIn(t reflect.Type, path string) (paths []string) {
	switch {
	case t.Name() == "RawExtension" || t.Name() == "IntOrString":
	case strings.HasPrefix(t.PkgPath(), "k8s.io/"):
		return []string{path}
	case t.Kind() == reflect.Pointer:
		return kubernetesTypesIn(t.Elem(), path)
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Map:
		return kubernetesTypesIn(t.Elem(), path+"[*]")
	case t.Kind() == reflect.Struct:
		for field := range t.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); !field.Anonymous {
				paths = append(paths, kubernetesTypesIn(field.Type, path+"."+name)...)
			}
		}
	}
	return paths
}
