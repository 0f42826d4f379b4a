# Where a program's source comes from, and how it asks to be compiled.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034,SC2154

readonly CSMITH_INCLUDE=${CSMITH_INCLUDE:-/usr/include/csmith}
# Small programs, with no volatile accesses to keep their loops sequential.
readonly CSMITH_OPTIONS=(--max-funcs 4 --max-block-depth 4 --no-volatiles
  --no-volatile-pointers --no-packed-struct --no-argc --concise)
# The name of a generated function that holds a candidate loop.
readonly GENERATED_LOOP='loop_[0-9]+'

# Print the compiler for FILE, or nothing if its language is unknown.
compiler_for ()
{
  case $1 in
    *.c) echo "${CC:-gcc}" ;;
    *.cc | *.cpp | *.C) echo "${CXX:-g++}" ;;
    *.f | *.f90 | *.F90) echo "${FC:-gfortran}" ;;
  esac
}

# Stop unless the tools behind FEED are at hand.
require_feed ()
{
  if [[ $1 == generated ]]; then
    [[ $generator ]] || usage_error "generated programs need --generator"
  elif ! command -v csmith > /dev/null; then
    usage_error "csmith not found: install the package csmith"
  elif [[ ! -f $CSMITH_INCLUDE/csmith.h ]]; then
    usage_error "csmith.h not found: install the package libcsmith-dev"
  fi
}

# Set $source to the file that holds $program, and write it if it has a seed.
obtain_source ()
{
  local feed seed loop
  IFS=: read -r feed seed loop <<< "$program"
  source=$PWD/program.c
  case $feed in
    generated)
      "$generator" ${loop:+"--only=$loop"} "$seed" > "$source" || return
      loops=$(grep -cE "^$GENERATED_LOOP " "$source") ;;
    csmith)
      echo "/* flags: -w -I$CSMITH_INCLUDE */" > "$source"
      csmith --seed "$seed" "${CSMITH_OPTIONS[@]}" >> "$source" ;;
    *) source=$(cd "$OLDPWD" && realpath -- "$program") ;;
  esac
}

# Print the flags that $source asks for, in our way or in that of GCC's tests.
# Directives for particular targets are left out, as are dumps and GCC's own
# parallelizer.
requested_flags ()
{
  local directive='dg-(additional-)?options +(\{ *)?"([^"]*)" *\}'
  sed -nE -e 's,^/\* flags: (.*) \*/$,\1,p' -e 's,^! flags: ,,p' \
    -e "s,.*$directive.*,\\3,p" "$source" \
    | sed -E 's/(-fdump-|-ftree-parallelize-loops|--param parloops)[^ ]*//g' \
    | tr '\n' ' '
}

# Print the CPU feature, if any, that $source_flags need and this CPU lacks.
missing_feature ()
{
  local feature
  for feature in fma avx avx2 avx512f; do
    if [[ " ${source_flags[*]} " == *" -m$feature "* ]] \
      && ! grep -qw "$feature" /proc/cpuinfo; then
      echo "$feature"
      return
    fi
  done
}
