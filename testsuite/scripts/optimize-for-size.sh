# Loops stay exact with -Os.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

for program in list-sum counted-sum late-exit guarded-stores; do
  compare_builds -Os "$PROGRAMS/$program.c"
done
