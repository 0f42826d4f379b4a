# How a compiler finds the installed plugin.
# SPDX-License-Identifier: GPL-3.0-or-later
#
#   LIBDIR/dswp/gcc-VERSION/dswp.so  the plugin, one for each GCC
#   LIBDIR/dswp/dswp.so              the loader, which chooses among them
#   LIBDIR/dswp.so                   a link to it, for -fplugin=dswp.so
#   GCC's plugin directory           another, for -fplugin=dswp

gccplugindir = $(pkglibdir)/gcc-$(GCC_VERSION)
plugin_dswp_la_SOURCES += plugin/loader/version.cc plugin/loader/version.h

pkglib_LTLIBRARIES = plugin/loader/dswp.la
plugin_loader_dswp_la_SOURCES = plugin/loader/loader.c
plugin_loader_dswp_la_LDFLAGS = -module -avoid-version -shared
plugin_loader_dswp_la_LIBTOOLFLAGS = --tag=disable-static
plugin_loader_dswp_la_LIBADD = -ldl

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

# Add this build's plugin to an installation that was made for another GCC.
install-plugin: install-gccpluginLTLIBRARIES install-pkglibLTLIBRARIES
	rm -f '$(DESTDIR)$(gccplugindir)/dswp.la' '$(DESTDIR)$(pkglibdir)/dswp.la'
	for directory in '$(libdir)' '$(gcclinkdir)'; do \
	  test -n "$$directory" || continue; \
	  $(MKDIR_P) "$(DESTDIR)$$directory" \
	    && ln -sfr '$(DESTDIR)$(pkglibdir)/dswp.so' "$(DESTDIR)$$directory" \
	    || exit; \
	done

uninstall-plugin:
	rm -f '$(DESTDIR)$(gccplugindir)/dswp.so'
	test -z '$(gcclinkdir)' || rm -f '$(DESTDIR)$(gcclinkdir)/dswp.so'
	test ! -d '$(DESTDIR)$(gccplugindir)' || rmdir '$(DESTDIR)$(gccplugindir)'

uninstall-loader: uninstall-plugin
	rm -f '$(DESTDIR)$(pkglibdir)/dswp.so' '$(DESTDIR)$(libdir)/dswp.so'

INSTALL_DATA_HOOKS += install-plugin
UNINSTALL_HOOKS += uninstall-loader
PHONY_TARGETS += install-plugin uninstall-plugin uninstall-loader
