# At a small size each kernel prints what its plain build does, and those that
# can gain are pipelined by default.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

readonly SCALE=0.03
readonly GAINING='(list|tree|matrix)-(log-loss|arbitrary)|chained/|guarded/|gathers/'

plain "-I$SRCDIR" -D_GNU_SOURCE -c "$SRCDIR"/kernels/support/*.c
for kernel in "$SRCDIR"/kernels/{thesis,chained,guarded,gathers,changing,no-gain}/*.c; do
  inputs=("-I$SRCDIR" "$kernel" ./*.o)
  build_both "${inputs[@]}"
  ./plain "$SCALE" > expected
  DSWP_THREADS=3 DSWP_STATS=stats.yaml ./pipelined "$SCALE" | diff expected -

  with_plugin "${inputs[@]}" "${LIBDSWP[@]}" -lm -o pipelined
  ./pipelined "$SCALE" | diff expected -
  if [[ $kernel =~ $GAINING ]]; then
    expect remarks "^${kernel%/*}/.*loop pipelined"
    expect_workers
  fi
done
