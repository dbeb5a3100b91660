KUBE_VERSION  := $(shell awk '$$1 == "k8s.io/kubernetes" {print $$2}' go.mod)
LINT_VERSION  := v2.15.0
BIN           := $(CURDIR)/.bin
LAB_PROGRAMS  := kube-apiserver kube-scheduler kube-controller-manager kubectl
LAB_LDFLAGS   := -s -w -X k8s.io/component-base/version.gitVersion=$(KUBE_VERSION)
LINT          := $(BIN)/golangci-lint-$(LINT_VERSION)

.PHONY: build test lab lint bench releases

build:
	go build -o whynode .

# One package at a time: each starts its own control plane.
test: lab
	go test -p 1 -timeout 40m ./...

lab: $(BIN)/lab.stamp

$(BIN)/lab.stamp: kube/lab/tools/go.mod kube/lab/tools/go.sum
	go -C kube/lab/tools build -ldflags '-s -w' -o '$(BIN)/etcd' go.etcd.io/etcd/server/v3
	go -C kube/lab/tools build -ldflags '$(LAB_LDFLAGS)' -o '$(BIN)/' $(addprefix k8s.io/kubernetes/cmd/,$(LAB_PROGRAMS))
	touch '$@'

lint: $(LINT)
	go vet ./...
	'$(LINT)' run --timeout 30m

$(LINT):
	GOBIN='$(BIN)' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv '$(BIN)/golangci-lint' '$@'

bench:
	go test -run '^$$' -bench . -timeout 30m ./...

# The differential test against older schedulers. Those up to 1.34 come from conda-forge, and need micromamba.
RELEASES := 1.31.4 1.32.3 1.33.4 1.34.3 1.35.4 1.36.3

releases: lab $(RELEASES:%=$(BIN)/releases/%/bin/kube-scheduler)
	set -e; for release in $(RELEASES); do \
		WHYNODE_LAB_RELEASE=$$release go test ./kube/lab -count 1 -v -run TestReplayEquals; \
	done

$(BIN)/releases/%/bin/kube-scheduler:
	kube/lab/tools/release.sh $* '$(BIN)/releases/$*'
