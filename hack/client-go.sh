#!/bin/sh
# Generates the fixtures' clients for each supported client-go and controller-runtime, then compiles and runs them.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Most of the time goes to compiling Kubernetes, which takes a quarter less without inlining and debug data.
# go test would also vet all of it; the golden cases vet the generated code.
quick='-gcflags=all=-l -dwarf=false'
run_tests() { go test "$quick" -vet=off "$@"; }

for release in ${RELEASES:-v0.34.13 v0.35.12 v0.36.8 v0.37.2 v0.38.0}; do (
	echo "client-go $release"
	mkdir -p "$scratch/$release/api/v1"
	cd "$scratch/$release"
	cp "$root"/test/e2e/api/v1/[!z]*.go api/v1
	mkdir api/v1alpha1
	cp "$root"/test/e2e/api/v1alpha1/[!z]*.go api/v1alpha1
	cp "$root/hack/testdata/clients_test.go" .
	echo 'conversion-webhook: {service: demo-webhook, namespace: demo}' >crdsmith.yaml
	case $release in v0.38.*) export GOTOOLCHAIN=go1.27.3 ;; esac

	# go get raises the go line to client-go's own, so newer language features fail.
	printf 'module example.com/demo\n\ngo 1.24.0\n' >go.mod
	go get "k8s.io/client-go/discovery@$release" "k8s.io/client-go/testing@$release"
	go list -m -f '{{.Path}}' all >modules.before
	crdsmith generate --strict --drop-imported-descriptions
	go mod tidy
	go list -m -f '{{.Path}}' all | diff modules.before -
	go build "$quick" ./...
	run_tests . ./api/...

	echo "validation $release"
	go get "k8s.io/apiextensions-apiserver@$release"
	crdsmith generate --strict --drop-imported-descriptions --also validation
	cp "$root/hack/testdata/validation_test.go" .
	go mod tidy
	run_tests .

	case $release in
	v0.35.*) runtime=v0.23.3 ;;
	v0.36.*) runtime=v0.24.1 ;;
	v0.37.*) runtime=v0.25.3 ;;
	*) exit 0 ;;
	esac
	echo "controller-runtime $runtime"
	go get "sigs.k8s.io/controller-runtime/pkg/client/fake@$runtime"
	crdsmith generate --strict --drop-imported-descriptions --also ctrlclient,validation
	cp "$root/hack/testdata/ctrlclient_test.go" .
	go mod tidy
	run_tests .
) done
