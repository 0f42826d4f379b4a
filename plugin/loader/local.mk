# How a compiler finds the installed plugin.
# SPDX-License-Identifier: GPL-3.0-or-later
#
#   LIBDIR/dswp/dswp-passes.so  the plugin
#   LIBDIR/dswp/dswp.so         the loader, which checks the version of GCC
#   LIBDIR/dswp.so              a link to it, for -fplugin=dswp.so
#   GCC's plugin directory      another, for -fplugin=dswp

pkglib_LTLIBRARIES += plugin/dswp.la
plugin_dswp_la_SOURCES = plugin/loader/loader.c
plugin_dswp_la_CPPFLAGS = $(AM_CPPFLAGS) -DDSWP_GCC_VERSION='"$(GCC_VERSION)"'
plugin_dswp_la_LDFLAGS = -module -avoid-version -shared \
  -Wl,--build-id=0x`cat plugin/.libs/dswp-passes.so \
    $(srcdir)/plugin/loader/loader.c | sha1sum | cut -d ' ' -f 1`
plugin_dswp_la_LIBTOOLFLAGS = --tag=disable-static
# Builds and ccache see only the loader, so it is new whenever the plugin is,
# and its build ID gives it other contents.
EXTRA_plugin_dswp_la_DEPENDENCIES = plugin/dswp-passes.la

dist_man_MANS += docs/man/dswp.7

pkgconfigdir = $(libdir)/pkgconfig
specsdir = $(pkglibdir)
pkgconfig_DATA = plugin/loader/dswp.pc
specs_DATA = plugin/loader/dswp.specs
EXTRA_DIST += plugin/loader/dswp.pc.in plugin/loader/dswp.specs.in
CLEANFILES += $(pkgconfig_DATA) $(specs_DATA)

# The text from @if_rpath@ to @end@ stays only outside the system's directories.
# A libdir in terms of the prefix lets pkg-config follow a moved installation.
plugin/loader/dswp.pc: plugin/loader/dswp.pc.in Makefile
	$(AM_V_GEN)$(fill_in) -e 's|^libdir=$(prefix)/|libdir=$${prefix}/|' \
	  $(srcdir)/$@.in > $@
plugin/loader/dswp.specs: plugin/loader/dswp.specs.in Makefile
	$(AM_V_GEN)$(fill_in) $(srcdir)/$@.in > $@
fill_in = $(MKDIR_P) plugin/loader; \
  case '$(libdir)' in \
    /usr/lib | /usr/lib64 | /usr/lib/*-linux-*) kept= ;; \
    *) kept='\1 ' ;; \
  esac; \
  $(SED) -e "s|[@]if_rpath@\(.*\)[@]end@ |$$kept|" \
    -e 's|[@]prefix@|$(prefix)|; s|[@]libdir@|$(libdir)|g' \
    -e 's|[@]VERSION@|$(VERSION)|'

install-links:
	rm -f '$(DESTDIR)$(pkglibdir)'/dswp*.la
	for directory in '$(libdir)' '$(gcclinkdir)'; do \
	  test -n "$$directory" || continue; \
	  $(MKDIR_P) "$(DESTDIR)$$directory" \
	    && ln -sfr '$(DESTDIR)$(pkglibdir)/dswp.so' "$(DESTDIR)$$directory" \
	    || exit; \
	done

uninstall-links:
	test -z '$(gcclinkdir)' || rm -f '$(DESTDIR)$(gcclinkdir)/dswp.so'
	rm -f '$(DESTDIR)$(libdir)/dswp.so' '$(DESTDIR)$(pkglibdir)/dswp.so' \
	  '$(DESTDIR)$(pkglibdir)/dswp-passes.so'

INSTALL_DATA_HOOKS += install-links
UNINSTALL_HOOKS += uninstall-links
PHONY_TARGETS += install-links uninstall-links
