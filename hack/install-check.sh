#!/bin/sh
# Installs the last commit in four ways, and with each generates a new
# kubebuilder-style module outside the checkout.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
package=github.com/crdsmith/crdsmith/cmd/crdsmith@$(git -C "$root" rev-parse HEAD)

git clone -q --bare "$root" "$scratch/crdsmith.git"
export GOPRIVATE=github.com/crdsmith GIT_ALLOW_PROTOCOL=file GIT_CONFIG_COUNT=1 \
	GIT_CONFIG_KEY_0="url.file://$scratch/crdsmith.git.insteadOf" GIT_CONFIG_VALUE_0=https://github.com/crdsmith/crdsmith

# operator NAME COMMAND starts a module whose go:generate line calls COMMAND.
operator() {
	echo "== $1"
	mkdir "$scratch/$1"
	cd "$scratch/$1"
	cp -R "$root/golden/testdata/kubebuilder-layout/input/." .
	sed "s|go:generate crdsmith|go:generate $2|" api/v1/groupversion_info.go >edited
	mv edited api/v1/groupversion_info.go
	go mod init example.com/demo
	go get sigs.k8s.io/controller-runtime@v0.25.3
}

generate() {
	go generate ./api/...
	diff -r config "$root/golden/testdata/kubebuilder-layout/want/config"
	go mod tidy
	go test .
}

# The archive is built in a clone, so that it holds the last commit too, and the checkout's dist/ stays as it is.
git clone -q "$root" "$scratch/release"
"$scratch/release/hack/dist.sh" "$(git -C "$root" describe --tags --always)" "$(go env GOHOSTOS)/$(go env GOHOSTARCH)"

operator archive "$scratch/archive/crdsmith"
(cd "$scratch/release/dist" && sha256sum --quiet -c checksums.txt)
tar -xzf "$scratch"/release/dist/crdsmith_*.tar.gz crdsmith
./crdsmith version
generate

operator install "$scratch/install/crdsmith"
GOBIN=$PWD go install "$package"
./crdsmith version
generate

operator tool "go tool crdsmith"
go get -tool "$package"
go tool crdsmith version
generate

operator own-modfile "go tool -modfile=../../tools.mod crdsmith"
cp go.mod before.txt
go mod init -modfile=tools.mod example.com/demo
go get -modfile=tools.mod -tool "$package"
cmp go.mod before.txt
generate

# The go command refuses go tool -modfile with a vendor folder and in a workspace, so there the tool is built first.
build="env GOWORK=off go build -mod=readonly -modfile=../../tools.mod -o ../../bin/ ${package%@*}"
sed "s|go:generate .*|go:generate $build\\
//go:generate ../../bin/crdsmith generate|" api/v1/groupversion_info.go >edited
mv edited api/v1/groupversion_info.go

# regenerate NAME COMMAND... prepares the module with a command, and makes the manifests again.
regenerate() {
	echo "== $1"
	shift
	rm -rf bin config vendor
	"$@"
	go generate ./api/...
	diff -r config "$root/golden/testdata/kubebuilder-layout/want/config"
}

regenerate vendored go mod vendor
regenerate workspace go work init .
regenerate vendored-workspace go work vendor
