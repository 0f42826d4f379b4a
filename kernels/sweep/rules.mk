# The part of ../bench.mk that builds the sweep's program through each interface,
# as kernels/programs/VARIANT/INTERFACE/LOOP, and runs it at each size.
# SPDX-License-Identifier: GPL-3.0-or-later

sweep := $(sources)/sweep
sweep_loops := map scale sum chain search gather scatter rows stencil \
  list-sum list-work tree-sum tree-work
known_interfaces := c native lto shared static c++ fortran

INTERFACES ?= $(known_interfaces)
LOOPS ?= $(sweep_loops)
SCALES ?= 0.00001 0.0001 0.001 0.01 0.1 1 10
$(foreach name,$(filter-out $(known_interfaces),$(INTERFACES)), \
  $(error no interface '$(name)'; choose from $(known_interfaces)))
$(foreach name,$(filter-out $(sweep_loops),$(LOOPS)), \
  $(error no loop '$(name)'; choose from $(sweep_loops)))

# Unless these say otherwise, an interface is $(CC) -O2 on loops.c.
compiler.c++ = $(CXX)
compiler.fortran = $(FC)
loops.c++ = $(KERNEL_FLAGS) $(sweep)/loops.cc
loops.fortran = -J$(@D) $(sweep)/loops.f90
options.native = -O3 -march=native
options.lto = -flto
options.shared = -fPIC -shared
options.static = -static

sweep_main := $(built)/plain/sweep/main.o
$(sweep_main): $(sweep)/main.c $(common_inputs)
	@mkdir -p $(@D)
	$(announce) $(compile.plain) $(KERNEL_FLAGS) -c $< -o $@

# The command that builds the loops through interface $2 in variant $1.  Where
# a function starts would otherwise decide the time of ten iterations.
build_loops = $(or $(compiler.$2),$(CC)) -O2 -falign-functions=64 \
  $(options.$2) $(addprefix -fplugin=,$(needs.$1)) \
  $(or $(loops.$2),$(KERNEL_FLAGS) $(sweep)/loops.c)

define sweep_rule
$(built)/$1/$2/program: $(wildcard $(sweep)/loops.* $(sweep)/*.mk) \
  $(sweep_main) $(support) $(needs.$1)
	@mkdir -p $$(@D)
ifeq ($2,shared)
	$$(announce) $$(call build_loops,$1,$2) $$(link.$1) -lm -o $$(@D)/loops.so
	@$$(CC) $(sweep_main) $(support) $$(abspath $$(@D)/loops.so) \
	  -Wl,-rpath-link,$(BUILT_LIBDIR) -lm -o $$@
else
	$$(announce) $$(call build_loops,$1,$2) $(sweep_main) $(support) \
	  $$(link.$1) -lm -o $$@
endif
	@for loop in $(sweep_loops); do ln -sf program $$(@D)/$$$$loop; done
endef
$(foreach variant,plain dswp,$(foreach interface,$(known_interfaces), \
  $(eval $(call sweep_rule,$(variant),$(interface)))))

.PHONY: bench-sweep
bench-sweep: $(foreach variant,plain dswp, \
  $(INTERFACES:%=$(built)/$(variant)/%/program))
	@for scale in $(SCALES); do \
	  echo "== $$scale of a million iterations"; \
	  $(run_driver) --variant=plain --variant=dswp:plain --scale=$$scale \
	    $(foreach interface,$(INTERFACES),$(LOOPS:%=$(interface)/%)) || exit; \
	done
