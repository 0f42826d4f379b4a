# At link time the plugin sees callees in other files, and the directives
# still hold.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

cat > callee.c << 'END'
#include "work.h"
uint64_t digest (uint64_t key) { return hash (hash (key)); }
END
cat > main.c << 'END'
#include "run.h"
uint64_t digest (uint64_t key);
OPAQUE uint64_t on (uint64_t sum) {
  for (int i = 0; i < COUNT; i++) sum = sum * 3 + digest (keys[i]);
  return sum; }
OPAQUE uint64_t off (uint64_t sum) {
#pragma dswp off
  for (int i = 0; i < COUNT; i++) sum = sum * 5 + digest (keys[i]);
  return sum; }
int main (void) { show_integer (on (1)); show_integer (off (1)); }
END

with_plugin -S main.c
expect remarks 'main.c:4:.*-flto may help'
for partition in one max; do
  compare_builds -flto "-flto-partition=$partition" main.c callee.c
  [[ $(statistic name) == '"main.c:4:'*[0-9]'"' ]]
  (($(statistic name | wc -l) == 1))
done
compare_builds -flto -g "$PROGRAMS/watched-gather.c"
