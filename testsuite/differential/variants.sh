# Which variants a program is tried in.  Without --full this is a sample that
# depends only on the program's name, so that a set of programs covers the
# whole matrix and each gets the same variants every time.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2154

# Print a number below LIMIT that depends on $program and on TOPIC.
draw ()
{
  local limit=$1 topic=$2 digest
  digest=$(md5sum <<< "${program##*/} $topic")
  echo $((16#${digest:0:7} % limit))
}

# Print the optimization levels.  One is enough if the flags override it.
chosen_levels ()
{
  if [[ $full && " ${source_flags[*]}" != *" -O"* ]]; then
    echo "${levels[*]}"
  else
    echo "${levels[$(draw ${#levels[@]} level)]}"
  fi
}

# Print the partitioners for $mode.  The first matters most: it has the default
# mode to itself, and half of the samples before the others get a share.
chosen_partitioners ()
{
  if [[ $mode == default ]]; then
    echo "${partitioners[0]}"
  elif [[ $full ]]; then
    echo "${partitioners[*]}"
  elif (($(draw 2 favourite))); then
    echo "${partitioners[0]}"
  else
    echo "${partitioners[$(draw ${#partitioners[@]} partitioner)]}"
  fi
}

# Print THREADS:BLOCK for every thread count and block size.
all_runs ()
{
  local count
  for count in "${threads[@]}"; do
    echo "${blocks[@]/#/$count:}"
  done
}

# Print THREADS:BLOCK once for each thread count, with the block sizes in turn.
diagonal_runs ()
{
  local count index
  index=$(draw ${#blocks[@]} "block $level $mode $partitioner")
  for count in "${threads[@]}"; do
    echo "$count:${blocks[index++ % ${#blocks[@]}]}"
  done
}

# Print THREADS:BLOCK for each run of the current build.
chosen_runs ()
{
  if ! some_loop_was_pipelined; then
    echo "${threads[-1]}:${blocks[0]}"
  elif [[ $full && $partitioner == "${partitioners[0]}" ]]; then
    all_runs
  else
    diagonal_runs
  fi
}
