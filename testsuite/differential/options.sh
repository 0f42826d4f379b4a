# The runner's command line.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034,SC2154

plugin='' libdir='' generator='' keep='' flags='' full='' quiet=''
levels=(1 2 3)
modes=(default forced)
partitioners=(default straight greedy)
threads=(1 2 3 8)
blocks=(auto 1 3 64)
jobs=1 timeout=60 plain_timeout=10
min_programs=0 min_looping=0 min_loops=0
programs=()

usage ()
{
  cat << END
Usage: compare --plugin=FILE --libdir=DIR [OPTION]... PROGRAM...
Build each PROGRAM with and without the plugin, and compare output and status.

A PROGRAM is one of:
  FILE                    C, C++ or Fortran; may have a line "/* flags: ... */"
  generated:SEEDS[:LOOP]  the loop generator's programs, or one loop of each
  csmith:SEEDS            Csmith's programs
where SEEDS is N or FIRST-LAST.

  --plugin=FILE        the plugin
  --libdir=DIR         the directory of libdswp.so
  --generator=FILE     the loop generator
  --flags=FLAGS        more compiler flags, for both builds
  --jobs=N             programs to check at once [$jobs]
  --timeout=SECONDS    limit on each compilation and run [$timeout]
  --plain-timeout=SECONDS  skip programs that run longer when plain [$plain_timeout]
  --keep=DIR           keep all files, and a log of commands, under DIR
  --quiet              print only failures and the summary

Variants, as comma-separated lists.  Each program gets a fixed sample of them.
  --levels=LIST        optimization levels [${levels[*]}]
  --modes=LIST         [${modes[*]}]
  --partitioners=LIST  [${partitioners[*]}]
  --threads=LIST       values of DSWP_THREADS [${threads[*]}]
  --blocks=LIST        values of DSWP_BLOCK [${blocks[*]}]
  --full               try every level, mode, thread count and block size with
                       the first partitioner, and sample runs with the others

Fail unless workers ran in this percentage
  --min-programs=N     of the programs that ran
  --min-looping=N      of those among them that have a loop
  --min-loops=N        of the generated loops

The compilers are \$CC, \$CXX and \$FC.  The exit status is 0 on success,
$EXIT_FAILED on failure, $EXIT_USAGE for bad usage, and $EXIT_ALL_SKIPPED if every program was skipped.
END
}

usage_error ()
{
  echo "compare: $1" >&2
  exit "$EXIT_USAGE"
}

# Set the variable that OPTION names to its value, which must match PATTERN.
set_value ()
{
  local option=$1 pattern=$2 name=${1%%=*}
  [[ ${option#*=} =~ ^($pattern)$ ]] || usage_error "bad value in '$option'"
  name=${name#--}
  printf -v "${name//-/_}" %s "${option#*=}"
}

# Set the array that OPTION names to its items, which must match PATTERN.
set_list ()
{
  local option=$1 pattern=$2 name=${1%%=*}
  set_value "$option" "($pattern)(,($pattern))*"
  IFS=, read -ra "${name#--}" <<< "${option#*=}"
}

# Set the variable that OPTION names to the absolute form of an existing path.
set_path ()
{
  local option=$1 path=${1#*=}
  [[ -e $path ]] || usage_error "'$path' does not exist"
  set_value "${option%%=*}=$(realpath -s -- "$path")" '.+'
}

# Add the programs that ARGUMENT stands for.
add_programs ()
{
  local argument=$1 seed
  if [[ $argument =~ ^(generated|csmith):([0-9]+)(-([0-9]+))?(:[0-9]+)?$ ]]; then
    local feed=${BASH_REMATCH[1]} first=${BASH_REMATCH[2]}
    local last=${BASH_REMATCH[4]:-$first} loop=${BASH_REMATCH[5]}
    require_feed "$feed"
    for seed in $(seq "$first" "$last"); do
      programs+=("$feed:$seed$loop")
    done
  elif [[ -f $argument && $(compiler_for "$argument") ]]; then
    programs+=("$argument")
  else
    usage_error "'$argument' is not a C, C++ or Fortran file, or a seed"
  fi
}

parse_option ()
{
  local positive='[1-9][0-9]*'
  case $1 in
    --plugin=* | --libdir=* | --generator=* | --keep=*) set_path "$1" ;;
    --flags=*) flags+="${flags:+ }${1#*=}" ;;
    --jobs=* | --timeout=* | --plain-timeout=*) set_value "$1" "$positive" ;;
    --min-programs=* | --min-looping=* | --min-loops=*)
      set_value "$1" '[1-9]?[0-9]|100' ;;
    --levels=*) set_list "$1" '[123s]' ;;
    --modes=*) set_list "$1" 'default|forced' ;;
    --partitioners=*) set_list "$1" '[a-z]+' ;;
    --threads=*) set_list "$1" "$positive" ;;
    --blocks=*) set_list "$1" "auto|$positive" ;;
    --full | --quiet) set_value "$1=yes" yes ;;
    --help) usage; exit ;;
    *) usage_error "unknown option '$1'; try --help" ;;
  esac
}

parse_command_line ()
{
  local argument
  for argument; do
    [[ $argument != -* ]] || parse_option "$argument"
  done
  [[ $plugin && $libdir ]] || usage_error "--plugin and --libdir are required"
  for argument; do
    [[ $argument == -* ]] || add_programs "$argument"
  done
  ((${#programs[@]})) || usage_error "no programs given"
}
