// Command roundtrip decodes each object on standard input as a typed client does, copies it and encodes it again.
// program_test.go describes the questions and the answers.
package main

import (
	"encoding/json"
	"log"
	"os"
	"reflect"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/testing"
)

type question struct {
	Read, Edited json.RawMessage
	Plural       string
	IsServed     bool
}

type answer struct {
	Object, Builder, InFake, Meant, Seen json.RawMessage
	Error                                string
}

var (
	scheme = runtime.NewScheme()
	codec  = serializer.NewCodecFactory(scheme).UniversalDeserializer()
	// builderOf and newFake are nil in a module without clients.
	builderOf func(schema.GroupVersionKind) any
	newFake   func() *testing.Fake
)

func main() {
	check(packages.AddToScheme(scheme))
	for in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout); in.More(); {
		var q question
		check(in.Decode(&q))
		check(out.Encode(answerTo(q)))
	}
}

func answerTo(q question) answer {
	object, kind, err := codec.Decode(q.Read, nil, nil)
	if err != nil {
		return answer{Error: err.Error()}
	}
	object = object.DeepCopyObject()
	if q.Edited != nil {
		return edit(object, q.Edited)
	}
	a := answer{Object: encode(object)}
	if builderOf != nil {
		builder := builderOf(*kind)
		check(utiljson.Unmarshal(q.Read, builder))
		a.Builder = encode(builder)
	}
	if newFake != nil && q.IsServed {
		metadata := object.(metav1.Object)
		metadata.SetResourceVersion("")
		created, err := newFake().Invokes(testing.NewCreateAction(kind.GroupVersion().WithResource(q.Plural), metadata.GetNamespace(), object), nil)
		check(err)
		a.InFake = encode(created)
	}
	return a
}

// edit gives each field of an object the value that it has in edited, as a program might. Only Extra stays.
func edit(object runtime.Object, edited json.RawMessage) answer {
	changed := decode(edited)
	extraOf(changed).Set(extraOf(object))
	written := encode(changed)
	return answer{Object: written, Meant: fieldsIn(edited), Seen: fieldsIn(written)}
}

// fieldsIn returns what a Go program sees of an object. It takes two rounds for an empty map and a nil one to be the same.
func fieldsIn(data json.RawMessage) json.RawMessage {
	for range 2 {
		object := decode(data)
		extraOf(object).SetZero()
		data = encode(object)
	}
	return data
}

func extraOf(object runtime.Object) reflect.Value {
	return reflect.ValueOf(object).Elem().FieldByName("Extra")
}

func decode(data json.RawMessage) runtime.Object {
	object, _, err := codec.Decode(data, nil, nil)
	check(err)
	return object
}

func encode(value any) json.RawMessage {
	data, err := json.Marshal(value)
	check(err)
	return data
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
