# For scripts that test an installation: the real one under `make installcheck',
# and otherwise one that is staged here.  Its directories are in `bin' and `lib'.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034

source "$SRCDIR/testsuite/lib/script.sh"

# The builds under test are not part of the one that runs the tests.
unset MAKEFLAGS MFLAGS MAKELEVEL CFLAGS CXXFLAGS CPPFLAGS LDFLAGS

# Make TARGET with DESTDIR set to `stage'.
make_staged ()
{
  make -s -C "$BUILDDIR" "DESTDIR=$PWD/stage" "$1" > /dev/null
}

root=
if [[ ! ${INSTALLCHECK-} ]]; then
  root=$PWD/stage
  make_staged install
  sed -Ei "s,(=|-L|-rpath )/,\\1$root/,g" \
    "$root$INSTALLED_LIBDIR"/{dswp/dswp.specs,pkgconfig/dswp.pc}
fi
readonly bin=$root$INSTALLED_BINDIR lib=$root$INSTALLED_LIBDIR

# Let everything be found as it is under the prefix /usr.
search_installation ()
{
  export PATH=$bin:$PATH LIBRARY_PATH=$lib LD_LIBRARY_PATH=$lib \
    PKG_CONFIG_PATH=$lib/pkgconfig
}
