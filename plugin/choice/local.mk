# The plugin's use of policies.  SPDX-License-Identifier: GPL-3.0-or-later

plugin_dswp_la_SOURCES += \
  plugin/choice/choice.cc plugin/choice/choice.h \
  plugin/choice/guidance.h
