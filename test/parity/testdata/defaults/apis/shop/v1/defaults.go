package v1

func init() { localSchemeBuilder.Register(RegisterDefaults) }

// These functions record what they see, so that the order of the calls shows.

func SetDefaults_Store(store *Store) { store.Trace = append(store.Trace, "base "+store.Address) }

func SetDefaults_Store_Later(store *Store) { store.Trace = append(store.Trace, "later") }

func SetDefaults_Shelf(shelf *Shelf) {
	if shelf.Height == 0 {
		shelf.Name += " without a height"
	}
}

func SetDefaults_Row(row *Row) { *row = append(*row, Shelf{Name: "last"}) }

// +k8s:defaulter-gen=covers
func SetDefaults_Sealed(sealed *Sealed) { sealed.Shelf.Name += " sealed" }

func SetObjectDefaults_Manual(manual *Manual) { manual.Shelf.Name += " manual" }
