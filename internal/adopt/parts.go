package adopt

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/generators/applyconfig"
	"github.com/crdsmith/crdsmith/generators/clientset"
	"github.com/crdsmith/crdsmith/generators/informer"
	"github.com/crdsmith/crdsmith/generators/lister"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// part is the tree of one of code-generator's tools.
type part struct {
	generator *gen.Generator
	// key is the setting that names dir.
	key, dir string
	files    []*goFile
	// apis holds the import paths of the packages that it was made from.
	apis []string
}

// partKind knows a tree by a file that lies a fixed number of levels below its top.
type partKind struct {
	generator *gen.Generator
	key, tool string
	// landmark matches the path of that file below the top.
	landmark string
	// sign tells the parts of crdsmith's own code apart.
	sign string
}

// partKinds has the clientset first, so that the other parts find theirs.
var partKinds = []partKind{
	{clientset.Generator, "versioned-name", clientGen, "clientset.go", "type Clientset struct"},
	{applyconfig.Generator, "applyconfig-name", applyGen, "utils.go", "func ForKind("},
	{lister.Generator, "listers-name", listerGen, "*/*/*.go", "listers.New["},
	{informer.Generator, "informers-name", informerGen, "externalversions/factory.go", ""},
}

// topOf returns the tree that a file is the landmark of, or "".
func (k partKind) topOf(file *goFile) string {
	top := file.path
	for range strings.Split(k.landmark, "/") {
		top = filepath.Dir(top)
	}
	below, _ := filepath.Rel(top, file.path)
	isLandmark, _ := filepath.Match(filepath.FromSlash(k.landmark), below)
	isOwn := file.tool == crdsmith && bytes.Contains(file.content, []byte(k.sign))
	if isLandmark && (file.tool == k.tool || isOwn) {
		return top
	}
	return ""
}

func (a *adoption) findParts() []*part {
	var parts []*part
	for _, kind := range partKinds {
		var tops []string
		for _, file := range a.found.goFiles {
			if top := kind.topOf(file); top != "" {
				tops = append(tops, top)
			}
		}
		for _, top := range sets.List(sets.New(tops...)) {
			p := &part{generator: kind.generator, key: kind.key, dir: top}
			p.files = where(a.found.goFiles, func(file *goFile) bool {
				// The code for internal versions is not crdsmith's to write.
				isOfInternal := strings.Contains(filepath.ToSlash(strings.TrimPrefix(file.path, top)), "/internalversion/")
				return load.Within(top, file.path) && file.isBy(kind.tool) && !isOfInternal
			})
			p.apis = a.apisOf(p)
			if len(p.apis) == 0 && len(p.files) > 0 {
				p.apis = a.likelyAPIs(p)
			}
			if len(p.apis) > 0 {
				parts = append(parts, p)
			}
		}
	}
	return parts
}

// apisOf reads the one file of a part that imports all its API packages. Listers have
// none such, but import nothing else.
func (a *adoption) apisOf(p *part) []string {
	indexes := []string{"scheme/register.go", "utils.go", "externalversions/generic.go"}
	var apis []string
	for _, file := range p.files {
		below, _ := filepath.Rel(p.dir, file.path)
		if p.generator != lister.Generator && !slices.Contains(indexes, filepath.ToSlash(below)) {
			continue
		}
		for _, importPath := range file.imports() {
			if a.mayBeAPI(importPath, p) {
				apis = append(apis, importPath)
			}
		}
	}
	return sets.List(sets.New(apis...))
}

// mayBeAPI rules out the standard library, Kubernetes' machinery and generated packages.
func (a *adoption) mayBeAPI(importPath string, p *part) bool {
	if dir, isOwn := a.root.DirOf(importPath); isOwn {
		isShipped := filepath.Base(filepath.Dir(dir)) == "internal" && a.sourceAt(importPath) == nil
		return !load.Within(p.dir, dir) && !isShipped
	}
	domain, _, _ := strings.Cut(importPath, "/")
	return strings.Contains(domain, ".") && !ownership.IsMachinery(importPath)
}

// likelyAPIs is for a tree that is not all there. The trial shows what comes of it.
func (a *adoption) likelyAPIs(p *part) []string {
	var apis []string
	for _, api := range where(a.sources, func(api *source) bool { return api.feeds(p.generator) }) {
		apis = append(apis, api.Path)
	}
	return apis
}

func (a *adoption) sourceAt(importPath string) *source {
	return a.sourceWhere(func(p *source) bool { return p.Path == importPath })
}
