#!/bin/sh
# Builds the release archives, their checksums and a krew manifest into dist/. `make dist` runs it.
# Usage: dist.sh VERSION LDFLAGS OS/ARCH...
# DIST_URL is where the archives will be served from. Without it the manifest names
# only the files, which suits: kubectl krew install --manifest=... --archive=...
set -eu
version=$1 ldflags=$2
shift 2
cd "$(dirname "$0")/.."
rm -rf dist
mkdir dist

checksum() { if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }

# Copies the licence and notice files of Go, and of every module in the program, into a folder.
gather_licences() {
	mkdir -p "$1/go"
	cp "$(go env GOROOT)/LICENSE" "$1/go/"
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' . | sort -u | while read -r module source; do
		mkdir -p "$1/$module"
		find "$source" -maxdepth 1 -type f \( -iname 'licen[sc]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec install -m 644 {} "$1/$module/" \;
		if [ -z "$(find "$1/$module" -maxdepth 1 -type f)" ]; then
			echo "dist.sh: $module has no licence file" >&2
			exit 1
		fi
	done
}

# krew takes nothing but a semantic version.
case $version in v[0-9]*) semantic=$version ;; *) semantic=v0.0.0-g$version ;; esac
cat >dist/whynode.yaml <<END
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: whynode
spec:
  version: $semantic
  shortDescription: Explore why pods are Pending, with the real scheduler
  description: |
    Draws a cluster's nodes live, and replays the scheduler's decision about any pod
    on every node. It names the root cause, proves fixes by replay, and never writes.
  platforms:
END

for platform; do
	export GOOS="${platform%/*}" GOARCH="${platform#*/}" CGO_ENABLED=0
	name=whynode-$version-$GOOS-$GOARCH program=whynode$(go env GOEXE)
	go build -trimpath -ldflags "$ldflags" -o "dist/$name/$program" .
	cp README.md "dist/$name/"
	gather_licences "dist/$name/licences"
	tar -czf "dist/$name.tar.gz" -C "dist/$name" "$program" README.md licences
	rm -r "dist/$name"
	(cd dist && checksum "$name.tar.gz" >>SHA256SUMS)
	cat >>dist/whynode.yaml <<END
  - selector: {matchLabels: {os: $GOOS, arch: $GOARCH}}
    uri: ${DIST_URL:+$DIST_URL/}$name.tar.gz
    sha256: $(tail -n 1 dist/SHA256SUMS | cut -d ' ' -f 1)
    bin: $program
END
done
