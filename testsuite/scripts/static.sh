# A static program needs only -ldswp -lm.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

[[ -f $LIBDIR/libdswp.a ]] || skip "libdswp.a was not built"
compare_builds -static "$PROGRAMS/libm-errno.c"
compare_builds -static "$PROGRAMS/recursive-callee.c"
