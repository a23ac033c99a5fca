# The line of scripts/test-answers that says what it checked of one `year`. It reads the list of the
# year's tests, and then the table that `check --verdicts` printed for its private inputs.

# A test, such as day1::part2::personal/day1.txt.
/^day[0-9]+::part[12]::/ {
  split($0, names, "::")
  day = substr(names[1], 4)
  part = substr(names[2], 5)
  solved[day, part] = 1
  if (/::personal\//) private[day, part] = 1
  else if (!/::no_known_answer:/) shared[day, part] = 1
}

# The test of a damaged answers file hides which parts the day has.
/^day[0-9]+::answers:/ {
  damaged[substr($0, 4) + 0] = 1
}

# A row of the table. It ends in a verdict or a dash for each part.
/^ +[0-9]+  / && $2 != "-" {
  if ($(NF - 1) != "-") private[$1, 1] = 1
  if ($NF != "-") private[$1, 2] = 1
}

function is_checked(day, part) {
  return (day, part) in shared || (day, part) in private
}

function leave_out(what) {
  unchecked = unchecked (unchecked ? ", " : " Not checked: ") what
}

END {
  for (day = 1; day <= 25; day++) {
    for (part = 1; part <= 2; part++) {
      checked += is_checked(day, part)
      on_shared += (day, part) in shared
      on_private += (day, part) in private
      lacks[part] = (day, part) in solved && !is_checked(day, part)
    }
    if (day in damaged || lacks[1] && lacks[2]) leave_out("day " day)
    else if (lacks[1] || lacks[2]) leave_out("day " day " part " (lacks[1] ? 1 : 2))
  }
  # GitHub shows a line that starts with ::warning:: on the page of the run.
  if (unchecked && ENVIRON["GITHUB_ACTIONS"]) printf "::warning::"
  printf "%s: checked %d %s, %d on shared inputs and %d on private ones.%s\n", year, checked,
    checked == 1 ? "part" : "parts", on_shared, on_private, unchecked ? unchecked "." : ""
}
