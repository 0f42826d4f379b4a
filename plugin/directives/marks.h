/* The marks that directives leave on loops and variables.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

void register_marks (const char *plugin);

/* Switch off the loops in OUTERMOST, and that too unless it is the root.  */
void switch_off (class loop *outermost);

/* Mark LOOP as independent, by the word of the PRAGMA.  */
void vouch_for (class loop *loop, location_t pragma,
                const vec<tree> &private_variables);

bool is_switched_off (const class loop *loop);

/* Whether LOOP is said to be independent.  */
bool is_vouched_for (const class loop *loop);

/* Whether the private clause of LOOP, or that of any loop, names VARIABLE.  */
bool is_named_private (const class loop *loop, tree variable);
bool is_named_private (tree variable);

/* While one of these exists, LOOP seems to be said to be independent, with
   the PRIVATE_VARIABLES.  */
class assumed_pragma
{
public:
  assumed_pragma (const class loop *loop,
                  const std::vector<tree> &private_variables);
  ~assumed_pragma ();

  const class loop *const vouched;
  const std::vector<tree> named;
  /* What note_dependence has been told meanwhile.  */
  mutable std::set<tree> ordered, trusted;
};

/* Note that two accesses from ROOT may meet in different iterations, and
   whether that IS_DROPPED on trust.  */
void note_dependence (tree root, bool is_dropped);

/* Remove the marks, before the vectorizer can see them.  */
void clear_directives ();

}
