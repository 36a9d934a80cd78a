name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]
  schedule:
  - cron: "17 2 * * *"

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
    - uses: actions/checkout@v4
    - uses: actions/setup-go@v5
      with:
        go-version-file: go.mod
        cache-dependency-path: "**/go.sum"
    - uses: mamba-org/setup-micromamba@v2
    - uses: actions/cache@v4
      with:
        path: ~/.cache/netclaim
        key: tools-${{ hashFiles('test/tools/**') }}
    # This downloads other projects' CRDs with `make crds`, runs the checks, and fails if a test skips.
    - run: .ci/run
    - if: failure()
      uses: actions/upload-artifact@v4
      with:
        name: logs
        path: bin/logs

  # These would take .ci/run past its time limit, so they run each night and before a release.
  long:
    if: github.event_name == 'schedule' || github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        target: [model, race, e2e-all, conformance]
    steps:
    - uses: actions/checkout@v4
    - uses: actions/setup-go@v5
      with:
        go-version-file: go.mod
        cache-dependency-path: "**/go.sum"
    - uses: mamba-org/setup-micromamba@v2
    - uses: actions/cache@v4
      with:
        path: ~/.cache/netclaim
        key: tools-${{ hashFiles('test/tools/**') }}
    - run: make crds tools
    - run: make ${{ matrix.target }}

  release:
    if: github.ref_type == 'tag'
    needs: [test, long]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
      packages: write
    env:
      VERSION: ${{ github.ref_name }}
      GOFLAGS: -trimpath
    steps:
    - uses: actions/checkout@v4
    - uses: actions/setup-go@v5
      with:
        go-version: stable
        cache: false
    - uses: docker/login-action@v3
      with:
        registry: ghcr.io
        username: ${{ github.actor }}
        password: ${{ github.token }}
    - run: make archives
    - name: Push the packages
      run: make push REGISTRY="ghcr.io/${GITHUB_REPOSITORY_OWNER,,}"
    - name: Publish the release
      env:
        GH_TOKEN: ${{ github.token }}
      run: |
        tar -czf dist/install.tar.gz install
        cd dist
        sha256sum ./*.tar.gz ./*.yaml >checksums.txt
        gh release create "$VERSION" --verify-tag --generate-notes ./*.tar.gz ./*.yaml checksums.txt
