# dswp-report.  SPDX-License-Identifier: GPL-3.0-or-later

bin_PROGRAMS += policy/report/dswp-report
policy_report_dswp_report_SOURCES = \
  policy/report/carried.c policy/report/carried.h \
  policy/report/findings.h \
  policy/report/history.c \
  policy/report/judge.c \
  policy/report/main.c \
  policy/report/profile.c policy/report/profile.h \
  policy/report/rank.c \
  policy/report/read.c \
  policy/report/sources.c \
  policy/report/tasks.c \
  policy/report/units.c policy/report/units.h \
  policy/report/words.c policy/report/words.h \
  policy/report/show/html.c \
  policy/report/show/json.c \
  policy/report/show/picture.c \
  policy/report/show/show.h \
  policy/report/show/text.c
policy_report_dswp_report_CPPFLAGS = $(AM_CPPFLAGS) $(LAYOUT_CPPFLAGS)
policy_report_dswp_report_LDADD = policy/library/libpolicy.la -lm

dist_man_MANS += docs/man/dswp-report.1
EXTRA_DIST += testsuite/report
