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

# says WHAT TEXT COMMAND…: the command prints TEXT, whatever its status. That suits `cargo aoc`.
says() {
  local output
  output=$("${@:3}" 2>&1) || true
  [[ $output == *"$2"* ]] && output=$2
  expect "$1" "$2" "$output"
}

# fails WHAT TEXT COMMAND…: the command prints TEXT, and fails.
fails() {
  local output
  if output=$("${@:3}" 2>&1); then
    output="success: $output"
  elif [[ $output == *"$2"* ]]; then
    output=$2
  fi
  expect "$1" "$2" "$output"
}

# known YEAR/DAY NAME: the stored answers to one shared input, one a line.
known() {
  grep -F -A2 "[\"$2\"]" "inputs/$1/answers.toml" | sed -n 's/^part. = //p'
}

# passes WHAT TEXT COMMAND…: the command prints TEXT, and succeeds.
passes() {
  local output
  if ! output=$("${@:3}" 2>&1); then
    output="failure: $output"
  elif [[ $output == *"$2"* ]]; then
    output=$2
  fi
  expect "$1" "$2" "$output"
}

# lacks WHAT TEXT COMMAND…: the command succeeds, and does not print TEXT.
lacks() {
  local output
  if output=$("${@:3}" 2>&1) && [[ $output != *"$2"* ]]; then
    output="success without $2"
  fi
  expect "$1" "success without $2" "$output"
}

# prints WHAT TEXT COMMAND…: the command succeeds, and prints just TEXT, which may be empty.
prints() {
  local output
  output=$("${@:3}") || output="failure: $output"
  expect "$1" "[$2]" "[$output]"
}

# steps PAGE TEXT: the lines of the code block that has TEXT, in that page of the manual. With no such
# block, it gives a line that fails.
steps() {
  awk -v text="$2" '
    /^```/ { if (inside && index(block, text)) { found = block; exit } block = ""; inside = !inside; next }
    { block = block $0 "\n" }
    END { printf "%s", found ? found : "echo the manual has no such steps >&2; false" }
  ' "$1"
}

# Leaves in inputs/ only what a clone would have.
as_cloned() {
  git add --all
  git clean --quiet -dXf inputs
}

# point_root_at YEAR
point_root_at() {
  perl -pi -e "s/aoc\d{4}/aoc$1/g if /^(year|default-members) =/" Cargo.toml
}
