# shellcheck shell=bash
# What the end-to-end scripts share. They change the checkout, so .ci/run gives them a scratch one.

if [[ $(git log -1 --format=%s) != "Scratch copy" ]]; then
  echo "error: run .ci/run, which calls this script in a scratch copy" >&2
  exit 2
fi

# expect WHAT EXPECTED ACTUAL
expect() {
  if [[ -z $2 || $2 != "$3" ]]; then
    printf 'FAILED: %s\n--- expected\n%s\n--- actual\n%s\n' "$1" "$2" "$3" >&2
    exit 1
  fi
  echo "ok: $1"
}

# known NAME: the two stored answers to one of 2019 day 22's inputs, one a line.
known() {
  grep -F -A2 "[\"$1\"]" inputs/2019/day22/answers.toml | sed -n 's/^part. = //p'
}
