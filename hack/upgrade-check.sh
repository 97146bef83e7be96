#!/bin/sh
# Upgrades the example of the last release by the steps in CHANGELOG.md, and runs that release's tests.
# The crdsmith on PATH generates. The example's go.mod points at the rest of the commit, so all of it is unpacked.
set -eu
release=514f7e0
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

git -C "$root" archive -o "$scratch/release.tar" "$release"
tar -xf "$scratch/release.tar" -C "$scratch"
cd "$scratch/examples"

# "Three defaults are safer": keep the old ones.
printf '%s\n' 'builders: local' 'embedded-object-meta: false' 'go-bounds: false' >>crdsmith.yaml

crdsmith generate
crdsmith verify
go vet ./...
go test -count=1 -timeout 30m ./...
