# Functions that every command of a case may call. Each writes files and prints nothing.
# They are for cases where any kind will do. One that needs more than a few fields stores its types in input/.

# put FILE LINE... writes a file, and makes its folder.
put() (
	file=$1
	shift
	mkdir -p "$(dirname "$file")"
	printf '%s\n' "$@" >"$file"
)

# rewrite FILE SCRIPT is sed in place, whose flag differs between systems.
rewrite() (
	content=$(sed "$2" "$1")
	printf '%s\n' "$content" >"$1"
)

# kind DIR GROUP KIND [FIELD...] writes the package's doc.go, and a resource in a file named after it.
# The fields are those of its spec. Further imports are taken from $imports.
kind() (
	dir=$1 group=$2 name=$3
	shift 3
	package=$(basename "$dir")
	put "$dir/doc.go" '// +k8s:deepcopy-gen=package' "// +groupName=$group" "package $package"
	cat >"$dir/$(echo "$name" | tr '[:upper:]' '[:lower:]').go" <<GO
package $package

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	$imports
)

// +crdsmith:resource
type $name struct {
	metav1.TypeMeta   \`json:",inline"\`
	metav1.ObjectMeta \`json:"metadata,omitempty"\`

	Spec ${name}Spec \`json:"spec,omitzero"\`
}

type ${name}Spec struct {
$(printf '\t%s\n' "$@")
}
GO
)

# widget [FIELD...] writes the kind that most cases need.
widget() {
	kind api/v1 demo.example.com Widget "$@"
}

# mark FILE MARKER adds a marker to the resource that kind has written there.
mark() {
	rewrite "$1" "/^\/\/ +crdsmith:resource/a\\
// $2"
}

# controller DIR GROUP RESOURCE writes a package whose only marker asks to get a resource.
controller() {
	put "$1/controller.go" \
		"package $(basename "$1")" \
		'' \
		"// +kubebuilder:rbac:groups=$2,resources=$3,verbs=get" \
		'' \
		'func Reconcile() {}'
}

# constrain TAG FILE... hides Go files behind a build tag.
constrain() (
	tag=$1
	shift
	for file; do
		put "$file" "//go:build $tag" '' "$(cat "$file")"
	done
)

# module DIR PATH starts another module, with this one's dependencies.
module() {
	mkdir -p "$1"
	sed "s|^module .*|module $2|" go.mod >"$1/go.mod"
	cp go.sum "$1"
}

# dependency writes example.com/dep, with the kind Gadget and its deepcopy code, and requires it.
# It lies beside the module, in the case's own temporary folder, since all below the module counts as the user's.
dependency() {
	module ../dep example.com/dep
	kind ../dep/gadgets/v1 dep.example.com Gadget
	(cd ../dep && crdsmith generate --only deepcopy)
	go mod edit -require example.com/dep@v0.0.0 -replace example.com/dep=../dep
}

# commit records the tree, so that git status shows what later commands change.
commit() {
	git -c init.defaultBranch=main init --quiet
	git add --all
	git -c user.name=test -c user.email=test@example.com -c commit.gpgSign=false commit --quiet --message snapshot
}
