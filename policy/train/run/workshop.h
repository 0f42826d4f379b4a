/* The temporary directory and the environment in which commands run.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/choice/policy.h"

/* What a build is for.  */
enum purpose
{
  PURPOSE_BASELINE,
  PURPOSE_SURVEY,
  PURPOSE_TRIAL,
  /* As the user will build it.  */
  PURPOSE_CHECK
};

/* The directories into which the plugin and the runtime write.  */
struct workshop
{
  char *survey;
  char *statistics;
};

extern struct workshop workshop;

/* Make the directory, which goes when the trainer exits.  */
void workshop_open (void);

/* The default policy of the trainer's own installation.  */
char *find_default_policy (void);

/* Set DSWP_CFLAGS for a build with this PURPOSE and POLICY.  */
void workshop_prepare (enum purpose purpose, const struct policy *policy);

/* Call VISIT with DATA for each file in DIRECTORY whose name matches PATTERN,
   in the order of their names.  */
void visit_files (const char *directory, const char *pattern,
                  void (*visit) (const char *path, void *data), void *data);

void empty_directory (const char *directory);
