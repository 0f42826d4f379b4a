# A loop in a shared library runs when that is linked, and when it is loaded
# and unloaded again and again.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/script.sh"

cat > linked.c << 'END'
void entry (void);
int main (void) { entry (); }
END
cat > loader.c << 'END'
#include <dlfcn.h>
int main (int argc, char **argv) {
  for (int round = 0; round < 3; round++) {
    void *library = dlopen (argv[argc - 1], RTLD_NOW);
    if (!library) return 1;
    ((void (*) (void)) dlsym (library, "entry")) ();
    dlclose (library); } }
END
plain loader.c -ldl -o loader

for program in list-sum thread-local-data; do
  build_both -fPIC -shared -Wl,-z,text,-z,defs -Dmain=entry \
    "$PROGRAMS/$program.c"
  ./loader ./plain > expected
  expect_output ./loader ./pipelined
  expect_workers

  for library in plain pipelined; do
    plain linked.c "./$library" "-Wl,-rpath-link,$LIBDIR" -o "linked-$library"
  done
  ./linked-plain > expected
  expect_output ./linked-pipelined
  expect_workers
  nm --dynamic --defined-only pipelined > exports
  reject exports dswp
done
