# The linker may keep any file's copy of an inline function or a template,
# pipelined or not.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

read -ra compiler <<< "$CXX"
cat > shared.h << 'END'
#include "run.h"
__attribute__ ((noinline)) inline double total (const node *at) {
  double sum = 0;
  for (; at; at = at->next) sum += weigh (at->value);
  return sum; }
template <typename number> struct summary {
  number sum = 0;
  __attribute__ ((noinline)) summary (const double *terms, int count) {
    for (int i = 0; i < count; i++) sum += weigh (terms[i]); } };
#define SHOW show_real (total (nodes) + summary<float> (values, COUNT).sum)
END
printf '#include "shared.h"\n%s\n' 'void other () { SHOW; }' > other.cc
printf '#include "shared.h"\n%s\n' \
  'void other (); int main () { SHOW; other (); }' > main.cc

compare_builds -g -ffunction-sections -Wl,--gc-sections main.cc other.cc
compare_builds -fPIC main.cc other.cc

with_plugin "$FORCE" -c main.cc
plain -c other.cc
plain main.o other.o "${LIBDSWP[@]}" -o pipelined
expect_same
plain other.o main.o "${LIBDSWP[@]}" -o pipelined
expect_output ./pipelined
