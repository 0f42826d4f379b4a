# Tests of the runtime alone, on loops written out by hand.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# `make check-stress' gives the sanitizers a million pipeline runs.  To add a
# test, list a scenario in one of these programs: see support/scenario.h.

RUNTIME_TESTS = \
  testsuite/runtime/decisions$(EXEEXT) \
  testsuite/runtime/governed$(EXEEXT) \
  testsuite/runtime/guards$(EXEEXT) \
  testsuite/runtime/limits$(EXEEXT) \
  testsuite/runtime/machines$(EXEEXT) \
  testsuite/runtime/requirements$(EXEEXT) \
  testsuite/runtime/settings$(EXEEXT) \
  testsuite/runtime/signals$(EXEEXT) \
  testsuite/runtime/stages$(EXEEXT) \
  testsuite/runtime/stops$(EXEEXT) \
  testsuite/runtime/stress-address$(EXEEXT) \
  testsuite/runtime/stress-thread$(EXEEXT) \
  testsuite/runtime/stretches$(EXEEXT) \
  testsuite/runtime/tables$(EXEEXT) \
  testsuite/runtime/thread-state$(EXEEXT) \
  testsuite/runtime/thread-storage$(EXEEXT) \
  testsuite/runtime/threads$(EXEEXT) \
  testsuite/runtime/trails-address$(EXEEXT) \
  testsuite/runtime/trails-thread$(EXEEXT) \
  testsuite/runtime/unloading$(EXEEXT) \
  testsuite/runtime/wavefronts$(EXEEXT)
check_PROGRAMS += $(RUNTIME_TESTS)

scenario_files = \
  testsuite/runtime/support/expect.h testsuite/runtime/support/traits.h \
  testsuite/runtime/support/scenario.c testsuite/runtime/support/scenario.h
sample_files = \
  testsuite/runtime/support/compare.c testsuite/runtime/support/compare.h \
  testsuite/runtime/support/sample.c testsuite/runtime/support/sample.h
sample_test_files = $(scenario_files) $(sample_files)
guard_support_files = \
  testsuite/runtime/support/guard.c testsuite/runtime/support/guard.h
gather_files = \
  testsuite/runtime/support/gather.c testsuite/runtime/support/gather.h
# libdswp does not export its guard, so these tests compile that in.
guard_test_files = $(scenario_files) $(guard_support_files) \
  $(guard_files) $(system_files)
sample_libraries = runtime/libdswp.la -lm -lpthread -ldl

testsuite_runtime_governed_SOURCES = \
  testsuite/runtime/governed.c $(sample_test_files)
testsuite_runtime_governed_LDADD = $(sample_libraries)

testsuite_runtime_guards_LDADD = -lm
testsuite_runtime_guards_SOURCES = \
  testsuite/runtime/guards.c $(guard_test_files)

testsuite_runtime_requirements_LDADD = -lm
testsuite_runtime_requirements_SOURCES = \
  testsuite/runtime/requirements.c $(guard_test_files)

testsuite_runtime_tables_LDADD = -lm
testsuite_runtime_tables_SOURCES = \
  testsuite/runtime/tables.c $(guard_test_files)

testsuite_runtime_stretches_SOURCES = \
  testsuite/runtime/stretches.c $(gather_files) $(guard_test_files)
testsuite_runtime_stretches_LDADD = $(sample_libraries)

testsuite_runtime_wavefronts_SOURCES = \
  testsuite/runtime/wavefronts.c $(guard_test_files)
testsuite_runtime_wavefronts_LDADD = $(sample_libraries)

testsuite_runtime_limits_SOURCES = \
  testsuite/runtime/limits.c $(sample_test_files)
testsuite_runtime_limits_LDADD = $(sample_libraries)

testsuite_runtime_machines_SOURCES = \
  testsuite/runtime/machines.c $(scenario_files) $(system_files)
testsuite_runtime_machines_LDFLAGS = \
  -Wl,--wrap=syscall,--wrap=sched_getaffinity
testsuite_runtime_machines_LDADD = -lm

testsuite_runtime_settings_SOURCES = \
  testsuite/runtime/settings.c $(sample_test_files)
testsuite_runtime_settings_LDADD = $(sample_libraries)

testsuite_runtime_signals_SOURCES = \
  testsuite/runtime/signals.c $(sample_test_files)
testsuite_runtime_signals_LDADD = $(sample_libraries)

testsuite_runtime_stages_SOURCES = \
  testsuite/runtime/stages.c $(sample_test_files)
testsuite_runtime_stages_LDADD = $(sample_libraries)

testsuite_runtime_stops_SOURCES = \
  testsuite/runtime/stops.c $(sample_test_files)
