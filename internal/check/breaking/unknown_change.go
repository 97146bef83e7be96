package breaking

import (
	"encoding/json"
	"reflect"
	"slices"
)

var unknownChange = rule{
	Rule: change("unknown-change", needsJudgement, "no rule understands the change, so a person must judge it."),
	spec: func(at place, old, current spec) {
		switch {
		case old.Conversion.Webhook != nil && current.Conversion.Webhook == nil:
			at.about(current.Conversion).reportf("the conversion webhook is gone; check that no object or client needs it, " +
				"and see docs/guides/retire-a-version.md for an injected CA bundle, which can stay behind and make the server refuse the apply")
		// A single version was never converted, and a hub's conversion keeps what the versions share.
		case old.Conversion.Webhook == nil && current.Conversion.Webhook != nil && (len(old.Versions) == 1 || at.crd.HasConversionCode):
			at.safef("a webhook now converts between the versions")
		case !reflect.DeepEqual(old.Conversion, current.Conversion):
			at.about(current.Conversion).reportf(
				"the conversion settings changed; check that every version still converts")
		}
		if old.Group != current.Group || current.PreserveUnknownFields && !old.PreserveUnknownFields {
			at.reportf("the group or preserveUnknownFields changed in a way that servers refuse")
		}
	},
	schema: compareOtherKeywords,
}

// compareOtherKeywords reports the keywords that no other rule looks at.
func compareOtherKeywords(at place, old, current side) {
	before, after := keywordsOf(old.demands.rest), keywordsOf(current.demands.rest)
	for _, name := range keysOfBoth(before, after) {
		onlyRestricts := slices.Contains([]string{"allOf", "anyOf", "oneOf", "not"}, name)
		switch {
		case string(before[name]) == string(after[name]):
		case after[name] == nil && onlyRestricts:
			at.safef("the keyword %q is gone", name)
		default:
			at.about(name, after[name]).reportf("the keyword %q changed, and no rule can tell what that does; check it",
				name)
		}
	}
}

func keywordsOf(s props) map[string]json.RawMessage {
	var all map[string]json.RawMessage
	text, _ := json.Marshal(s)
	_ = json.Unmarshal(text, &all) // it has just been marshalled
	return all
}
