package openapi

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	gengo "k8s.io/gengo/v2/types"
	"k8s.io/kube-openapi/pkg/generators"

	"github.com/crdsmith/crdsmith/generators/openapi/internal/universe"
	"github.com/crdsmith/crdsmith/markers"
)

func presenceFlaw(f field) *flaw {
	if hasTag(f.CommentLines, "optional") && hasTag(f.CommentLines, "required") {
		return invalidf("it is both +optional and +required; keep one")
	}
	return nil
}

func patchFlaw(f field) *flaw {
	for _, tag := range []string{"patchMergeKey", "patchStrategy"} {
		inComment, inStruct := valuesOf(f.CommentLines, tag), reflect.StructTag(f.Tags).Get(tag)
		switch value := strings.Join(inComment, ""); {
		case len(inComment) > 1:
			return invalidf("+%s is repeated; keep one line", tag)
		case value == inStruct:
		case value == "":
			return invalidf("only its struct tag has %s; add the line +%[1]s=%s", tag, inStruct)
		default:
			return invalidf("its struct tag does not agree with +%s; put %[1]s:%q there", tag, value)
		}
	}
	return nil
}

const validationPrefix = "+k8s:validation:"

func validationFlaw(t *gengo.Type, comment []string) (found *flaw) {
	if !slices.ContainsFunc(comment, func(line string) bool { return strings.Contains(line, validationPrefix) }) {
		return nil
	}
	// The parser follows a nil pointer for a property whose value is null.
	defer func() {
		if recover() != nil {
			found = invalidf("a %s line has null in the place of rules; remove it", validationPrefix)
		}
	}()
	if _, err := generators.ParseCommentTags(t, comment, validationPrefix); err != nil {
		return invalidf("%s; correct or remove its %s lines", strings.ReplaceAll(err.Error(), "\n", ", "), validationPrefix)
	}
	return nil
}

// isExtension knows a line such as +k8s:openapi-gen=x-kubernetes-name:value.
func isExtension(tag, value string) bool {
	return tag == markers.OpenAPIGen.Name && strings.HasPrefix(value, "x-kubernetes-")
}

// extensionTags are the tags whose values openapi-gen puts between quotes as they are.
var extensionTags = []string{
	"listType", "listMapKey", "mapType", "structType", "patchMergeKey", "patchStrategy", "validations",
}

func fitsInQuotes(text string) bool {
	_, err := strconv.Unquote(`"` + text + `"`)
	return err == nil
}

// extensionFlaw finds what would not compile as an entry of a map literal.
func extensionFlaw(comment []string) *flaw {
	var written []string
	for _, line := range comment {
		tag, value := splitTag(line)
		isCustom := isExtension(tag, value)
		if (isCustom || slices.Contains(extensionTags, tag)) && !fitsInQuotes(value) {
			return invalidf("openapi-gen cannot quote the value of +%s; write it without quotes and backslashes", tag)
		}
		if !isCustom {
			continue
		}
		name, _, _ := strings.Cut(value, ":")
		if slices.Contains(written, name) {
			return invalidf("the extension %s is set twice; keep one line", name)
		}
		written = append(written, name)
	}
	if hasTag(comment, "mapType") && hasTag(comment, "structType") {
		return invalidf("+mapType and +structType set the same extension; keep one")
	}
	return nil
}

// withoutBareExtensions takes out the lines that openapi-gen would log and then pass over.
func (p *plan) withoutBareExtensions(comment []string, place universe.Place) []string {
	return without(comment, func(tag, value string) bool {
		isBare := isExtension(tag, value) && !strings.Contains(value, ":")
		if isBare {
			p.warnf(place, "the extension %s has no value, and is left out; write +%s=%[1]s:VALUE", value, tag)
		}
		return isBare
	})
}
