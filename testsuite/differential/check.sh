# Checking one program.  This runs in a subshell, which `conclude' ends at the
# first failure.  The variant under test is in $level, $mode, $partitioner,
# $thread_count and $block; those that do not apply yet are empty.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034,SC2154

# Print the result line and add to the tally, given VERDICT and its DETAILS.
conclude ()
{
  local verdict=$1 details=$2 workers=0 worker_loops
  [[ ! -s workers ]] || workers=1
  worker_loops=$(grep -oE "^$GENERATED_LOOP" workers | sort -u | wc -l)
  ((loops)) || worker_loops=0
  [[ $verdict != PASS ]] || ((!loops)) \
    || details+=", $worker_loops of $loops loops"
  [[ ! $keep ]] || details+=" [$PWD]"
  [[ $quiet && $verdict != FAIL ]] || echo "$verdict: $program: $details"
  echo "$verdict $((runs > 0)) $has_loop $workers $loops $worker_loops" \
    >> "$tally"
  [[ $keep ]] || rm -rf "$PWD"
  exit
}

# Print a command that tries just the current variant.
repeat_command ()
{
  local word words=(${CC:+"CC=$CC"} ${CXX:+"CXX=$CXX"} ${FC:+"FC=$FC"})
  words=(${words[0]:+env} "${words[@]}" "$runner"
    "--plugin=$plugin" "--libdir=$libdir" ${flags:+"--flags=$flags"}
    ${level:+"--levels=$level"} ${mode:+"--modes=$mode"}
    ${partitioner:+"--partitioners=$partitioner"}
    ${thread_count:+"--threads=$thread_count"} ${block:+"--blocks=$block"})
  case $program in
    generated:*) words+=("--generator=$generator" "$program") ;;
    csmith:*) words+=("$program") ;;
    *) words+=("$source") ;;
  esac
  for word in "${words[@]}"; do
    printf ' %q' "$word"
  done
}

# Conclude that the current variant failed, for REASON.
fail ()
{
  conclude FAIL "$1; repeat:$(repeat_command)"
}

# Build and run the plain program at $level, to learn what to expect.  A source
# without `main' is only compiled.
establish_expectation ()
{
  if ! build_plain; then
    grep -q "undefined reference to .main'" plain.log && compile_only=yes \
      && build_plain
    local status=$?
    ((status == 0)) || conclude SKIP \
      "plain build failed: $(describe_compile_failure "$status" plain)"
  fi
  ! plain_has_loop || has_loop=1
  [[ ! $compile_only ]] || return
  run_plain expected
  expected_status=$?
  ((expected_status < STATUS_TIMED_OUT)) \
    || conclude SKIP "plain run: $(describe_status "$expected_status")"
}

# Print the first line at which the output is not the expected one.
describe_difference ()
{
  diff --text expected actual | awk '
    /^</ && expected == "" { expected = substr ($0, 3, 60) }
    /^>/ && actual == "" { actual = substr ($0, 3, 60) }
    END { printf "expected \"%s\", got \"%s\"", expected, actual }' \
    | tr -c '[:print:]' '?'
}

# Run the current build once, and compare it with the plain one.
check_run ()
{
  run_pipelined
  local status=$?
  ((++runs))
  functions_with_workers >> workers
  ((status == expected_status)) || fail \
    "$(describe_status "$status") instead of exit status $expected_status"
  cmp -s expected actual && return
  run_plain expected.again
  cmp -s expected expected.again || conclude SKIP "plain output varies"
  fail "output differs: $(describe_difference)"
}

# Build with the plugin, and check the chosen runs.
check_build ()
{
  local run thread_count='' block=''
  build_pipelined \
    || fail "build failed: $(describe_compile_failure $? pipelined)"
  ((++builds))
  ! some_loop_was_pipelined || activity="no workers ran"
  [[ ! $compile_only ]] || return
  for run in $(chosen_runs); do
    thread_count=${run%:*} block=${run#*:}
    check_run
  done
}

# Check the chosen builds at $level against one plain build.
check_level ()
{
  local mode partitioner
  establish_expectation
  for mode in "${modes[@]}"; do
    for partitioner in $(chosen_partitioners); do
      check_build
    done
  done
}

# Find the source of $program, its compiler and its flags.
prepare_program ()
{
  local feature reason
  obtain_source || fail "its source could not be made"
  read -ra compiler <<< "$(compiler_for "$source")"
  ! reason=$("${runner%/*}/../lib/lacks-compiler" "${compiler[@]}") \
    || conclude SKIP "$reason"
  read -ra source_flags <<< "$(requested_flags) $flags"
  feature=$(missing_feature)
  [[ ! $feature ]] || conclude SKIP "this CPU lacks $feature"
}

# Check PROGRAM, working in the new DIRECTORY.
check_program ()
{
  local program=$1 directory=$2 source compiler source_flags expected_status
  local level='' mode='' partitioner='' thread_count='' block=''
  local compile_only='' has_loop=0 loops=0 builds=0 runs=0
  local activity="nothing pipelined"
  mkdir -m go+x "$directory" && cd "$directory" && : > workers || exit
  prepare_program
  for level in $(chosen_levels); do
    check_level
  done
  [[ ! -s workers ]] || activity="workers ran"
  [[ ! $compile_only ]] || activity="compiled only"
  conclude PASS "$builds builds, $runs runs, $activity"
}
