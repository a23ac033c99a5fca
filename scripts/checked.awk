# The line of scripts/test-answers that says what it found in one `year`. It reads the output of the
# year's tests, and then the table that `check --verdicts` printed for its private inputs.

# A test, such as `test day1::part2::personal/day1.txt ... ok`.
/^test day[0-9]+::part[12]::/ {
  split($2, names, "::")
  day = substr(names[1], 4)
  part = substr(names[2], 5)
  solved[day, part] = 1
  if ($NF == "FAILED") failed[day, part] = 1
  if (/::personal\//) private[day, part] = 1
  else if (!/::no_known_answer /) shared[day, part] = 1
}

# The test of a damaged answers file, which hides which parts the day has.
/^test day[0-9]+::answers / {
  day = substr($2, 4) + 0
  failed[day, 1] = failed[day, 2] = 1
}

# A row of the table. It ends in a verdict or a dash for each part.
FILENAME ~ /verdicts$/ && /^ +[0-9]+  / && $2 != "-" {
  for (part = 1; part <= 2; part++) {
    verdict = $(NF - 2 + part)
    if (verdict != "-") private[$1, part] = 1
    if (verdict != "-" && verdict != "matches") failed[$1, part] = 1
  }
}

# A sentence that names the `parts` after a `heading`, or nothing if there are none.
function naming(heading, parts,    day, one, two, list) {
  for (day = 1; day <= 25; day++) {
    one = (day, 1) in parts
    two = (day, 2) in parts
    if (one || two) list = list (list ? ", " : "") "day " day (one && two ? "" : one ? " part 1" : " part 2")
  }
  return list ? " " heading ": " list "." : ""
}

END {
  for (key in solved) {
    if (key in shared || key in private) checked++
    else unchecked[key] = 1
    on_shared += key in shared
    on_private += key in private
  }
  # A private store may fail in a way that names no part.
  failures = naming("FAILED", failed)
  if (has_failed && !failures) failures = " FAILED: see above."
  gaps = naming("Not checked", unchecked)
  # GitHub shows a line that starts with ::error:: or ::warning:: on the page of the run.
  if (ENVIRON["GITHUB_ACTIONS"]) printf "%s", failures ? "::error::" : gaps ? "::warning::" : ""
  printf "%s: checked %d %s (%d with a shared input, %d with a private one).%s%s\n", year, checked,
    checked == 1 ? "part" : "parts", on_shared, on_private, failures, gaps
}
