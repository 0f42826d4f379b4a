# One makefile for the whole tree; each directory brings its own part.
# SPDX-License-Identifier: GPL-3.0-or-later

ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -I$(top_srcdir) -D_GNU_SOURCE
AM_CFLAGS = -std=c23 -Wpedantic -Wstrict-prototypes -Wmissing-prototypes \
  $(WARNINGS)

# What a program built from this tree is compiled and linked with.
BUILT_PLUGIN = $(abs_builddir)/plugin/.libs/dswp.so
BUILT_LIBDIR = $(abs_builddir)/runtime/.libs

# Installed files find each other by these, so an installation can be moved.
relative_path = realpath --canonicalize-missing --no-symlinks --relative-to
LAYOUT_CPPFLAGS = \
  -DDSWP_LIBDIR_FROM_BINDIR="\"`$(relative_path) '$(bindir)' '$(libdir)'`\"" \
  -DDSWP_PKGDATADIR_FROM_BINDIR="\"`$(relative_path) '$(bindir)' '$(pkgdatadir)'`\"" \
  -DDSWP_PKGDATADIR_FROM_PLUGIN="\"`$(relative_path) '$(pkglibdir)' '$(pkgdatadir)'`\"" \
  -DDSWP_VERSION='"$(VERSION)"'

bin_PROGRAMS =
dist_man_MANS =
lib_LTLIBRARIES =
noinst_LTLIBRARIES =
check_PROGRAMS =
EXTRA_PROGRAMS =
EXTRA_DIST = README.md COPYING.RUNTIME debian docs
CLEANFILES =
INSTALL_DATA_HOOKS =
UNINSTALL_HOOKS =
PHONY_TARGETS =

include runtime/local.mk
include runtime/profile/local.mk
if WITH_PLUGIN
include policy/library/local.mk
include policy/report/local.mk
include policy/train/local.mk
include plugin/local.mk
include plugin/build.mk
include plugin/loader/local.mk
endif
include kernels/local.mk
include testsuite/local.mk
include testsuite/differential/local.mk

# The pages of the manual, and its pictures.
manual = find '$(srcdir)/docs' -maxdepth 1 -type f

install-manual:
	$(MKDIR_P) '$(DESTDIR)$(docdir)'
	$(manual) -exec $(INSTALL_DATA) {} '$(DESTDIR)$(docdir)' ';'

uninstall-manual:
	$(manual) -printf '%f\n' | while read -r name; do \
	  rm -f '$(DESTDIR)$(docdir)'/"$$name"; \
	done

install-data-hook: $(INSTALL_DATA_HOOKS) install-manual
uninstall-hook: $(UNINSTALL_HOOKS) uninstall-manual
.PHONY: $(PHONY_TARGETS) install-manual uninstall-manual
