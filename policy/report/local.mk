# dswp-report.  SPDX-License-Identifier: GPL-3.0-or-later

bin_PROGRAMS += policy/report/dswp-report
policy_report_dswp_report_SOURCES = \
  policy/report/analysis/carried.c policy/report/analysis/carried.h \
  policy/report/analysis/findings.h \
  policy/report/analysis/history.c \
  policy/report/analysis/judge.c \
  policy/report/analysis/profile.c policy/report/analysis/profile.h \
  policy/report/analysis/rank.c \
  policy/report/analysis/read.c \
  policy/report/analysis/sources.c \
  policy/report/analysis/tasks.c \
  policy/report/analysis/units.c policy/report/analysis/units.h \
  policy/report/main.c \
  policy/report/show/html.c \
  policy/report/show/json.c \
  policy/report/show/picture.c \
  policy/report/show/show.h \
  policy/report/show/text.c \
  policy/report/show/words.c policy/report/show/words.h
policy_report_dswp_report_CPPFLAGS = $(AM_CPPFLAGS) $(LAYOUT_CPPFLAGS)
policy_report_dswp_report_LDADD = policy/library/libpolicy.la -lm

dist_man_MANS += docs/man/dswp-report.1
EXTRA_DIST += testsuite/report
