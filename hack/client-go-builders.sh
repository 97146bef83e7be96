#!/bin/sh
# Lists the structs of k8s.io/api that client-go has apply configurations for. Run it after adding a supported release.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export LC_ALL=C

# One line for each configuration in each release: package, struct, minor version.
for release in v0.34.13 v0.35.12 v0.36.8 v0.37.2 v0.38.0; do
	case $release in v0.38.*) export GOTOOLCHAIN=go1.27.3 ;; esac
	go mod download -json "k8s.io/client-go@$release" >download.json
	dir=$(sed -n 's/^\t"Dir": "\(.*\)",$/\1/p' download.json)
	minor=$(echo "$release" | cut -d. -f2)
	(cd "$dir/applyconfigurations" && grep -r '^type [A-Za-z0-9]*ApplyConfiguration struct' -- */v*) |
		grep -v '^meta/' |
		sed "s|/[^/]*\.go:type \(.*\)ApplyConfiguration struct.*| \1 $minor|"
done >found

{
	echo '# Written by hack/client-go-builders.sh. Each line has a package below k8s.io/api, some minor versions of'
	echo '# client-go, and structs that those have apply configurations for.'
	awk '{ minors[$1 " " $2] = minors[$1 " " $2] "," $3 }
		END { for (key in minors) { split(key, part, " "); print part[1], substr(minors[key], 2), part[2] } }' found |
		sort |
		awk '{ head = $1 " " $2 }
			head != last || length(line) + length($3) >= 120 { if (line) print line; line = last = head }
			{ line = line " " $3 }
			END { print line }'
} >"$root/internal/model/applyclientgo.txt"
