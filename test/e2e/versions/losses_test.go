package versions

import (
	"strings"
	"testing"
)

const (
	keyed     = "// +listType=map\n// +listMapKey=name\n"
	plainPort = "\ntypes:\ntype Port struct {\nName string!\nNumber int32\n}"
	notedPort = "\ntypes:\ntype Port struct {\nName string!\nNumber int32\nNote string\n}"
)

// once is a story with one release.
func once(name, v1, v1alpha1 string, play func(client)) story {
	return story{name, []edition{{v1: v1, v1alpha1: v1alpha1, play: play}}}
}

// Each of these is a way in which conversion through Go structs loses data or stops a List.
func TestNothingIsLost(t *testing.T) {
	const plugin = "// +kubebuilder:pruning:PreserveUnknownFields\nPlugin *Plugin\nSize int32\ntypes:\ntype Plugin struct {\nName string\n}"
	const allowed = "// +kubebuilder:default={\"*\"}\nAllowed []string\nSize int32"
	const shards = "// +listType=map\n// +listMapKey=index\nShards []Shard\ntypes:\ntype Shard struct {\nIndex int32!\nHost string\n"
	const tls = "Size int32\nSecure *Secure\ntypes:\ntype Secure struct {\n// +listType=set\nHosts []string\nPort int32\n"
	stories := []story{
		{"a field is added to the stored version", []edition{
			{v1: "Size int32", v1alpha1: "Size int32\nOwner string", play: func(c client) { c.ok(c.create("v1alpha1", `{"spec":{"owner":"ann"}}`)) }},
			{v1: "Size int32\n// +kubebuilder:default=nobody\nOwner string", v1alpha1: "Size int32\nOwner string", play: func(c client) {
				c.shows("v1alpha1", "spec", `{"owner":"ann"}`)
				c.ok(c.patch("v1", `{"spec":{"size":1}}`))
				c.ok(c.patch("v1alpha1", `{"spec":{"size":2}}`))
				c.shows("v1", "spec", `{"owner":"ann","size":2}`)
			}},
		}},
		{"a list gets keys", []edition{
			{v1: "Ports []Port" + plainPort, v1alpha1: "Ports []Port" + notedPort, play: func(c client) {
				c.ok(c.create("v1alpha1", `{"spec":{"ports":[{"name":"http","number":1,"note":"keep"}]}}`))
				c.refused(c.patch("v1", `{"spec":{"ports":[{"name":"http","number":2}]}}`), "has no keys")
			}},
			{v1: "Ports []Port" + plainPort, v1alpha1: keyed + "Ports []Port" + notedPort, play: func(c client) {
				c.ok(c.patch("v1", `{"spec":{"ports":[{"name":"http","number":2}]}}`))
				c.shows("v1alpha1", "spec", `{"ports":[{"name":"http","number":2,"note":"keep"}]}`)
			}},
		}},
		once("a key is zero", shards+"Zone string\n}", shards+"}", func(c client) {
			c.ok(c.create("v1", `{"spec":{"shards":[{"index":0,"zone":"eu"},{"index":1,"zone":"us"}]}}`))
			c.ok(c.patch("v1alpha1", `{"spec":{"shards":[{"index":0,"host":"h"},{"index":1,"host":"h"}]}}`))
			c.shows("v1", "spec", `{"shards":[{"index":0,"host":"h","zone":"eu"},{"index":1,"host":"h","zone":"us"}]}`)
		}),
		once("a struct preserves unknown fields", plugin, plugin, func(c client) {
			c.ok(c.create("v1", `{"spec":{"plugin":{"name":"p","token":"t"}}}`))
			c.ok(c.patch("v1alpha1", `{"metadata":{"labels":{"a":"b"}}}`))
			c.shows("v1", "spec", `{"plugin":{"name":"p","token":"t"}}`)
			c.shows("v1alpha1", "spec", `{"plugin":{"name":"p","token":"t"}}`)
		}),
		once("an empty list has a default", allowed, allowed, func(c client) {
			c.ok(c.create("v1", `{"spec":{"allowed":[]}}`))
			c.ok(c.patch("v1alpha1", `{"metadata":{"labels":{"a":"b"}}}`))
			c.shows("v1", "spec", `{"allowed":[]}`)
		}),
		once("the hub has a default that Go always sends", "// +optional\n// +kubebuilder:default=true\nVerify bool!\nSize int32", "Size int32", func(c client) {
			c.ok(c.create("v1alpha1", `{"spec":{"size":1}}`))
			c.shows("v1", "spec", `{"size":1,"verify":true}`)
			c.ok(c.patch("v1", `{"spec":{"verify":false}}`))
			c.ok(c.patch("v1alpha1", `{"spec":{"size":2}}`))
			c.shows("v1", "spec", `{"size":2,"verify":false}`)
		}),
		once("a list and a map are behind pointers",
			keyed+"Ports *[]Port\nNamed *map[string]Port"+notedPort, keyed+"Ports *[]Port\nNamed *map[string]Port"+plainPort, func(c client) {
				c.ok(c.create("v1", `{"spec":{"ports":[{"name":"a","note":"1"}],"named":{"a":{"name":"a","note":"2"}}}}`))
				c.ok(c.patch("v1alpha1", `{"spec":{"ports":[{"name":"b"},{"name":"a"}],"named":{"b":{"name":"b"}}}}`))
				c.shows("v1", "spec", `{"ports":[{"name":"b"},{"name":"a","note":"1"}],"named":{"a":{"name":"a","note":"2"},"b":{"name":"b"}}}`)
			}),
		once("a gate hides a field in one version", "Size int32\nOwner string", "Size int32\n// +crdsmith:featureGate=Owners\nOwner string", func(c client) {
			c.ok(c.create("v1", `{"spec":{"owner":"ann"}}`))
			c.ok(c.patch("v1alpha1", `{"spec":{"size":2}}`))
			c.shows("v1", "spec", `{"size":2,"owner":"ann"}`)
		}),
		{"two old versions share a field", []edition{{v1: "Size int32", v1alpha1: "Owner string", v1beta1: "Owner string", play: func(c client) {
			c.ok(c.create("v1alpha1", `{"spec":{"owner":"ann"}}`))
			c.shows("v1beta1", "spec", `{"owner":"ann"}`)
			c.ok(c.patch("v1beta1", `{"spec":{"owner":null}}`))
			c.shows("v1alpha1", "spec", `{}`)
		}}}},
		once("an old version requires what the hub does not", "Size *int32\nOwner string", "Size int32!\nOwner string", func(c client) {
			c.ok(c.create("v1", `{"spec":{}}`))
			c.shows("v1alpha1", "spec", `{"size":0}`)
			c.ok(c.patch("v1alpha1", `{"spec":{"owner":"ann"}}`))
			c.shows("v1", "spec", `{"owner":"ann"}`)
		}),
		once("an apply leaves only an empty list in the old version", tls+"Secret string\n}", tls+"}", func(c client) {
			c.ok(c.create("v1", `{}`))
			c.ok(c.apply("v1alpha1", `{"spec":{"size":1,"secure":{"port":1}}}`))
			c.refused(c.apply("v1", `{"spec":{"size":1,"secure":{"hosts":[],"secret":"s"}}}`), "only an empty list")
			c.ok(c.apply("v1", `{"spec":{"size":1,"secure":{"secret":"s"}}}`))
			c.shows("v1", "spec", `{"size":1,"secure":{"secret":"s"}}`)
		}),
		once("the annotations have no room for a default", "Size int32\n// +kubebuilder:default=a\nClass string", "Size int32", func(c client) {
			c.ok(c.create("v1alpha1", `{"spec":{"size":1},"metadata":{"annotations":{"note":"`+strings.Repeat("x", 256<<10-24)+`"}}}`))
			c.ok(c.patch("v1alpha1", `{"spec":{"size":2}}`))
			c.shows("v1", "spec", `{"size":2,"class":"a"}`)
			c.refused(c.patch("v1", `{"spec":{"class":"b"}}`), "256 KiB")
		}),
	}
	eachBackend(t, func(t *testing.T, server backend) { tell(t, server, append(stories, format1Stories...)) })
}

