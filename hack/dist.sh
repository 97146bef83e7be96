#!/bin/sh
# Writes an archive for each platform to dist/, with checksums.
# Usage: hack/dist.sh VERSION OS/ARCH...
set -eu
version=$1
shift
cd "$(dirname "$0")/.."
rm -rf dist
for platform in "$@"; do
	os=${platform%/*} arch=${platform#*/}
	name=crdsmith_${version}_${os}_${arch}
	mkdir -p "dist/$name"
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -ldflags "-s -w -X main.release=$version" -o "dist/$name/" ./cmd/crdsmith
	cp LICENSE README.md "dist/$name"
	if [ "$os" = windows ]; then
		go run ./hack/zip "dist/$name" "dist/$name.zip"
	else
		tar -C "dist/$name" -czf "dist/$name.tar.gz" crdsmith LICENSE README.md
	fi
	rm -r "dist/$name"
done
cd dist
if command -v sha256sum >/dev/null; then sha256sum crdsmith_*; else shasum -a 256 crdsmith_*; fi >checksums.txt
cat checksums.txt
