package wire_test

type Sample struct {
	Plain    string `json:"plain"`
	Untagged int
	Optional int    `json:"optional,omitempty"`
	Skipped  string `json:"-"`
	private  string

	Empty Pair[string] `json:"empty,omitempty"`
	Pair  Pair[int32]  `json:"pair,omitzero"`

	Inlined `json:",inline"`
	hidden
	Named `json:"named"`
	Level
	Tagged Named `json:",inline"`
}

type Inlined struct {
	Inner    string `json:"inner"`
	Shadowed string `json:"optional"`
}

type hidden struct {
	Promoted string `json:"promoted,omitempty"`
}

type Named struct{ Deep string }

type Level int

type Pair[T any] struct{ First, Second T }

type Pairs []Pair[int32]

func full() Sample {
	return Sample{Optional: 1, private: "a", Pair: Pair[int32]{First: 1}, hidden: hidden{"a"}}
}
