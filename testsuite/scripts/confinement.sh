# A program's sandbox holds, whatever file or library sets it up, and the loops
# that can still gain do.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

hazards=$SRCDIR/testsuite/hazards

for hazard in filter-on-all-threads privilege-dropped-after-loop \
  namespace-after-loop own-allocator address-space-nearly-full; do
  compare_builds "$hazards/$hazard.c"
done

# This filter kills a program that trusts it.
build_both "$hazards/filter-is-inherited.c"
./plain > expected
expect_output ./pipelined
expect_failure env DSWP_TRUST_FILTER=1 ./pipelined

cat > main.c << 'END'
#include "confinement.h"
void confine (struct sock_fprog *filter);
int main (void) {
  struct sock_fprog *filter = strict_filter ();
  run_hot_loop (0);
  confine (filter);
  run_hot_loop (1); }
END
cat > library.c << 'END'
#include <linux/seccomp.h>
#include <stdlib.h>
#include <sys/prctl.h>
void confine (void *filter) {
  if (prctl (PR_SET_SECCOMP, SECCOMP_MODE_FILTER, filter)) exit (3); }
END
plain -O0 -shared -fPIC library.c -o library.so
compare_builds "-I$hazards" main.c ./library.so

# Only a library is linked with libdswp.
echo 'int entry (void); int main (void) { return entry (); }' > host.c
build_both -shared -fPIC -Dmain=entry "$hazards/privilege-dropped-after-loop.c"
plain host.c ./pipelined -o host
plain host.c ./plain -o plain-host
./plain-host > expected
expect_output ./host
expect_workers
