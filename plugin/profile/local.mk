# The profiling pass, and what "#pragma dswp independent" needs.
# SPDX-License-Identifier: GPL-3.0-or-later

plugin_dswp_la_SOURCES += \
  plugin/graph/trust.cc plugin/graph/trust.h \
  plugin/graph/updates.cc plugin/graph/updates.h \
  plugin/profile/description.cc plugin/profile/description.h \
  plugin/profile/effects.cc plugin/profile/effects.h \
  plugin/profile/instrument.cc plugin/profile/profile.h \
  plugin/profile/prospects.cc plugin/profile/prospects.h \
  plugin/profile/recurrences.cc plugin/profile/recurrences.h \
  plugin/profile/strips.cc plugin/profile/strips.h
