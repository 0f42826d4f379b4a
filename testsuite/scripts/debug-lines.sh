# A stage's code maps back to the lines of its loop, as debuggers and
# profilers need.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

compare_builds -g "$PROGRAMS/list-sum.c"
line=$(grep -n 'sum += weigh' "$PROGRAMS/list-sum.c" | cut -d: -f1)

nm --print-size --defined-only pipelined \
  | awk '$3 == "t" && $4 ~ /^total\..*dswp/' > stages
(($(wc -l < stages) >= 3))
while read -r start size _; do
  seq $((16#$start)) $((16#$start + 16#$size - 1)) | xargs printf '%x\n' \
    | addr2line --inlines -e pipelined | sort -u > lines
  expect lines "list-sum\\.c:($((line - 1))|$line)\\b"
  cat lines >> all-lines
done < stages
expect all-lines 'work\.h:[1-9]'
