# Tests of policy/ alone.  SPDX-License-Identifier: GPL-3.0-or-later

POLICY_TESTS = \
  testsuite/policy/corruptions \
  testsuite/policy/learning \
  testsuite/policy/properties \
  testsuite/policy/text-form
check_PROGRAMS += $(POLICY_TESTS) testsuite/policy/show-plan
EXTRA_DIST += testsuite/policy/graphs testsuite/policy/samples

policy_test_files = \
  testsuite/policy/expect.c testsuite/policy/expect.h \
  testsuite/policy/random.c testsuite/policy/random.h

testsuite_policy_corruptions_SOURCES = testsuite/policy/corruptions.c \
  $(policy_test_files)
testsuite_policy_corruptions_LDADD = policy/library/libpolicy.la
testsuite_policy_learning_SOURCES = testsuite/policy/learning.c \
  $(policy_test_files)
testsuite_policy_learning_LDADD = policy/train/libtrain.la
testsuite_policy_properties_SOURCES = testsuite/policy/properties.c \
  $(policy_test_files)
testsuite_policy_properties_LDADD = policy/library/libpolicy.la
testsuite_policy_text_form_SOURCES = testsuite/policy/text-form.c \
  $(policy_test_files)
testsuite_policy_text_form_LDADD = policy/library/libpolicy.la
testsuite_policy_show_plan_SOURCES = testsuite/policy/show-plan.c
testsuite_policy_show_plan_LDADD = policy/library/libpolicy.la
