package diag

// The rules of import. They stand here because the catalog of settings is made below the layer of that command.
var (
	Unimportable = Rule{
		ID: "unimportable-crd", Severity: Error, Class: Class{Command: "import", Waiver: Never},
		Help: "A CRD lacks a schema, or has a name that no server takes.",
	}
	MissingKubernetesTypes = Rule{
		ID: "missing-kubernetes-types", Severity: Warning, Class: ofImport,
		Help: "The module does not require k8s.io/api yet, so the import cannot use types such as `corev1.PodSpec`.",
	}
	UnlistedImport = Rule{
		ID: "unlisted-import", Severity: Warning, Class: ofImport,
		Help: "`packages` or `exclude` keeps an imported package from `generate`.",
	}
	NewPointer = Rule{
		ID: "new-pointer", Severity: Warning, Class: ofImport,
		Help: "A field or element of an earlier import, whose type is a struct, has become a pointer. Code that uses it may still compile, and then panic.",
	}
	KeptKind = Rule{
		ID: "kept-kind", Severity: Note, Class: ofImport,
		Help: "An earlier import has put a kind into the group, and this one's input lacks that kind. Its types stay.",
	}

	// ImportRules is in the order of the manual.
	ImportRules = Catalog{Unimportable, MissingKubernetesTypes, UnlistedImport, NewPointer, KeptKind}

	ofImport = Class{Command: "import", Waiver: BySeverity}
)
