// +k8s:defaulter-gen=Bare
package api

const Large = 300

type Item struct {
	Size int `json:"size"`
}

type Config struct {
	// +default=fast
	Bare string
	// +default="3"
	Quoted *int
	// +default=300
	Small int8
	// +default=[{"size": 1}, {"size": 1.5}]
	Items []Item
	// +default=1
	// +default=2
	Twice int
	// +default=ref(Missing)
	Missing string
	// +default=ref(Large)
	Overflow int8
	// +default=ref(example.com/elsewhere.Name)
	Elsewhere string
	// +default=ref(example.com/demo/names.secret)
	Private string
	// +default=ref(example.com/demo/user.Name)
	Cyclic string
}
