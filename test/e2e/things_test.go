package e2e

import (
	"encoding/json"
	"fmt"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
)

// things sends raw requests for one CRD.
type things struct {
	*testing.T
	group string
}

// send returns the error's code, or else the part of the answer that is named.
func (th things) send(request *rest.Request, path, body, part string) string {
	if body != "" {
		request.Body([]byte(fmt.Sprintf(`{"apiVersion":"%s/%s","kind":"Thing","metadata":{"name":"t"},%s}`, th.group, path[:2], body)))
	}
	result := request.AbsPath("/apis", th.group, path).Do(ctx)
	if result.Error() != nil {
		return codeOf(result.Error())
	}
	var answer map[string]json.RawMessage
	check(th, json.Unmarshal(must(result.Raw())(th), &answer))
	return string(answer[part])
}

func raw() rest.Interface { return admin.DemoV1().RESTClient() }

func (th things) read(path, part string) string { return th.send(raw().Get(), path, "", part) }

func (th things) merge(path, body, part string) string {
	return th.send(raw().Patch(types.MergePatchType).Param("dryRun", "All"), path, body, part)
}

func (th things) apply(manager, spec string) string {
	return th.send(raw().Patch(types.ApplyPatchType).Param("fieldManager", manager).Param("dryRun", "All"), "v1/things/t", `"spec":`+spec, "spec")
}

func (th things) change(crd *apiextensionsv1.CustomResourceDefinition) error {
	body := toJSON(th, map[string]apiextensionsv1.CustomResourceDefinitionSpec{"spec": crd.Spec})
	return errorOf(crds.Patch(ctx, crd.Name, types.MergePatchType, []byte(body), patch))
}

func (th things) dryCreate(version, name, spec string) rest.Result {
	const form = `{"apiVersion":"%s/%s","kind":"Thing","metadata":{"name":%q},"spec":%s}`
	request := raw().Post().AbsPath("/apis", th.group, version, "things").Param("dryRun", "All")
	return request.Body(fmt.Appendf(nil, form, th.group, version, name, spec)).Do(ctx)
}

// trySpec is a dry run, and returns the spec as it would be stored.
func (th things) trySpec(spec string) (stored string, err error) {
	result := th.dryCreate("v1", "dry", spec)
	if result.Error() != nil {
		return "", result.Error()
	}
	var answer struct{ Spec json.RawMessage }
	check(th, json.Unmarshal(must(result.Raw())(th), &answer))
	return string(answer.Spec), nil
}
