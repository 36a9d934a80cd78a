# Without cgo the binaries are static, and every build shares one build cache.
export CGO_ENABLED := 0

# ARGS goes to go test, as in: make e2e ARGS='-run TestDeletion -v'
ARGS ?=
# End-to-end tests mostly wait, so more of them run at once than there are cores.
PARALLEL ?= 12
CROSSPLANE ?= v2.4

# Where the packages go, as a host and a path, and under which tag.
REGISTRY ?= registry.example.com/netclaim
VERSION ?= v0.1.0
ARCHITECTURES ?= amd64 arm64
# The systems that the netclaim command is released for.
SYSTEMS ?= linux darwin windows
DIST ?= dist

MODULES := . hack/release test test/clusterapi
PACKAGES = go -C hack/release run . -registry '$(REGISTRY)' -version '$(VERSION)' -out '$(abspath $(DIST))'
TOOLS := go -C test run ./cmd/tools

# Once `make crds` has run, the tests find its folder by themselves.
export NETCLAIM_CRDS ?= $(realpath bin/crds)

.PHONY: help test test-release model race e2e conformance e2e-all lint vet generate check-generated demo bench tools crds \
	packages push archives

help: ## List the targets.
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "%-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

test: ## Run the unit tests. They need only Go.
	go test ./... $(ARGS)

test-release: ## Run the tests of the package builder. They need only Go.
	go -C hack/release test ./... $(ARGS)

model: ## Run the model test on 2,000 sequences of each sort, of which test plays 500.
	go test -timeout 30m ./internal/function/modeltest -sequences 2000 $(ARGS)

race: ## Run the unit tests with the race detector, which needs a C compiler.
	CGO_ENABLED=1 go test -race -short -vet=off ./... $(ARGS)

# Go's test cache cannot see the programs that these tests run. Packages take turns, because two busy control
# planes starve each other. Only conformance runs beside e2e, whose first tests run alone and mostly wait.
E2E = go -C test test -count=1 -vet=off -parallel $(PARALLEL) -timeout 40m
e2e: ## Run the end-to-end tests, but for the long ones, on a local control plane. They need Linux and micromamba.
	$(E2E) -p 2 ./conformance ./e2e $(ARGS); status=$$?; \
	$(E2E) -p 1 $$(go -C test list ./... | grep -vE '/(conformance|e2e)$$') $(ARGS) && exit $$status

conformance: ## Run the whole suite on upjet's engine, of which e2e runs a part. It needs `make crds` too.
	go -C test test -count=1 -vet=off -parallel 6 -timeout 60m ./conformance -all $(ARGS)

e2e-all: ## Run the package e2e with its long tests, on the Crossplane of CROSSPLANE: v1.20, v2.3 or v2.4.
	go -C test test -count=1 -vet=off -parallel $(PARALLEL) -timeout 90m ./e2e -all -crossplane '$(CROSSPLANE)' $(ARGS)

# The linter's cache holds the paths of files, so one that is shared reports on other checkouts.
lint: export GOLANGCI_LINT_CACHE := $(abspath bin/lint-cache)
lint: ## Lint every module and the GitHub workflows.
	lint=$$($(TOOLS) golangci-lint) && for module in $(MODULES); do (cd $$module && "$$lint" run) || exit; done
	lint=$$($(TOOLS) actionlint) && "$$lint" .github/workflows/*.yaml install/gitops/plan-workflow.yaml

vet: ## Run go vet on every module.
	for module in $(MODULES); do go -C $$module vet ./... || exit; done

generate: ## Regenerate what is made from the Go types.
	go generate ./...

# Comparing checksums, and not with the last commit, lets this run amid uncommitted work.
check-generated: ## Fail if generate or go mod tidy would change a file.
	@sums() { git ls-files -z --cached --others --exclude-standard | xargs -0 cksum 2>/dev/null; }; \
	before=$$(sums); go generate ./... || exit; \
	changed=$$({ echo "$$before"; sums; } | sort | uniq -u | cut -d ' ' -f 3- | sort -u); \
	if [ -n "$$changed" ]; then printf 'These were out of date, and have been regenerated:\n%s\n' "$$changed"; exit 1; fi
	for module in $(MODULES); do go -C $$module mod tidy -diff || exit; done

demo: ## Bring a claim to Ready on a local control plane, and keep that running.
	@go -C test build -o ../bin/test/demo ./cmd/demo
	@bin/test/demo $(ARGS)

bench: ## Measure netclaim on a local control plane.
	go -C test run ./cmd/bench $(ARGS)

packages: ## Build the Crossplane packages into dist. It needs only Go.
	$(PACKAGES) $(ARCHITECTURES)

push: ## Build the packages, and push them to REGISTRY as VERSION.
	$(if $(filter file,$(origin REGISTRY)),$(error Name your registry, as in: make push REGISTRY=$(REGISTRY)))
	$(PACKAGES) -push $(ARCHITECTURES)

archives: ## Build the netclaim command into dist, as an archive for each system.
	mkdir -p '$(DIST)'
	set -e; for os in $(SYSTEMS); do for arch in $(ARCHITECTURES); do \
		name=netclaim-$(VERSION)-$$os-$$arch; \
		GOOS=$$os GOARCH=$$arch go build -ldflags '-s -w -X main.version=$(VERSION)' -o bin/$$name/ ./cmd/netclaim; \
		cp LICENSE bin/$$name/; \
		tar -czf '$(DIST)'/$$name.tar.gz -C bin $$name; \
	done; done

tools: ## Fetch and build all that e2e, lint and demo need, and print where it is.
	@$(TOOLS) etcd kube-apiserver kube-controller-manager kubectl aws moto_server golangci-lint actionlint prometheus \
		crossplane-core crossplane-core-v1-20 crossplane-core-v2-3 crossplane-cli crossplane-cli-v1-16 crossplane-cli-v1-20 \
		provider-aws clusterapi function-patch-and-transform

crds: bin/crds ## Download other projects' CRDs into bin/crds. Some end-to-end tests skip without them.

bin/crds: hack/fetch-crds.sh
	rm -rf $@
	hack/fetch-crds.sh $@
