#!/bin/sh
# Puts the kube-scheduler of an older release, such as 1.34.3, in FOLDER/bin.
# conda-forge has those up to 1.34, with their API servers and an old etcd. Later ones are built from their modules.
set -eu
release=$1 folder=$2

case $release in
1.3[1-4].*)
	exec micromamba create -q -y -p "$folder" -c conda-forge "kubernetes-server=$release" etcd=3.4.16
	;;
esac

mkdir -p "$folder/bin"
cd "$folder"
printf 'module release\n\ngo 1.26\n\nrequire k8s.io/kubernetes v%s\n' "$release" >go.mod
# Kubernetes requires its own parts at v0.0.0, which exists only inside its repository.
theirs=$(cd / && go list -m -f '{{.GoMod}}' "k8s.io/kubernetes@v$release")
awk '$1 ~ /^k8s.io/ && $1 !~ /sample/ && $2 == "v0.0.0" {print $1}' "$theirs" |
	while read -r part; do go mod edit -require "$part@v0.${release#1.}"; done
go build -mod=mod -ldflags "-s -w -X k8s.io/component-base/version.gitVersion=v$release" -o bin/ k8s.io/kubernetes/cmd/kube-scheduler
