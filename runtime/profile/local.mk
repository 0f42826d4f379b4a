# The profiler's part of libdswp.  SPDX-License-Identifier: GPL-3.0-or-later

runtime_libdswp_la_SOURCES += \
  runtime/profile/access.c runtime/profile/access.h \
  runtime/profile/hooks.h \
  runtime/profile/regions.c \
  runtime/profile/save.c runtime/profile/save.h \
  runtime/profile/shadow.c runtime/profile/shadow.h \
  runtime/profile/sweep.c \
  runtime/profile/thread.c runtime/profile/thread.h
