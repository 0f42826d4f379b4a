# Compiling and running one variant of a program, in the current directory.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2154

# The statuses by which timeout and the shell report an abnormal end.
readonly STATUS_TIMED_OUT=124 STATUS_SIGNALLED=128
# How long a process may ignore the request to end.
readonly GRACE_SECONDS=2

# Log COMMAND..., and run it for at most SECONDS.
limited ()
{
  local seconds=$1
  shift
  echo "$*" >> commands
  timeout --kill-after="$GRACE_SECONDS" "$seconds" "$@" < /dev/null
}

# Print STATUS in words.
describe_status ()
{
  if (($1 == STATUS_TIMED_OUT)); then
    echo "timed out"
  elif (($1 > STATUS_SIGNALLED)) && kill -l "$1" &> /dev/null; then
    echo "killed by SIG$(kill -l "$1")"
  else
    echo "exit status $1"
  fi
}

# Compile $source at $level to OUTPUT, with ARGUMENT... as well.  The
# compiler's messages go to OUTPUT.log.
compile ()
{
  local output=$1
  shift
  limited "$timeout" "${compiler[@]}" "-O$level" -fchecking=2 \
    "${source_flags[@]}" ${compile_only:+-c} "$source" -o "$output" "$@" \
    -lm -pthread &> "$output.log"
}

# Print why the compiler ended with STATUS instead of writing OUTPUT.
describe_compile_failure ()
{
  local status=$1 output=$2
  grep -m 1 -oE '(internal compiler error|error|undefined reference).*' \
    "$output.log" || describe_status "$status"
}

build_plain ()
{
  rm -f loops.dump
  compile plain -fdump-tree-loopinit=loops.dump
}

# Whether a loop of the plain build lasted until GCC's loop optimizations.
# This does not ask the plugin, which could then improve its share by silence.
plain_has_loop ()
{
  grep -qs '^;; Loop [1-9]' loops.dump
}

build_pipelined ()
{
  local arguments=("-fplugin=$plugin" -fopt-info-loop-optimized)
  [[ $partitioner == default ]] \
    || arguments+=("-fplugin-arg-dswp-partitioner=$partitioner")
  [[ $mode != forced ]] || arguments+=(-fplugin-arg-dswp-force)
  compile pipelined "${arguments[@]}" "-L$libdir" "-Wl,-rpath,$libdir" -ldswp
}

some_loop_was_pipelined ()
{
  grep -q 'optimized: loop pipelined' pipelined.log
}

# Run BUILD for at most SECONDS, with SETTING... in its environment.  Its errors
# are part of its output, so every build runs under the same name.
run_build ()
{
  local build=$1 seconds=$2
  shift 2
  echo "ln -f $build program" >> commands
  ln -f "$build" program && limited "$seconds" env "$@" ./program
} 2>&1

# Run the plain build, with its output going to FILE.
run_plain ()
{
  run_build plain "$plain_timeout" > "$1"
}

# Run the plugin's build with $thread_count and $block.  The statistics file
# exists beforehand, so that a program that drops its privileges can write it.
run_pipelined ()
{
  local settings=("DSWP_THREADS=$thread_count" "DSWP_STATS=$PWD/stats.yaml")
  [[ $block == auto ]] || settings+=("DSWP_BLOCK=$block")
  : > stats.yaml
  chmod a+w stats.yaml
  run_build pipelined "$timeout" "${settings[@]}" > actual
}

# Print the function around each loop in which workers took part in that run.
functions_with_workers ()
{
  awk '$1 == "function:" { gsub (/"/, ""); name = $2 }
       $1 == "worker_blocks:" && $2 > 0 { print name }' stats.yaml
}
