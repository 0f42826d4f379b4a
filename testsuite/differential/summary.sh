# Adding up the tally.  Each of its lines is about one program: the verdict;
# 1 or 0 for whether it ran, has a loop, and had workers; its generated loops;
# and those of them that had workers.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2154

# Say that workers ran in PART of WHOLE, which counts THINGS.  Fail if that is
# less than MINIMUM percent.
report_share ()
{
  local part=$1 whole=$2 things=$3 minimum=$4
  local percent=$((whole ? 100 * part / whole : 0))
  ((whole == 0)) || echo "Workers ran in $part of $whole $things ($percent%)"
  ((percent >= minimum)) && return
  echo "FAIL: workers must run in at least $minimum% of $things"
  return "$EXIT_FAILED"
}

# Print the summary, and return the runner's exit status.
summarize ()
{
  local verdict ran has_loop workers loops worker_loops status=0
  local -A sum=([PASS]=0 [FAIL]=0 [SKIP]=0 [ran]=0 [workers]=0 [looping]=0
    [looping_workers]=0 [loops]=0 [worker_loops]=0)
  while read -r verdict ran has_loop workers loops worker_loops; do
    ((sum[$verdict]++))
    [[ $verdict != SKIP && $ran == 1 ]] || continue
    ((sum[ran]++, sum[workers] += workers, sum[looping] += has_loop,
      sum[looping_workers] += has_loop && workers,
      sum[loops] += loops, sum[worker_loops] += worker_loops))
  done < "$tally"

  report_share "${sum[workers]}" "${sum[ran]}" programs "$min_programs" \
    || status=$?
  report_share "${sum[looping_workers]}" "${sum[looping]}" \
    "programs with a loop" "$min_looping" || status=$?
  report_share "${sum[worker_loops]}" "${sum[loops]}" "generated loops" \
    "$min_loops" || status=$?

  # A check that died without a verdict has failed too.
  local failed=$((${#programs[@]} - sum[PASS] - sum[SKIP]))
  echo "${sum[PASS]} passed, $failed failed, ${sum[SKIP]} skipped"
  ((failed == 0)) || return "$EXIT_FAILED"
  ((sum[PASS])) || return "$EXIT_ALL_SKIPPED"
  return "$status"
}
