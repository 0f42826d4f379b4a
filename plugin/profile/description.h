/* The description of a function that goes into its profile.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/planning/decision.h"
#include "runtime/profile/hooks.h"

namespace dswp
{
}

namespace dswp
{

/* See policy/library/profile/format.h.  */
class description
{
public:
  /* Describe the current function, but for its statuses and treatments.  */
  description ();

  /* One line of YAML.  */
  std::string text () const;

  unsigned point_of (gimple *statement) const;
  unsigned point_of (const class loop *loop) const;
  /* The point of the access number INDEX among the effects of STATEMENT.  */
  unsigned point_of (gimple *statement, unsigned index) const;

  /* See struct point.  */
  const char *object_of (tree root);
  unsigned file_of (location_t place);
  /* A copy of TEXT that lasts as long as this.  */
  const char *keep (const std::string &text);
  /* What the source calls EXPRESSION, or nothing.  */
  const char *spelling_of (tree expression);

  auto_vec<point> points;
  auto_vec<loop_status> statuses;
  auto_vec<treatment> treatments;
  /* Those in the frame.  Their points follow the function's.  */
  auto_vec<tree> variables;

private:
  point &add_point (point_kind kind, unsigned parent, location_t place);
  void add_statement (gimple *statement, double frequency);
  void add_access (unsigned number, gimple *statement,
                   const struct effect &made);
  void add_state (gphi *phi);
  void add_exit (gimple *branch);
  void add_data_flows (gimple *statement);
  void add_control_flows (basic_block block, basic_block next,
                          gimple *statement, control_dependences &control);

  auto_vec<source_file> m_files;
  auto_vec<const char *> m_file_names;
  auto_vec<flow> m_flows;
  auto_vec<unsigned> m_loop_points;
  mutable hash_map<gimple *, unsigned> m_statement_points;
  /* The operations of the reductions that stores belong to.  */
  hash_map<gimple *, tree_code> m_updates;
  auto_vec<tree> m_roots;
  auto_string_vec m_texts;
};

}
