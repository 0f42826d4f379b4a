# Compiling the plugin.  Most of a file's time would go on GCC's headers, so
# they are precompiled.  SPDX-License-Identifier: GPL-3.0-or-later

plugin_dswp_passes_la_CPPFLAGS += $(LAYOUT_CPPFLAGS) -include plugin/precompiled.h

$(plugin_dswp_passes_la_OBJECTS): plugin/precompiled.h.gch

# GCC reads the copy where it cannot use the precompiled form.  The flags are
# those that libtool gives the plugin's files.
plugin/precompiled.h.gch: plugin/support/gcc-headers.h config.status \
  $(GCC_PLUGIN_INCLUDE)/plugin-version.h
	@$(MKDIR_P) plugin && rm -f $@ plugin/precompiled.h
	@cp $(srcdir)/plugin/support/gcc-headers.h plugin/precompiled.h
	$(AM_V_GEN)$(CXX) $(DEFS) $(plugin_dswp_passes_la_CPPFLAGS) $(CPPFLAGS) \
	  $(plugin_dswp_passes_la_CXXFLAGS) $(CXXFLAGS) -fPIC -DPIC \
	  -x c++-header plugin/precompiled.h -o $@

CLEANFILES += plugin/precompiled.h plugin/precompiled.h.gch
