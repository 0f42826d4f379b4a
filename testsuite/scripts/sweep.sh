# `make bench-sweep' builds its loops through each interface, and finds that they
# print what their plain builds do.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

# shellcheck disable=SC2086
! reason=$("$SRCDIR/testsuite/lib/lacks-compiler" $FC) || skip "$reason"

plain "-I$SRCDIR" -D_GNU_SOURCE "$SRCDIR"/kernels/bench/*.c -lm -pthread -o driver
env -u MAKEFLAGS make -f "$SRCDIR/kernels/bench.mk" bench-sweep \
  top_srcdir="$SRCDIR" CC="$CC" CXX="$CXX" FC="$FC" DRIVER=./driver \
  KERNEL_FLAGS="-I$SRCDIR -D_GNU_SOURCE" BUILT_PLUGIN="$PLUGIN" \
  BUILT_LIBDIR="$LIBDIR" ROUNDS=1 SCALES=0.03 > table
expect table 'All outputs match'

for interface in c native lto shared static c++ fortran; do
  DSWP_THREADS=2 DSWP_STATS=stats.yaml \
    "kernels/programs/dswp/$interface/list-work" 0.03
  expect stats.yaml 'entries: [1-9]'
done
