# The benchmark kernels and their driver.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# `make bench' builds the kernels, runs them and prints a table;
# `make bench-programs' only builds them, as kernels/programs/VARIANT/SET/NAME.
#
#   KERNELS='chained list-variance'  only these sets and kernels
#   VARIANTS='dswp openmp'           only these, and their baselines
#   BASELINES=yes                    the straight and greedy partitioners too
#   ROUNDS=7                         how often each program runs
#   MODE=normal|one-cpu|two-copies   alone, pinned, or beside its own copy
#   SCALE=0.1                        a factor on each kernel's size
#   POLLY_CC=clang-19                the compiler that has Polly
#
# `make bench-sweep' does the same for the loops in kernels/sweep/, through each
# interface and at each size.  It takes ROUNDS and MODE, and these:
#
#   INTERFACES='lto fortran'         only these interfaces
#   LOOPS='list-sum rows'            only these loops
#   SCALES='0.00001 10'              only these millions of iterations
#
# To add a kernel, write kernels/SET/NAME.c around support/harness.h and list
# it here, with the rest of its set.  An OpenMP twin is kernels/SET/openmp/
# NAME.c, listed in EXTRA_DIST.

KERNEL_FILES = \
  kernels/thesis/list-variance.c \
  kernels/thesis/list-log-loss.c \
  kernels/thesis/list-arbitrary.c \
  kernels/thesis/tree-variance.c \
  kernels/thesis/tree-log-loss.c \
  kernels/thesis/tree-arbitrary.c \
  kernels/thesis/matrix-multiply.c \
  kernels/thesis/matrix-log-loss.c \
  kernels/thesis/matrix-arbitrary.c \
  kernels/chained/hash-chain.c \
  kernels/chained/tank-cascade.c \
  kernels/chained/coupled-maps.c \
  kernels/guarded/strided-filter.c \
  kernels/guarded/row-distances.c \
  kernels/guarded/scatter-add.c \
  kernels/guarded/list-update.c \
  kernels/guarded/out-parameters.c \
  kernels/guarded/scratch-array.c \
  kernels/guarded/best-and-histogram.c \
  kernels/guarded/random-trials.c \
  kernels/guarded/line-stream.c \
  kernels/guarded/first-match.c \
  kernels/guarded/rare-error.c \
  kernels/guarded/recursive-tree.c \
  kernels/guarded/triangular-pairs.c \
  kernels/guarded/pivot-row.c \
  kernels/guarded/time-steps.c \
  kernels/gathers/mesh-gradient.c \
  kernels/gathers/determinant.c \
  kernels/gathers/hexahedron-volume.c \
  kernels/gathers/hexahedron-volume-shuffled.c \
  kernels/gathers/kinematics.c \
  kernels/gathers/kinematics-shuffled.c \
  kernels/changing/list-edited.c \
  kernels/changing/list-rebuilt.c \
  kernels/no-gain/tiny-counted-loop.c \
  kernels/no-gain/tiny-list-walk.c \
  kernels/no-gain/long-recurrence.c \
  kernels/no-gain/pointer-walk.c

EXTRA_DIST += $(KERNEL_FILES) \
  kernels/bench.mk \
  kernels/changing/mean.h \
  kernels/gathers/element.h \
  kernels/gathers/hexahedron-volume.h \
  kernels/gathers/kinematics.h \
  kernels/guarded/openmp/best-and-histogram.c \
  kernels/guarded/openmp/first-match.c \
  kernels/guarded/openmp/line-stream.c \
  kernels/guarded/openmp/list-update.c \
  kernels/guarded/openmp/out-parameters.c \
  kernels/guarded/openmp/pivot-row.c \
  kernels/guarded/openmp/random-trials.c \
  kernels/guarded/openmp/rare-error.c \
  kernels/guarded/openmp/recursive-tree.c \
  kernels/guarded/openmp/row-distances.c \
  kernels/guarded/openmp/scatter-add.c \
  kernels/guarded/openmp/scratch-array.c \
  kernels/guarded/openmp/strided-filter.c \
  kernels/guarded/openmp/time-steps.c \
  kernels/guarded/openmp/triangular-pairs.c \
  kernels/guarded/orbit.h \
  kernels/guarded/work.h \
  kernels/support/array.c \
  kernels/support/array.h \
  kernels/support/buffers.c \
  kernels/support/buffers.h \
  kernels/support/cells.c \
  kernels/support/cells.h \
  kernels/support/clock.h \
  kernels/support/files.c \
  kernels/support/files.h \
  kernels/support/harness.c \
  kernels/support/harness.h \
  kernels/support/hexahedra.c \
  kernels/support/hexahedra.h \
  kernels/support/list.c \
  kernels/support/list.h \
  kernels/support/logistic.h \
  kernels/support/matrix.c \
  kernels/support/matrix.h \
  kernels/support/mesh.c \
  kernels/support/mesh.h \
  kernels/support/nodes.c \
  kernels/support/nodes.h \
  kernels/support/particles.c \
  kernels/support/particles.h \
  kernels/support/random.c \
  kernels/support/random.h \
  kernels/support/tree.c \
  kernels/support/tree.h \
  kernels/support/vector.h \
  kernels/sweep/loops.c \
  kernels/sweep/loops.cc \
  kernels/sweep/loops.f90 \
  kernels/sweep/loops.h \
  kernels/sweep/main.c \
  kernels/sweep/rules.mk \
  kernels/sweep/work.h \
  kernels/thesis/work.h \
  kernels/thesis/openmp/list-arbitrary.c \
  kernels/thesis/openmp/list-log-loss.c \
  kernels/thesis/openmp/list-sum.h \
  kernels/thesis/openmp/list-variance.c \
  kernels/thesis/openmp/matrix-arbitrary.c \
  kernels/thesis/openmp/matrix-log-loss.c \
  kernels/thesis/openmp/matrix-multiply.c \
  kernels/thesis/openmp/terms.h \
  kernels/thesis/openmp/tree-arbitrary.c \
  kernels/thesis/openmp/tree-log-loss.c \
  kernels/thesis/openmp/tree-sum.h \
  kernels/thesis/openmp/tree-variance.c

EXTRA_PROGRAMS += kernels/bench/driver
kernels_bench_driver_SOURCES = \
  kernels/bench/cores.c \
  kernels/bench/cores.h \
  kernels/bench/main.c \
  kernels/bench/measure.c \
  kernels/bench/measure.h \
  kernels/bench/options.c \
  kernels/bench/options.h \
  kernels/bench/process.c \
  kernels/bench/process.h \
  kernels/bench/statistics.c \
  kernels/bench/statistics.h \
  kernels/bench/table.c \
  kernels/bench/table.h
kernels_bench_driver_LDADD = -lm -lpthread

CLEANFILES += kernels/bench/driver$(EXEEXT) kernels/programs/*/*/*

PHONY_TARGETS += bench bench-programs bench-sweep
bench bench-programs bench-sweep: all kernels/bench/driver$(EXEEXT)
	@$(MAKE) --no-print-directory -f $(top_srcdir)/kernels/bench.mk $@ \
	  top_srcdir='$(top_srcdir)' CC='$(CC)' CXX='$(CXX)' FC='$(FC)' \
	  KERNEL_FILES='$(KERNEL_FILES)' \
	  KERNEL_FLAGS='$(AM_CPPFLAGS) $(WARNINGS)' \
	  BUILT_PLUGIN='$(BUILT_PLUGIN)' BUILT_LIBDIR='$(BUILT_LIBDIR)' \
	  DRIVER=kernels/bench/driver$(EXEEXT)

include kernels/handoff/local.mk
