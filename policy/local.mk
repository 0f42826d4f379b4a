# Graphs, plans and partitioners.  SPDX-License-Identifier: GPL-3.0-or-later

noinst_LTLIBRARIES += policy/libpolicy.la
policy_libpolicy_la_SOURCES = \
  policy/digest.c policy/digest.h \
  policy/files.c policy/files.h \
  policy/memory.c policy/memory.h \
  policy/choice/choose.c policy/choice/choose.h \
  policy/choice/features.c policy/choice/features.h \
  policy/choice/pin.c policy/choice/pin.h \
  policy/choice/policy.c policy/choice/policy.h \
  policy/choice/recipe.c policy/choice/recipe.h \
  policy/choice/survey.c policy/choice/survey.h \
  policy/choice/table.c policy/choice/table.h \
  policy/graph/dag.c policy/graph/dag.h \
  policy/graph/graph.c policy/graph/graph.h \
  policy/graph/latency.c policy/graph/latency.h \
  policy/graph/misses.c policy/graph/misses.h \
  policy/partition/baselines.c \
  policy/partition/contest.h \
  policy/partition/cost.c \
  policy/partition/partition.c policy/partition/partition.h \
  policy/partition/schedule.c policy/partition/schedule.h \
  policy/plan/build.c policy/plan/build.h \
  policy/plan/check.c policy/plan/check.h \
  policy/plan/plan.c policy/plan/plan.h \
  policy/text/dot.c \
  policy/text/input.c policy/text/input.h \
  policy/text/load.c \
  policy/text/names.c policy/text/names.h \
  policy/text/output.c policy/text/output.h \
  policy/text/read.c \
  policy/text/schema.c policy/text/schema.h \
  policy/text/text.h \
  policy/text/unicode.c policy/text/unicode.h \
  policy/text/write.c
# GCC makes a plugin's symbols global, so these must not leave ours.
policy_libpolicy_la_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden
policy_libpolicy_la_LIBADD = -lyaml -lm

dist_pkgdata_DATA = policy/default.yaml
