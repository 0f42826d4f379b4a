# The default policy of a build tree.  SPDX-License-Identifier: GPL-3.0-or-later

# The plugin looks for it here.
noinst_DATA = plugin/default.yaml
CLEANFILES += plugin/default.yaml
plugin/default.yaml: $(srcdir)/policy/default.yaml
	$(AM_V_GEN)$(MKDIR_P) plugin && cat $(srcdir)/policy/default.yaml > $@
