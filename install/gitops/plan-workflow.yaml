# A GitHub workflow for the repository that holds your claims. Copy it to .github/workflows, and set FOLDER and VERSION.
name: netclaim plan

on:
  pull_request:

permissions:
  contents: read
  pull-requests: write

env:
  FOLDER: networks
  VERSION: main

jobs:
  plan:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
    # This is the merge of the pull request, and its first parent is the base.
    - uses: actions/checkout@v4
      with:
        fetch-depth: 2
        persist-credentials: false
    - uses: actions/setup-go@v5
      with:
        go-version: stable
        cache: false
    - run: go install "github.com/netclaim/netclaim/cmd/netclaim@$VERSION"
    - name: Plan
      run: |
        git worktree add --detach "$RUNNER_TEMP/base" HEAD^1
        mkdir -p "$FOLDER" "$RUNNER_TEMP/base/$FOLDER"
        netclaim plan "$FOLDER" --from "$RUNNER_TEMP/base/$FOLDER" -o markdown > "$RUNNER_TEMP/plan.md"
    - name: Show the plan
      if: ${{ !cancelled() }}
      run: cat "$RUNNER_TEMP/plan.md" >> "$GITHUB_STEP_SUMMARY"
    # A fork's token cannot write a comment.
    - name: Comment
      if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
      env:
        GH_TOKEN: ${{ github.token }}
        NUMBER: ${{ github.event.number }}
      run: gh pr comment "$NUMBER" --repo "$GITHUB_REPOSITORY" --body-file "$RUNNER_TEMP/plan.md" --edit-last --create-if-none