// inFormat1 is a story in which v1 holds an annotation from a release that wrote format 1. Never change such a text.
func inFormat1(name, v1, v1alpha1, spec, nodes, want string) story {
	return once("format 1: "+name, v1, v1alpha1, func(c client) {
		c.ok(c.create("v1", `{"spec":`+spec+`,`+saved("v1alpha1", `{"format":1,"in":{"spec":{"in":{`+nodes+`}}}}`)+`}`))
		c.shows("v1alpha1", "spec", want)
		c.ok(c.patch("v1alpha1", `{"metadata":{"labels":{"a":"b"}}}`))
		c.shows("v1alpha1", "spec", want)
	})
}

var format1Stories = []story{
	inFormat1("a field", "Size int32", "Size int32\nOwner string", `{"size":1}`, `"owner":{"value":"ann"}`, `{"size":1,"owner":"ann"}`),
	inFormat1("a list with keys", keyed+"Ports []Port"+plainPort, keyed+"Ports []Port"+notedPort,
		`{"ports":[{"name":"b","number":8},{"name":"a"}]}`,
		`"ports":{"in":{"name=a":{"in":{"note":{"value":"one"}}},"name=b":{"in":{"note":{"value":"two"}}}}}`,
		`{"ports":[{"name":"b","number":8,"note":"two"},{"name":"a","note":"one"}]}`),
	inFormat1("a list without keys", "Ports []Port"+plainPort, "Ports []Port"+notedPort,
		`{"ports":[{"name":"a","number":80},{"name":"b"},{"name":"b"}]}`,
		`"ports":{"in":{"#284973ff2559da6a#1":{"in":{"note":{"value":"one"}}},"#4990ff99be213c83#1":{"in":{"note":{"value":"two"}}},`+
			`"#4990ff99be213c83#2":{"in":{"note":{"value":"three"}}}}}`,
		`{"ports":[{"name":"a","number":80,"note":"one"},{"name":"b","note":"two"},{"name":"b","note":"three"}]}`),
	inFormat1("a map", "Ports map[string]Port"+plainPort, "Ports map[string]Port"+notedPort,
		`{"ports":{"a.b/c":{"name":"a"},"d":{"name":"d"}}}`, `"ports":{"in":{"a.b/c":{"in":{"note":{"value":"one"}}}}}`,
		`{"ports":{"a.b/c":{"name":"a","note":"one"},"d":{"name":"d"}}}`),
	inFormat1("what a function loses", "Timeout int64", "Timeout Span",
		`{"timeout":120}`, `"timeout":{"value":"2m","was":"fe4805f77fffbe6f"}`, `{"timeout":"2m"}`),
	inFormat1("a value that has been edited since", "Timeout int64", "Timeout Span",
		`{"timeout":5}`, `"timeout":{"value":"2m","was":"fe4805f77fffbe6f"}`, `{"timeout":"5s"}`),
}
