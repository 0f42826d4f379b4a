# libdswp.  SPDX-License-Identifier: GPL-3.0-or-later

system_files = \
  runtime/system/atomics.h \
  runtime/system/clock.h \
  runtime/system/lines.c runtime/system/lines.h \
  runtime/system/memory.c runtime/system/memory.h \
  runtime/system/process.c runtime/system/process.h \
  runtime/system/resources.c runtime/system/resources.h \
  runtime/system/settings.c runtime/system/settings.h \
  runtime/system/wait.c runtime/system/wait.h

guard_files = \
  runtime/guard/checks.h \
  runtime/guard/footprint.c \
  runtime/guard/guard.c runtime/guard/guard.h \
  runtime/guard/libc.c \
  runtime/guard/rows.c \
  runtime/guard/span.c runtime/guard/span.h

prefetch_files = \
  runtime/prefetch/follow.c runtime/prefetch/follow.h \
  runtime/prefetch/profitability.c \
  runtime/prefetch/track.c runtime/prefetch/track.h \
  runtime/prefetch/trails.c runtime/prefetch/trails.h \
  runtime/prefetch/walk.c runtime/prefetch/walk.h

runtime_files = $(system_files) $(guard_files) $(prefetch_files) \
  runtime/pipeline/block.c runtime/pipeline/block.h \
  runtime/pipeline/claim.c \
  runtime/pipeline/queue.c runtime/pipeline/queue.h \
  runtime/pipeline/scheduler.c runtime/pipeline/scheduler.h \
  runtime/pipeline/scratch.c \
  runtime/team/team.c runtime/team/team.h \
  runtime/team/worker.c runtime/team/worker.h \
  runtime/strategies/fixed-blocks.c \
  runtime/strategies/pipeline.c \
  runtime/strategies/prefetch-only.c \
  runtime/strategies/strategy.h \
  runtime/strategies/wavefront.c \
  runtime/governor/admission.c \
  runtime/governor/entry.c runtime/governor/entry.h \
  runtime/governor/governor.c runtime/governor/governor.h \
  runtime/governor/phases.c \
  runtime/governor/prefetching.c \
  runtime/governor/statistics.c runtime/governor/statistics.h \
  runtime/abi.h \
  runtime/intercept.c runtime/intercept.h \
  runtime/run.c

lib_LTLIBRARIES += runtime/libdswp.la
runtime_libdswp_la_SOURCES = $(runtime_files)
runtime_libdswp_la_CFLAGS = $(AM_CFLAGS) -pthread -fno-semantic-interposition
# Workers may outlive the library that loaded us, so we are never unloaded.
# The unwinder is linked in, to spare each program the loading of libgcc_s.
runtime_libdswp_la_LDFLAGS = -version-info 0:0:0 -pthread -Wl,-z,nodelete \
  -Wc,-static-libgcc -Wl,--version-script=$(srcdir)/runtime/libdswp.map
runtime_libdswp_la_LIBADD = -lm
EXTRA_runtime_libdswp_la_DEPENDENCIES = runtime/libdswp.map
EXTRA_DIST += runtime/libdswp.map
