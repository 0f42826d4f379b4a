# The plugin leaves profile counts as they are, and uses them to pass over
# loops that never ran.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

cat > main.c << 'END'
#include "run.h"
OPAQUE double hot (const struct node *node, double sum) {
  for (; node; node = node->next) sum += weigh (node->value);
  return sum; }
OPAQUE double cold (const struct node *node, double sum) {
  for (; node; node = node->next) sum -= weigh (node->value);
  return sum; }
SEQUENTIAL int main (int argc, char **argv) {
  show_real (argc > 1 ? cold (nodes, **argv) : hot (nodes, 0)); }
END

build_both -fprofile-generate -dumpbase counts main.c
./plain > expected
with_counts=(-fprofile-use -dumpbase counts -Werror=missing-profile
  -Werror=coverage-mismatch main.c)
plain -fdump-ipa-profile=plain.counts "${with_counts[@]}" -o plain
rm ./*.gcda
DSWP_THREADS=3 ./pipelined | diff expected -

with_plugin -fdump-ipa-profile=pipelined.counts "${with_counts[@]}" \
  "${LIBDSWP[@]}" -o pipelined
expect remarks 'main.c:3:.*loop pipelined'
reject remarks 'main.c:6:.*loop pipelined'
diff <(grep -o '\[count: [0-9]*]' plain.counts) \
  <(grep -o '\[count: [0-9]*]' pipelined.counts)
expect plain.counts '\[count: 20011]'
compare_builds "${with_counts[@]}"
