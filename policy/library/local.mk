# The library that the plugin and both programs link.
# SPDX-License-Identifier: GPL-3.0-or-later

noinst_LTLIBRARIES += policy/library/libpolicy.la
policy_library_libpolicy_la_SOURCES = \
  policy/library/choice/choose.c policy/library/choice/choose.h \
  policy/library/choice/features.c policy/library/choice/features.h \
  policy/library/choice/pin.c policy/library/choice/pin.h \
  policy/library/choice/policy.c policy/library/choice/policy.h \
  policy/library/choice/recipe.c policy/library/choice/recipe.h \
  policy/library/choice/survey.c policy/library/choice/survey.h \
  policy/library/choice/table.c policy/library/choice/table.h \
  policy/library/graph/dag.c policy/library/graph/dag.h \
  policy/library/graph/graph.c policy/library/graph/graph.h \
  policy/library/graph/misses.c policy/library/graph/misses.h \
  policy/library/machine.c policy/library/machine.h \
  policy/library/partition/baselines.c \
  policy/library/partition/search.h \
  policy/library/partition/cost.c \
  policy/library/partition/partition.c policy/library/partition/partition.h \
  policy/library/partition/schedule.c policy/library/partition/schedule.h \
  policy/library/plan/build.c policy/library/plan/build.h \
  policy/library/plan/check.c policy/library/plan/check.h \
  policy/library/plan/plan.c policy/library/plan/plan.h \
  policy/library/profile/format.c policy/library/profile/format.h \
  policy/library/support/digest.c policy/library/support/digest.h \
  policy/library/support/files.c policy/library/support/files.h \
  policy/library/support/memory.c policy/library/support/memory.h \
  policy/library/text/dot.c \
  policy/library/text/names.h \
  policy/library/text/text.h \
  policy/library/text/yaml.c \
  policy/library/yaml/input.c policy/library/yaml/input.h \
  policy/library/yaml/load.c \
  policy/library/yaml/output.c policy/library/yaml/output.h \
  policy/library/yaml/record.c policy/library/yaml/record.h \
  policy/library/yaml/unicode.c policy/library/yaml/unicode.h
# GCC makes a plugin's symbols global, so these must not leave ours.
policy_library_libpolicy_la_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden
policy_library_libpolicy_la_LIBADD = -lyaml -lm

dist_pkgdata_DATA = policy/default.yaml
