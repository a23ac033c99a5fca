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
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      # A commit from Windows or from a ZIP download may have lost the script's run bit.
      - run: bash scripts/test-answers
        env:
          INPUTS_REPOSITORY: ${{ vars.INPUTS_REPOSITORY }}
          INPUTS_TOKEN: ${{ secrets.INPUTS_TOKEN }}
