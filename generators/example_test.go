package generators_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"regexp"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/markers"
)

// ticket is the marker +acme:ticket:project=NAME.
type ticket struct{ Project string }

func (t ticket) EditSchema(schema *apiextensionsv1.JSONSchemaProps) error {
	if schema.Type != "string" {
		return errors.New("a ticket is a string; change the field's type")
	}
	schema.Pattern = "^" + regexp.QuoteMeta(t.Project) + "-[0-9]+$"
	return nil
}

func Example_customMarker() {
	result, err := generators.Generate(context.Background(), generators.Config{
		Packages: []string{"./testdata/tickets"},
		Only:     []string{"crd"},
		Markers:  []markers.Custom{{Name: "acme:ticket", Value: ticket{}}},
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := result.Err(); err != nil {
		log.Fatal(err)
	}
	// result.Write would put the files on the disk.
	fmt.Printf("%s\n", regexp.MustCompile(`pattern: .*`).Find(result.Files[0].Content))
	// Output: pattern: ^OPS-[0-9]+$
}
