# Where the target fuses multiplications with additions, results keep their
# bits.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

grep -qw fma /proc/cpuinfo || skip "this CPU does not fuse"

for flags in -mfma -march=native '-march=native -O3' '-mfma -mtune=znver2'; do
  read -ra words <<< "$flags"
  for program in fused-products counted-map counted-sum; do
    compare_builds "${words[@]}" "$PROGRAMS/$program.c"
  done
done
