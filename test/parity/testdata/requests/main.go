// This program calls every method of every typed client in the clientset, and
// prints the requests that they send.
package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"example.com/corpus/pkg/client/clientset/versioned"
)

// recorder sends nothing, and answers 404.
type recorder struct{ caller string }

func (r *recorder) RoundTrip(request *http.Request) (*http.Response, error) {
	var body []byte
	if request.Body != nil {
		body, _ = io.ReadAll(request.Body)
	}
	fmt.Println(r.caller, request.Method, request.URL.RequestURI(), request.Header, strings.TrimSpace(string(body)))
	return &http.Response{StatusCode: http.StatusNotFound, Body: http.NoBody}, nil
}

func main() {
	r := &recorder{}
	var clientset versioned.Interface = versioned.NewForConfigOrDie(&rest.Config{Host: "127.0.0.1:1", Transport: r, QPS: -1})
	for group, method := range reflect.ValueOf(&clientset).Elem().Methods() {
		if group.Name == "Discovery" {
			continue
		}
		for kind, method := range call(method)[0].Methods() {
			if kind.Name == "RESTClient" {
				continue
			}
			for verb, method := range call(method)[0].Methods() {
				r.caller = group.Name + "." + kind.Name + "." + verb.Name
				call(method)
			}
		}
	}
}

func call(method reflect.Value) []reflect.Value {
	var arguments []reflect.Value
	for t := range method.Type().Ins() {
		arguments = append(arguments, sample(t, 0))
	}
	if method.Type().IsVariadic() {
		return method.CallSlice(arguments)
	}
	return method.Call(arguments)
}

// sample fills in a value's names and options, so that a request shows whether
// each was passed on.
func sample(t reflect.Type, depth int) reflect.Value {
	value := reflect.New(t).Elem()
	switch {
	case t == reflect.TypeFor[context.Context]():
		return reflect.ValueOf(context.Background())
	case t == reflect.TypeFor[types.PatchType]():
		return reflect.ValueOf(types.MergePatchType)
	case t.Kind() == reflect.String:
		value.SetString("x")
	case t.Kind() == reflect.Bool:
		value.SetBool(true)
	case t.Kind() == reflect.Int64:
		value.SetInt(7)
	case t.Kind() == reflect.Slice && depth < 2:
		value.Set(reflect.Append(value, sample(t.Elem(), depth+1)))
	case t.Kind() == reflect.Pointer:
		value.Set(sample(t.Elem(), depth).Addr())
	case t.Kind() == reflect.Struct && depth < 2:
		for field, target := range value.Fields() {
			if target.CanSet() && !strings.HasPrefix(field.Name, "TypeMeta") && field.Name != "Spec" && field.Name != "Status" {
				target.Set(sample(field.Type, depth+1))
			}
		}
	}
	return value
}
