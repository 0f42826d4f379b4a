# A program that is clean under Valgrind stays so: indices are read ahead only
# within their arrays, and nothing is read past an exit.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

require valgrind

build_both -gdwarf-4 "$PROGRAMS/gathers-to-the-end.c"
./plain > expected
for threads in 1 2; do
  DSWP_THREADS=$threads DSWP_STATS=stats.yaml \
    valgrind --quiet --error-exitcode=1 ./pipelined > actual
  diff expected actual
  (($(grep -c 'prefetching: ahead' stats.yaml) >= 6)) \
    || fail "too few loops have read ahead"
done
