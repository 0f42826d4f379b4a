# A static program needs only -ldswp -lm.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

[[ -f $LIBDIR/libdswp.a ]] || skip "libdswp.a was not built"
compare_builds -static "$PROGRAMS/libm-errno.c"
compare_builds -static "$PROGRAMS/recursive-callee.c"

# The functions of libc that libdswp intercepts are found here too.
for hazard in filter-on-all-threads random-state-in-own-array \
  printf-conversion-registered; do
  compare_builds -static -w "$SRCDIR/testsuite/hazards/$hazard.c"
done
