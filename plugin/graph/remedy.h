/* The one shape of a remedy: a way to remove dependences that are possible, or
   that the program does not need.  Each has a file in remedies/, which
   registers it; docs/architecture.md walks through one.

   A loop's graph has an object of each remedy.  That recognizes its cases
   while the graph is built, and is const from then on.  What is always worth
   having it applies outright.  What has a price it offers, and a plan may take
   that up.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/facts.h"

namespace dswp
{

class dependence_graph;
struct graph_access;
struct loop_plan;
class stage_frame;
class emitter;

/* The order in which remedies have their turn.  */
enum class precedence
{
  /* Before there are edges or footprints.  */
  scalars,
  /* Storage that gets a copy, or can be put back.  */
  iteration_copies,
  stage_copies,
  thread_copies,
  undoing,
  /* What is known without a check, or is checked in any case.  */
  proofs,
  /* Offers, by rising price.  */
  ranges,
  watches,
  inspections,
  claims,
  /* What only the user's word removes.  */
  pragmas
};

/* An offer to remove the carried edges between two accesses.  */
struct offer
{
  explicit operator bool () const { return number != NO_INDEX; }

  /* That of a remedy in the loop_graph.  */
  unsigned number = NO_INDEX;
  bool covers_same_iteration = false;
};

/* When a pair of accesses may touch the same byte.  */
struct meetings
{
  bool are_carried () const { return first_earlier || first_later; }
  void drop_carried () { first_earlier = first_later = false; }

  /* With the first in an earlier iteration, the same one, or a later one.  */
  bool first_earlier = true;
  bool same_iteration = true;
  bool first_later = true;
  /* Whether no check at run time could say better, and whether they surely
     meet.  */
  bool is_final = false;
  bool is_certain = false;
  offer cure = {};
};

class loop_remedy
{
public:
  virtual ~loop_remedy () = default;

  /* Recognition.  */

  virtual bool serves (dswp_strategy strategy) const
  {
    return strategy == DSWP_PIPELINE;
  }
  /* Look at the whole loop, before it has edges through memory.  */
  [[nodiscard]] virtual or_refusal<> prepare (dependence_graph &)
  {
    return {};
  }
  /* Rule out some of the ways in which two accesses to memory meet.  */
  virtual void narrow (dependence_graph &, graph_access &, graph_access &,
                       meetings &)
  {
  }

  /* Price: for two accesses to memory, and for two to the state of libc.  */

  virtual offer offer_for (dependence_graph &, graph_access &, graph_access &)
  {
    return {};
  }
  virtual offer offer_for_state (dependence_graph &, graph_access &,
                                 graph_access &)
  {
    return {};
  }

  /* Code.  The whole body needs none.  */

  /* Add to a chosen plan the checks, channels and state that it needs.  */
  virtual void lay_out (loop_plan &) const {}
  /* Add what a stage does in a block before a statement, or with null at its
     end.  */
  virtual void precede (stage_frame &, emitter &, basic_block, gimple *) const
  {
  }
  /* How far a stage is to move the address of an access, or null.  */
  virtual tree displacement (stage_frame &, const graph_access &) const
  {
    return NULL_TREE;
  }

  /* What a plan relies on it for, as a noun for remarks; or nothing.  */
  virtual std::string words (const loop_plan &) const { return ""; }
};

using remedy_maker = std::unique_ptr<loop_remedy> (*) ();

/* All that are registered, by precedence and then by name.  */
std::map<std::pair<precedence, std::string_view>, remedy_maker> &
known_remedies ();

/* For a static initializer in the file of the remedy KIND.  */
template <typename kind>
bool
register_remedy (precedence turn, std::string_view name)
{
  return known_remedies ()
      .emplace (std::pair (turn, name), [] () -> std::unique_ptr<loop_remedy>
                  { return std::make_unique<kind> (); })
      .second;
}

}
