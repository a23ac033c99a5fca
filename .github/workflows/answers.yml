# Your workflow: it tests every year's known answers. docs/ci.md says how to add private inputs.
name: Answers

on: [push, pull_request]

permissions:
  contents: read

jobs:
  answers:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      # This job holds the token, so its one action is pinned to a commit: a tag could be moved.
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - run: rustup update stable
      # A commit from Windows or from a ZIP download may have lost the script's run bit.
      - run: bash scripts/test-answers
        env:
          INPUTS_REPOSITORY: ${{ vars.INPUTS_REPOSITORY }}
          INPUTS_TOKEN: ${{ secrets.INPUTS_TOKEN }}
