# The memory cost model.  SPDX-License-Identifier: GPL-3.0-or-later

policy_libpolicy_la_SOURCES += policy/graph/misses.c policy/graph/misses.h
