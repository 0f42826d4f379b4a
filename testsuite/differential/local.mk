# The differential campaigns.  Each takes JOBS=N, and COMPARE_FLAGS for further
# options of the runner; those with seeds take SEEDS=FIRST-LAST.
# SPDX-License-Identifier: GPL-3.0-or-later

check_PROGRAMS += testsuite/generator/generate
testsuite_generator_generate_SOURCES = \
  testsuite/generator/access.c \
  testsuite/generator/access.h \
  testsuite/generator/control.c \
  testsuite/generator/control.h \
  testsuite/generator/expression.c \
  testsuite/generator/expression.h \
  testsuite/generator/function.c \
  testsuite/generator/function.h \
  testsuite/generator/library.c \
  testsuite/generator/library.h \
  testsuite/generator/loop.c \
  testsuite/generator/loop.h \
  testsuite/generator/main.c \
  testsuite/generator/random.c \
  testsuite/generator/random.h \
  testsuite/generator/scratch.c \
  testsuite/generator/scratch.h \
  testsuite/generator/shape.c \
  testsuite/generator/shape.h \
  testsuite/generator/statement.c \
  testsuite/generator/statement.h \
  testsuite/generator/support.c \
  testsuite/generator/support.h \
  testsuite/generator/text.c \
  testsuite/generator/text.h \
  testsuite/generator/type.c \
  testsuite/generator/type.h

EXTRA_DIST += \
  testsuite/differential/compare \
  testsuite/differential/check.sh \
  testsuite/differential/execute.sh \
  testsuite/differential/options.sh \
  testsuite/differential/source.sh \
  testsuite/differential/summary.sh \
  testsuite/differential/variants.sh \
  testsuite/hazards

JOBS = $$(nproc)
GENERATOR = testsuite/generator/generate$(EXEEXT)
COMPARE = CC='$(CC)' CXX='$(CXX)' $(srcdir)/testsuite/differential/compare \
  --plugin=$(BUILT_PLUGIN) --libdir=$(BUILT_LIBDIR) --jobs=$(JOBS)

# The least percentages of programs or loops in which workers must run.
HAZARD_SHARE = 25
TORTURE_SHARE = 33
GENERATED_SHARE = 51

HAZARDS = $(srcdir)/testsuite/hazards/*.c $(srcdir)/testsuite/hazards/*.cc \
  $(srcdir)/testsuite/hazards/*.f90

check-hazards: all
	$(COMPARE) --full --min-programs=$(HAZARD_SHARE) $(COMPARE_FLAGS) \
	  $(HAZARDS)

check-generated: all $(GENERATOR)
	seeds='$(SEEDS)'; $(COMPARE) --quiet --generator=$(GENERATOR) \
	  --min-loops=$(GENERATED_SHARE) $(COMPARE_FLAGS) \
	  generated:$${seeds:-1-500}

# A Csmith program ends at once or, as a rule, never.
check-csmith: all
	seeds='$(SEEDS)'; $(COMPARE) --quiet --modes=forced --plain-timeout=1 \
	  $(COMPARE_FLAGS) csmith:$${seeds:-1-1000}

# GCC's own tests, from the source that Debian has.  They are in older C.
# Some in autopar include files from other directories.
GCC_TARBALL = /usr/src/gcc-12/gcc-12*.tar.xz
GCC_TESTS = gcc-tests
GCC_TEST_DIRECTORIES = gcc.c-torture gcc.dg/autopar gcc.dg/graphite gcc.dg/vect
TORTURE = $(GCC_TESTS)/gcc.c-torture/execute/*.c \
  $(GCC_TESTS)/gcc.c-torture/execute/ieee/*.c $(GCC_TESTS)/gcc.dg/autopar/*.c

$(GCC_TESTS)/unpacked:
	@test -f $(GCC_TARBALL) || { echo "$(GCC_TARBALL) not found:" \
	  "install the package gcc-12-source" >&2; exit 1; }
	$(MKDIR_P) $(GCC_TESTS)
	$(AM_V_GEN)printf '*/gcc/testsuite/%s\n' $(GCC_TEST_DIRECTORIES) \
	  | tar -xf $(GCC_TARBALL) -C $(GCC_TESTS) --strip-components=3 \
	    --wildcards --files-from=-
	@touch $@

check-torture: all $(GCC_TESTS)/unpacked
	$(COMPARE) --quiet --modes=forced \
	  --flags='-w -std=gnu17 -fpermissive' \
	  --min-looping=$(TORTURE_SHARE) $(COMPARE_FLAGS) $(TORTURE)

clean-local: clean-gcc-tests
clean-gcc-tests:
	rm -rf $(GCC_TESTS)

PHONY_TARGETS += check-hazards check-generated check-csmith check-torture \
  clean-gcc-tests
