KUBE_VERSION  := $(shell awk '$$1 == "k8s.io/kubernetes" {print $$2}' go.mod)
LINT_VERSION  := v2.15.0
BIN           := $(CURDIR)/.bin
LAB_PROGRAMS  := kube-apiserver kube-scheduler kube-controller-manager kubectl
LAB_LDFLAGS   := -s -w -X k8s.io/component-base/version.gitVersion=$(KUBE_VERSION)
LINT          := $(BIN)/golangci-lint-$(LINT_VERSION)

VERSION       ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
LDFLAGS       := -s -w -X github.com/whynode-tui/whynode/ui/cli.stamp=$(VERSION)
BINDIR        ?= $(or $(shell go env GOBIN),$(shell go env GOPATH)/bin)
PLATFORMS     ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64

.PHONY: build install dist quick test race warm lab lint bench releases forecasts fixes causes pools pictures

build:
	go build -ldflags '$(LDFLAGS)' -o whynode .

# kubectl finds a plugin, and its completions, by these names.
install:
	mkdir -p '$(BINDIR)'
	go build -ldflags '$(LDFLAGS)' -o '$(BINDIR)/whynode' .
	ln -sf whynode '$(BINDIR)/kubectl-whynode'
	ln -sf whynode '$(BINDIR)/kubectl_complete-whynode'

dist:
	assets/dist.sh '$(VERSION)' '$(LDFLAGS)' $(PLATFORMS)

pictures:
	go test ./ui/e2e -count 1 -run TestTakePictures -pictures '$(CURDIR)/assets/pictures'

# make lint runs go vet, which would otherwise read all of Kubernetes once more for each kind of build.
TEST := go test -vet=off

# The tests' heaps are small, and collecting them less often saves a quarter of their time. Go caches no result under -exec, so quick goes without.
FEW_COLLECTIONS := -exec 'env GOGC=400 GOMEMLIMIT=1500MiB'

# All that needs no control plane, with fewer rounds of the random tests. Go skips the packages that an edit has not reached.
quick:
	$(TEST) -short ./...

# Two packages at a time, each with PARALLEL control planes of about 400 MiB.
# Go's cache of results is off, since it does not know what goes into the binary that ui/e2e builds.
PARALLEL ?= 4

test: lab
	$(TEST) $(FEW_COLLECTIONS) -count 1 -p 2 -parallel $(PARALLEL) -timeout 60m ./...

# The race detector compiles everything again, so this is apart from the rest.
race:
	$(TEST) -race -short -timeout 30m ./kube ./kube/auth ./kube/decode ./model/engine
	$(TEST) -race -short -timeout 30m -run 'Random|Imagined|LongList' ./ui ./kube/files

# Fills the build cache for race and lint.
warm: $(LINT)
	$(TEST) -race -short -run '^$$' ./kube ./kube/auth ./kube/decode ./model/engine ./ui ./kube/files

lab: $(BIN)/lab.stamp $(BIN)/karpenter

$(BIN)/karpenter: go.mod kube/lab/karpenter/main.go
	go build -ldflags '-s -w' -o '$@' ./kube/lab/karpenter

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

# Over an hour, 16 GiB, and micromamba for an older server. BENCH=Replay runs one.
BENCH ?= .

bench: lab $(BIN)/releases/1.34.3/bin/kube-scheduler
	go test -run '^$$' -bench '$(BENCH)' -benchtime 20s -timeout 30m ./model/replay
	go test -run '^$$' -bench '$(BENCH)' -benchtime 20x -timeout 30m ./ui
	go test -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 90m ./ui/cli ./ui/e2e -p 1

# Random changes, first forecast and then made on the real control plane. make test has a few.
ROUNDS ?= 200

forecasts: lab
	go test ./ui/cli -count 1 -v -timeout 180m -run TestRandomForecasts -forecasts $(ROUNDS)

# Random stuck workloads, whose first fixes are run as printed on the real control plane. make test has a few.
fixes: lab
	go test ./ui/cli -count 1 -v -timeout 180m -run TestRandomFirstFixes -fixes $(ROUNDS)

# Random faults in healthy clusters, whose root must be named in 19 of 20. make test has a few.
# SEED=17 runs one round, and WHYNODE_KEEP=FOLDER keeps the cluster of each miss.
causes: lab
	go test ./ui/cli -count 1 -v -timeout 180m -run TestRandomFaults $(if $(SEED),-first-seed $(SEED) -causes 1,-causes $(ROUNDS))

# Random pods and NodePools, first judged and then given to the real Karpenter. make test has a few.
pools: lab
	go test ./kube/lab -count 1 -v -timeout 60m -run TestPoolVerdicts -pools $(ROUNDS)

# The differential test against older schedulers. Those up to 1.34 come from conda-forge, and need micromamba.
RELEASES := 1.31.4 1.32.3 1.33.4 1.34.3 1.35.4 1.36.3

releases: lab $(RELEASES:%=$(BIN)/releases/%/bin/kube-scheduler)
	set -e; for release in $(RELEASES); do \
		WHYNODE_LAB_RELEASE=$$release go test ./kube/lab -count 1 -v -run TestReplayEquals; \
	done

$(BIN)/releases/%/bin/kube-scheduler:
	kube/lab/tools/release.sh $* '$(BIN)/releases/$*'
