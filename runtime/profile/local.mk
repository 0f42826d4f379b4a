# The profiler's part of libdswp.  SPDX-License-Identifier: GPL-3.0-or-later

runtime_libdswp_la_SOURCES += \
  runtime/profile/access.c \
  runtime/profile/hooks.h \
  runtime/profile/regions.c \
  runtime/profile/save.c \
  runtime/profile/shadow.c runtime/profile/shadow.h \
  runtime/profile/strips.c \
  runtime/profile/thread.c runtime/profile/thread.h
