# The profiling pass, and what "#pragma dswp independent" needs.
# SPDX-License-Identifier: GPL-3.0-or-later

plugin_dswp_la_SOURCES += \
  plugin/graph/trust.cc plugin/graph/trust.h \
  plugin/graph/updates.cc plugin/graph/updates.h
