# A GitHub workflow for the repository that holds your claims. Copy it to .github/workflows, and set its paths and env.
name: netclaim plan

on:
  pull_request:
    paths: [networks/**]

concurrency:
  group: netclaim-plan-${{ github.event.number }}
  cancel-in-progress: true

permissions:
  contents: read
  pull-requests: write

env:
  FOLDER: networks
  VERSION: main
  PROVIDER: provider-aws
  # The file with the platform's settings. Without it no limits are checked.
  SETTINGS: ""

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
        netclaim plan "$FOLDER" --from "$RUNNER_TEMP/base/$FOLDER" --provider "$PROVIDER" --settings "$SETTINGS" \
          -o markdown > "$RUNNER_TEMP/plan.md"
    - name: Show the plan
      if: ${{ !cancelled() }}
      run: |
        [ -s "$RUNNER_TEMP/plan.md" ] || printf '## netclaim plan\n\n**The job failed, so nothing was checked.**\n' > "$RUNNER_TEMP/plan.md"
        cat "$RUNNER_TEMP/plan.md" >> "$GITHUB_STEP_SUMMARY"
    # A fork's token cannot write a comment.
    - name: Comment
      if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
      env:
        GH_TOKEN: ${{ github.token }}
        NUMBER: ${{ github.event.number }}
      run: |
        issues="repos/$GITHUB_REPOSITORY/issues"
        ours='.[] | select(.user.login == "github-actions[bot]" and (.body | startswith("## netclaim plan"))) | .id'
        id=$(gh api --paginate "$issues/$NUMBER/comments" --jq "$ours" | tail -n 1)
        if [ -n "$id" ]; then
          gh api --method PATCH "$issues/comments/$id" --field "body=@$RUNNER_TEMP/plan.md"
        else
          gh api "$issues/$NUMBER/comments" --field "body=@$RUNNER_TEMP/plan.md"
        fi
