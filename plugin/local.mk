# The plugin.  SPDX-License-Identifier: GPL-3.0-or-later

gccplugin_LTLIBRARIES = plugin/dswp.la
plugin_dswp_la_SOURCES = \
  plugin/candidate.cc \
  plugin/candidate.h \
  plugin/directives.cc \
  plugin/directives.h \
  plugin/gcc.h \
  plugin/latches.cc \
  plugin/latches.h \
  plugin/options.cc \
  plugin/options.h \
  plugin/passes.cc \
  plugin/passes.h \
  plugin/pipeline.cc \
  plugin/plugin.cc \
  plugin/analysis/access.cc \
  plugin/analysis/access.h \
  plugin/analysis/behaviour.cc \
  plugin/analysis/behaviour.h \
  plugin/analysis/body.cc \
  plugin/analysis/body.h \
  plugin/analysis/cost.cc \
  plugin/analysis/cost.h \
  plugin/analysis/counting.cc \
  plugin/analysis/counting.h \
  plugin/analysis/execution.cc \
  plugin/analysis/execution.h \
  plugin/analysis/exposure.cc \
  plugin/analysis/exposure.h \
  plugin/analysis/footprint.cc \
  plugin/analysis/footprint.h \
  plugin/analysis/growth.cc \
  plugin/analysis/growth.h \
  plugin/analysis/invariants.cc \
  plugin/analysis/invariants.h \
  plugin/analysis/libc.cc \
  plugin/analysis/libc.h \
  plugin/analysis/library.cc \
  plugin/analysis/library.h \
  plugin/analysis/objects.cc \
  plugin/analysis/objects.h \
  plugin/analysis/scope.cc \
  plugin/analysis/scope.h \
  plugin/analysis/summarize.cc \
  plugin/analysis/summarize.h \
  plugin/analysis/summary.cc \
  plugin/analysis/summary.h \
  plugin/analysis/sweep.cc \
  plugin/analysis/sweep.h \
  plugin/analysis/terms.cc \
  plugin/analysis/terms.h \
  plugin/analysis/touch.cc \
  plugin/analysis/touch.h \
  plugin/emit/channels.cc \
  plugin/emit/channels.h \
  plugin/emit/context.cc \
  plugin/emit/context.h \
  plugin/emit/copies.cc \
  plugin/emit/copies.h \
  plugin/emit/descriptor.cc \
  plugin/emit/descriptor.h \
  plugin/emit/emitter.cc \
  plugin/emit/emitter.h \
  plugin/emit/entry.cc \
  plugin/emit/entry.h \
  plugin/emit/frame.cc \
  plugin/emit/frame.h \
  plugin/emit/function.cc \
  plugin/emit/function.h \
  plugin/emit/gating.cc \
  plugin/emit/gating.h \
  plugin/emit/guard.cc \
  plugin/emit/guard.h \
  plugin/emit/layout.cc \
  plugin/emit/layout.h \
  plugin/emit/outline.cc \
  plugin/emit/outline.h \
  plugin/emit/prefetch.cc \
  plugin/emit/prefetch.h \
  plugin/emit/shell.cc \
  plugin/emit/shell.h \
  plugin/graph/errno.cc \
  plugin/graph/fusing.cc \
  plugin/graph/fusing.h \
  plugin/graph/memory.cc \
  plugin/graph/nodes.cc \
  plugin/graph/phases.h \
  plugin/graph/rounding.cc \
  plugin/graph/scalars.cc \
  plugin/recursion/recursion.cc \
  plugin/recursion/recursion.h \
  plugin/recursion/twin.cc \
  plugin/recursion/twin.h \
  plugin/recursion/walk.cc \
  plugin/recursion/walk.h \
  plugin/remedies/claim.cc \
  plugin/remedies/invariance.cc \
  plugin/remedies/private.cc \
  plugin/remedies/range.cc \
  plugin/remedies/readable.cc \
  plugin/remedies/reduction.cc \
  plugin/remedies/reduction.h \
  plugin/remedies/remedy.cc \
  plugin/remedies/remedy.h \
  plugin/remedies/restorable.cc \
  plugin/remedies/scratch.cc \
  plugin/remedies/snapshot.cc \
  plugin/remedies/snapshot.h \
  plugin/remedies/stack.cc \
  plugin/remedies/streams.cc \
  plugin/remedies/sweeps.cc \
  plugin/remedies/walk.cc \
  plugin/remedies/watch.cc \
  plugin/report/dump.cc \
  plugin/report/dump.h \
  plugin/report/remarks.cc \
  plugin/report/remarks.h \
  plugin/report/words.cc \
  plugin/report/words.h
plugin_dswp_la_CPPFLAGS = $(AM_CPPFLAGS) -isystem $(GCC_PLUGIN_INCLUDE) \
  -DDSWP_VERSION='"$(VERSION)"'
# GCC makes a plugin's symbols global, so ours are hidden.
plugin_dswp_la_CXXFLAGS = -std=gnu++17 -fno-rtti -fno-exceptions \
  -fvisibility=hidden $(WARNINGS)
plugin_dswp_la_LDFLAGS = -module -avoid-version -shared
plugin_dswp_la_LIBTOOLFLAGS = --tag=disable-static
plugin_dswp_la_LIBADD = policy/libpolicy.la

include policy/graph/local.mk
include plugin/choice/local.mk
include plugin/profile/local.mk

# GCC looks for "-fplugin=dswp" in its plugin directory, but for
# "-fplugin=dswp.so" only where the dynamic loader does.
INSTALL_DATA_HOOKS += install-plugin-link
UNINSTALL_HOOKS += uninstall-plugin-link
install-plugin-link:
	rm -f '$(DESTDIR)$(gccplugindir)/dswp.la'
	$(MKDIR_P) '$(DESTDIR)$(libdir)'
	test '$(gccplugindir)' = '$(libdir)' \
	  || ln -sfr '$(DESTDIR)$(gccplugindir)/dswp.so' '$(DESTDIR)$(libdir)'
uninstall-plugin-link:
	rm -f '$(DESTDIR)$(gccplugindir)/dswp.so' '$(DESTDIR)$(libdir)/dswp.so'
PHONY_TARGETS += install-plugin-link uninstall-plugin-link
