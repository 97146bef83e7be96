// Command dump prints a line for each definition, and fails on a reference that leads nowhere.
package main

import (
	"encoding/json"
	"fmt"
	"log"

	"k8s.io/kube-openapi/pkg/validation/spec"

	"example.com/corpus/pkg/generated/openapi"
)

func main() {
	definitions := openapi.GetOpenAPIDefinitions(spec.MustCreateRef)
	for name, definition := range definitions {
		for _, dependency := range definition.Dependencies {
			if _, isDefined := definitions[dependency]; !isDefined {
				log.Fatalf("%s refers to %s, which has no definition", name, dependency)
			}
		}
		text, err := json.Marshal(definition)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s %s\n", name, text)
	}
}
