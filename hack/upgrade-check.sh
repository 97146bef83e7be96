#!/bin/sh
# Upgrades the example of a released commit: its types, crdsmith.yaml and tests stay as they were,
# and the crdsmith on PATH generates the rest. Some of those tests import that commit's internal
# packages, so the whole commit is unpacked.
set -eu
release=e4456f6
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

git -C "$root" archive -o "$scratch/release.tar" "$release"
tar -xf "$scratch/release.tar" -C "$scratch"
cd "$scratch/examples"

# These allow for three of the points in CHANGELOG.md, and for nothing else.
new_warnings=--strict=false
printf '%s\n' 'builders: local' 'embedded-object-meta: false' 'go-bounds: false' >>crdsmith.yaml
lost_answers='^(TestMutateStatusStoresOnceThroughBrokenConnections|TestRolloutConflictsOnAStaleObjectAfterAReset)$'

crdsmith generate "$new_warnings"
crdsmith verify "$new_warnings"
go vet ./...
go test -count=1 -timeout 30m -skip "$lost_answers" ./...
