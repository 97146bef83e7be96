package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// A cloud provider's API has hundreds of kinds, each a tree of small structs with a comment and a marker on every field.
// With 800 kinds, the one here is about as large as provider-upjet-gcp's.
const (
	kindsPerPackage = 4
	structsPerKind  = 30
)

var (
	providerWords = strings.Fields("account bucket cluster filter gateway index journal layer mirror node owner pool region schedule tenant volume")
	providerTypes = []string{"*string", "*string", "*bool", "*int64", "[]*string", "map[string]*string", "*corev1.LocalObjectReference"}
)

// writeProvider replaces ./apis with such an API, and removes all that was generated.
func writeProvider(dir string, kinds int) error {
	var err error
	for _, name := range []string{"apis", "config", "pkg", "crdsmith.lock", "crdsmith.yaml"} {
		err = errors.Join(err, os.RemoveAll(filepath.Join(dir, name)))
	}
	random := rand.New(rand.NewPCG(1, 1))
	for i := range kinds {
		service := fmt.Sprint("service", i/kindsPerPackage)
		folder, name := filepath.Join(dir, "apis", service, "v1"), fmt.Sprint("Thing", i%kindsPerPackage)
		doc := fmt.Sprintf("// +kubebuilder:object:generate=true\n// +groupName=%s.example.com\npackage v1\n", service)
		err = errors.Join(err,
			os.MkdirAll(folder, 0o777),
			os.WriteFile(filepath.Join(folder, "doc.go"), []byte(doc), 0o666),
			os.WriteFile(filepath.Join(folder, strings.ToLower(name)+".go"), []byte(providerKind(random, name)), 0o666))
	}
	return err
}

func providerKind(random *rand.Rand, name string) string {
	var text strings.Builder
	fmt.Fprintf(&text, providerHead, name)
	for part := range structsPerKind {
		var types []string
		for range 2 + random.IntN(5) {
			types = append(types, providerTypes[random.IntN(len(providerTypes))])
		}
		// Parts 0 and 1 are the spec and the status, and each part holds up to three later ones.
		for child := 3*part + 2; child < min(3*part+5, structsPerKind); child++ {
			types = append(types, fmt.Sprintf("[]%sPart%d", name, child))
		}
		fmt.Fprintf(&text, "\ntype %sPart%d struct {\n", name, part)
		for i, goType := range types {
			comment := make([]string, 6+random.IntN(17))
			for j := range comment {
				comment[j] = providerWords[random.IntN(len(providerWords))]
			}
			fmt.Fprintf(&text, "\t// The %s.\n\t// +kubebuilder:validation:Optional\n\tField%d %s 'json:\"field%[2]d,omitempty\"'\n\n",
				strings.Join(comment, " "), i, goType)
		}
		if part == 0 {
			text.WriteString("\tSecret *corev1.SecretKeySelector 'json:\"secret,omitempty\"'\n")
		}
		text.WriteString("}\n")
	}
	return strings.ReplaceAll(text.String(), "'", "`")
}

const providerHead = `package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:scope=Cluster

// %[1]s is a managed resource.
type %[1]s struct {
	metav1.TypeMeta   'json:",inline"'
	metav1.ObjectMeta 'json:"metadata,omitempty"'

	// +kubebuilder:validation:XValidation:rule="has(self.secret) || has(self.field0)",message="field0 is required"
	Spec   %[1]sPart0 'json:"spec"'
	Status %[1]sPart1 'json:"status,omitempty"'
}

// +kubebuilder:object:root=true

// %[1]sList is a list of %[1]s.
type %[1]sList struct {
	metav1.TypeMeta 'json:",inline"'
	metav1.ListMeta 'json:"metadata,omitempty"'
	Items           []%[1]s 'json:"items"'
}
`
