# `make check'.  README.md in this directory says how to add a test.
# SPDX-License-Identifier: GPL-3.0-or-later

include testsuite/runtime/local.mk
include testsuite/aarch64.mk
if WITH_PLUGIN
include testsuite/policy/local.mk
else
AM_RUNTESTFLAGS = runtime.exp
endif

# Our wrapper takes the place of automake's plain runtest.
AUTOMAKE_OPTIONS = -Wno-override
RUNTEST = CC='$(CC)' CXX='$(CXX)' FC='$(FC)' JOBS=$(JOBS) \
  INSTALLED_LIBDIR='$(libdir)' INSTALLED_BINDIR='$(bindir)' \
  INSTALLED_MANDIR='$(mandir)' INSTALLED_PKGDATADIR='$(pkgdatadir)' \
  SRCDIR='$(abs_top_srcdir)' BUILDDIR='$(abs_builddir)' \
  PLUGIN='$(BUILT_PLUGIN)' LIBDIR='$(BUILT_LIBDIR)' \
  POLICY_TESTS='$(POLICY_TESTS)' RUNTIME_TESTS='$(RUNTIME_TESTS)' \
  EMULATOR='$(EMULATOR)' GENERATOR='$(abs_builddir)/$(GENERATOR)' \
  HAZARD_SHARE=$(HAZARD_SHARE) GENERATED_SHARE=$(GENERATED_SHARE) \
  $(SHELL) $(srcdir)/testsuite/check

# The count of results is to be the last line.
AM_MAKEFLAGS = --no-print-directory
.SILENT: check-DEJAGNU

EXTRA_DIST += quickstart testsuite/README.md testsuite/check \
  testsuite/config testsuite/dswp testsuite/installed testsuite/lib \
  testsuite/mutation testsuite/plugin testsuite/run testsuite/scripts \
  testsuite/stored testsuite/layers

if WITH_PLUGIN
installcheck-local:
	INSTALLCHECK=yes $(MAKE) $(AM_MAKEFLAGS) check-DEJAGNU \
	  RUNTESTFLAGS=installed.exp
endif

mostlyclean-local:
	rm -rf testsuite/scratch

# A long run.  MUTATIONS='NAME...' chooses among those in mutation/.
check-mutations:
	JOBS=$(JOBS) CC='$(CC)' CXX='$(CXX)' \
	  $(srcdir)/testsuite/mutation/mutate mutants $(MUTATIONS)

clean-local: clean-mutants
clean-mutants:
	rm -rf mutants

PHONY_TARGETS += check-mutations clean-mutants
