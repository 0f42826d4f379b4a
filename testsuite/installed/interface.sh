# libdswp exports only its versioned entry points and the weak functions of
# libc that it intercepts.  Code that was built for another interface neither
# links nor loads.
# SPDX-License-Identifier: GPL-3.0-or-later

source "$SRCDIR/testsuite/lib/installation.sh"

intercepted=' W (capset|initstate|prctl|prlimit(64)?|setfs[gu]id|setns'
intercepted+='|register_printf_(function|specifier)|setrlimit(64)?|setstate'
intercepted+='|syscall|unshare)$'

search_installation
soname=$(objdump -p "$lib/libdswp.so" | sed -n 's/ *SONAME *//p')
[[ $soname == libdswp.so.[0-9]* ]]
nm --dynamic --defined-only "$lib/libdswp.so" > exports
expect exports ' DSWP_run_'
grep -vE ' (DSWP_[a-z_]+_[0-9]+@@)?DSWP_[0-9.]+$' exports \
  | grep -vE "$intercepted" > others || true
reject others .

# A static program's own names must not clash with the library's.
if [[ -f $lib/libdswp.a ]]; then
  nm --extern-only --defined-only "$lib/libdswp.a" \
    | grep -viE ' dswp_|:$|^$' | grep -vE "$intercepted" > others || true
  reject others .
fi

plain -fplugin=dswp.so "$FORCE" -c "$PROGRAMS/list-sum.c"
entry=$(nm list-sum.o | grep -o 'DSWP_run_.*')
objcopy --redefine-sym "$entry=DSWP_run_0" list-sum.o stale.o
expect_failure plain stale.o -ldswp
expect errors 'undefined reference to .DSWP_run_0'

mkdir old
echo 'int DSWP_run_0 (void) { return 0; }' > old.c
echo 'DSWP_0 { global: DSWP_run_0; };' > old.map
plain -shared -fPIC old.c "-Wl,-soname,$soname,--version-script=old.map" \
  -o old/libdswp.so
plain stale.o old/libdswp.so -o stale
expect_failure ./stale
expect errors "version .DSWP_0' not found"
