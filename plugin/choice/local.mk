# The plugin's use of policies.  SPDX-License-Identifier: GPL-3.0-or-later

plugin_dswp_la_SOURCES += \
  plugin/choice/choice.cc plugin/choice/choice.h \
  plugin/choice/guidance.h \
  plugin/choice/policy.cc plugin/choice/policy.h \
  plugin/choice/shape.cc plugin/choice/shape.h \
  plugin/choice/survey.cc plugin/choice/survey.h

# Where the plugin of a build tree looks for its default policy.
noinst_DATA = plugin/default.yaml
CLEANFILES += plugin/default.yaml
plugin/default.yaml: $(srcdir)/policy/default.yaml
	$(AM_V_GEN)$(MKDIR_P) plugin && cat $(srcdir)/policy/default.yaml > $@
