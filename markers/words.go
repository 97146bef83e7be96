package markers

var everywhere = []Target{Package, Type, Field}

// The fixed words that several markers take.
var (
	mergeTypes = []string{"atomic", "granular"}
	listTypes  = []string{"atomic", "set", "map"}
	scopes     = []string{"Namespaced", "Cluster"}
	jsonTypes  = []string{"string", "integer", "number", "boolean", "object", "array", "date"}
	celReasons = []string{"FieldValueInvalid", "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate"}
)
