package clientcode

import (
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
)

// Flavour is the prefix of gentype's names for one sort of client.
type Flavour string

// The flavours.
const (
	Real Flavour = ""
	Fake Flavour = "Fake"
)

// KindFile writes one kind's real or fake client.
type KindFile struct {
	*gocode.File
	Clientset *model.Clientset
	Kind      *model.Kind
	// Methods are the methods of the client's interface.
	Methods []model.Method
	// Receiver is the client's unexported type. Users attach methods to it, so it
	// has code-generator's name.
	Receiver string

	flavour Flavour
	// handWritten holds what the user declares in the file's package.
	handWritten map[string]bool
}

// NewKindFile returns a writer that adds to f.
func NewKindFile(f *gocode.File, cs *model.Clientset, k *model.Kind, flavour Flavour) KindFile {
	gv := k.GroupVersion
	f.Alias(gv.Package, gv.Alias)
	f.Alias(gv.Apply.Path, "apply"+gv.Alias)
	file := KindFile{File: f, Clientset: cs, Kind: k, Methods: methodsOf(cs, k), flavour: flavour}
	if flavour == Fake {
		file.Receiver, file.handWritten = "fake"+k.Plural, cs.Declared[gv.Typed.Join("fake").Dir]
	} else {
		file.Receiver, file.handWritten = realReceiver(k), cs.Declared[gv.Typed.Dir]
	}
	return file
}

// takenInClients are the receiver, imports and keywords that a plural can collide with.
var takenInClients = strings.Fields("c errors types time watch context scheme rest http apply type func map interface " +
	"setConfigDefaults")

func realReceiver(k *model.Kind) string {
	name := model.LowerFirst(k.Plural)
	scope := symbols.Scope{name: types.Universe.Lookup(name) != nil}
	scope.Reserve(takenInClients...)
	// The constructor of Widgets would have the name of the client of NewWidgets.
	if strings.HasPrefix(name, "new") {
		for _, other := range k.GroupVersion.Kinds {
			scope.Reserve("new" + other.Plural)
		}
	}
	return scope.ClaimName(name, "Client")
}

// methodsOf leaves out the added methods that the user has written first, since
// theirs may have another signature.
func methodsOf(cs *model.Clientset, k *model.Kind) []model.Method {
	handWritten := cs.Declared[k.GroupVersion.Typed.Dir]
	return slices.DeleteFunc(slices.Clone(k.Methods), func(m model.Method) bool {
		return m.Added && (handWritten[k.Name+"Expansion."+m.Name] || handWritten[realReceiver(k)+"."+m.Name])
	})
}