testsuite_runtime_stops_LDADD = $(sample_libraries)

testsuite_runtime_thread_state_SOURCES = \
  testsuite/runtime/thread-state.c $(sample_test_files)
testsuite_runtime_thread_state_LDADD = $(sample_libraries)

testsuite_runtime_thread_storage_SOURCES = \
  testsuite/runtime/thread-storage.c $(sample_test_files)
testsuite_runtime_thread_storage_LDADD = $(sample_libraries)

testsuite_runtime_threads_SOURCES = \
  testsuite/runtime/threads.c $(sample_test_files)
testsuite_runtime_threads_LDADD = $(sample_libraries)

testsuite_runtime_decisions_SOURCES = \
  testsuite/runtime/decisions.c $(scenario_files) runtime/governor/governor.c

# The sample loop as a module.  -rpath makes libtool build it shared.
EXTRA_LTLIBRARIES = testsuite/runtime/sample.la
testsuite_runtime_sample_la_SOURCES = $(sample_files)
testsuite_runtime_sample_la_CFLAGS = $(AM_CFLAGS)
testsuite_runtime_sample_la_LDFLAGS = -module -avoid-version -rpath $(libdir)
testsuite_runtime_sample_la_LIBADD = $(sample_libraries)
CLEANFILES += testsuite/runtime/sample.la

testsuite_runtime_unloading_SOURCES = \
  testsuite/runtime/unloading.c $(scenario_files)
testsuite_runtime_unloading_LDFLAGS = \
  -Wl,-rpath,$(abs_builddir)/testsuite/runtime/.libs
testsuite_runtime_unloading_LDADD = -ldl
EXTRA_testsuite_runtime_unloading_DEPENDENCIES = testsuite/runtime/sample.la

# These compile the runtime in, for the sanitizers to see.  Its functions of
# libc are hidden from them, since they call some before they are ready.
stress_files = testsuite/runtime/stress.c testsuite/runtime/support/delays.c \
  $(sample_test_files) $(gather_files) $(guard_support_files) $(runtime_files)
stress_wraps = -Wl,--wrap=dswp_lock,--wrap=dswp_unlock \
  -Wl,--wrap=dswp_event_notify,--wrap=dswp_event_wait,--wrap=dswp_block_run \
  -Wl,--wrap=dswp_team_lease,--wrap=dswp_team_release

testsuite_runtime_stress_address_SOURCES = $(stress_files)
testsuite_runtime_stress_address_CFLAGS = $(AM_CFLAGS) -pthread \
  -fvisibility=hidden -fsanitize=address,undefined -fno-sanitize-recover=all
testsuite_runtime_stress_address_LDFLAGS = $(stress_wraps)
testsuite_runtime_stress_address_LDADD = -lm

testsuite_runtime_stress_thread_SOURCES = $(stress_files)
testsuite_runtime_stress_thread_CFLAGS = $(AM_CFLAGS) -pthread \
  -fvisibility=hidden -fsanitize=thread
testsuite_runtime_stress_thread_LDFLAGS = $(stress_wraps)
testsuite_runtime_stress_thread_LDADD = -lm

trails_files = testsuite/runtime/trails.c $(scenario_files) $(prefetch_files) \
  $(system_files)

testsuite_runtime_trails_address_SOURCES = $(trails_files)
testsuite_runtime_trails_address_CFLAGS = \
  $(testsuite_runtime_stress_address_CFLAGS)
testsuite_runtime_trails_address_LDADD = -lm

testsuite_runtime_trails_thread_SOURCES = $(trails_files)
testsuite_runtime_trails_thread_CFLAGS = \
  $(testsuite_runtime_stress_thread_CFLAGS)
testsuite_runtime_trails_thread_LDFLAGS = -Wl,--wrap=mremap
testsuite_runtime_trails_thread_LDADD = -lm

# The runs of each program in each of its four environments.
STRESS_RUNS = 125000
stress_programs = testsuite/runtime/stress-address$(EXEEXT) \
  testsuite/runtime/stress-thread$(EXEEXT)
stress_log = testsuite/runtime/stress.log
CLEANFILES += $(stress_log)

PHONY_TARGETS += check-stress
check-stress: $(stress_programs)
	@rm -f $(stress_log)
	@for program in $(stress_programs); do \
	  echo "$$program"; \
	  STRESS_RUNS=$(STRESS_RUNS) TIMEOUT=3600 $$program >>$(stress_log) \
	    || exit; \
	done
	@$(AWK) '{ print; total += $$1 } \
	  END { print total, "pipeline runs in all, without a report" }' \
	  $(stress_log)
