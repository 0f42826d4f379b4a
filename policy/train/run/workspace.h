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

/* The directories into which the plugin and the runtime write.  Their names
   mean the same to the shell and to glob.  */
extern char *survey_directory, *statistics_directory;

/* Make the directory, which goes when the trainer exits.  */
void workspace_open (void);

/* The default policy of the trainer's own installation.  */
char *find_default_policy (void);

/* Set DSWP_CFLAGS for a build with this PURPOSE and POLICY.  */
void workspace_prepare (enum purpose purpose, const struct policy *policy);

void empty_directory (const char *directory);
