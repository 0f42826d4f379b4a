/* Describing a function.  Unlike a loop's dependence graph, this takes any
   loop, and has no edges through memory: the profile supplies those.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/profile/description.h"
#include "plugin/analysis/cost.h"
#include "plugin/analysis/reductions.h"
#include "plugin/profile/effects.h"
#include "plugin/profile/places.h"
#include "plugin/profile/recurrences.h"
#include "plugin/support/words.h"

namespace dswp
{

namespace
{

/* Estimates are rounded to this part of a cycle.  */
constexpr double cycle_parts = 64;
const char *
state_name (realm where)
{
  return where == realm::random  ? "the state of rand"
         : where == realm::input ? "the input"
                                 : "the output";
}

const char *
operation_name_of (tree_code code)
{
  return code == ERROR_MARK ? "" : op_symbol_code (code);
}

/* Whether the program can go on after WAY, which leaves a loop.  */
bool
is_ordinary_exit (edge way)
{
  basic_block block = way->dest;
  while (single_succ_p (block) && single_pred_p (single_succ (block)))
    block = single_succ (block);
  return !(way->flags & EDGE_COMPLEX)
         && (block == EXIT_BLOCK_PTR_FOR_FN (cfun)
             || EDGE_COUNT (block->succs) > 0);
}

template <typename element>
record_list
list_of (const char *key, const record &form, const vec<element> &elements)
{
  return { key, &form, elements.address (), elements.length () };
}

}

description::description ()
{
  const auto_vec<basic_block> blocks = blocks_of (current_loops->tree_root);
  add_point (POINT_FUNCTION, 0, DECL_SOURCE_LOCATION (cfun->decl)).text
      = spelling_of (cfun->decl);
  for (gimple *statement : statements_of (blocks))
    any_object (statement,
                [this] (tree object)
                  {
                    return is_in_frame (object) && !variables.contains (object)
                           && !variables.safe_push (object);
                  });
  for (tree variable : variables)
    {
      point &own
          = add_point (POINT_VARIABLE, 0, DECL_SOURCE_LOCATION (variable));
      own.text = spelling_of (variable);
      own.object = object_of (variable);
    }

  m_loop_points.safe_grow_cleared (number_of_loops (cfun));
  for (basic_block block : blocks)
    {
      class loop *loop = block->loop_father;
      if (block == loop->header)
        {
          m_loop_points[loop->num] = points.length ();
          add_point (POINT_LOOP, point_of (loop_outer (loop)),
                     location_of (loop));
        }
      const double frequency = frequency_in (loop, block);
      for (gimple *statement : statements_of (block))
        add_statement (statement, frequency);
    }

  calculate_dominance_info (CDI_POST_DOMINATORS);
  control_dependences control;
  for (basic_block block : blocks)
    for (gimple *statement : statements_of (block))
      {
        add_data_flows (statement);
        add_control_flows (block, nullptr, statement, control);
        if (is_a<gphi *> (statement) && block != block->loop_father->header)
          for (edge in : block->preds)
            add_control_flows (in->src, block, statement, control);
      }
  free_dominance_info (CDI_POST_DOMINATORS);
}

point &
description::add_point (point_kind kind, unsigned parent, location_t place)
{
  point added = *static_cast<const point *> (point_record.defaults);
  added.kind = kind;
  added.parent = parent;
  added.file = file_of (place);
  added.line = LOCATION_LINE (place);
  added.column = kind == POINT_LOOP ? LOCATION_COLUMN (place) : 0;
  return *points.safe_push (added);
}

void
description::add_statement (gimple *statement, double frequency)
{
  const basic_block block = gimple_bb (statement);
  const effects found (statement);
  const unsigned number = points.length ();
  m_statement_points.put (statement, number);
  point &own = add_point (found.is_call ? POINT_CALL : POINT_STATEMENT,
                          point_of (block->loop_father), place_of (statement));
  own.cycles = long (found.cycles * frequency * cycle_parts) / cycle_parts;
  if (is_a<gasm *> (statement))
    own.text = "asm";
  else if (is_gimple_call (statement))
    {
      own.text = spelling_of (gimple_call_fndecl (statement));
      own.is_fixed
          = (gimple_call_flags (statement) & (ECF_CONST | ECF_NORETURN))
            || startswith (own.text, "__cxa_") || startswith (own.text, "eh_");
    }
  else if (is_a<gphi *> (statement) && block == block->loop_father->header)
    add_state (as_a<gphi *> (statement));
  else if (is_ctrl_stmt (statement) && loop_outer (block->loop_father))
    add_exit (statement);

  for (unsigned index = 0; index < found.accesses.length (); index++)
    {
      if (point_of (statement, index) != number)
        add_point (POINT_STATEMENT, number, place_of (statement));
      add_access (point_of (statement, index), statement,
                  found.accesses[index]);
    }
}

void
description::add_access (unsigned number, gimple *statement,
                         const effect &made)
{
  point &own = points[number];
  if (made.where != realm::memory)
    {
      own.text = state_name (made.where);
      own.object = keep (format ("#%d", int (made.where)));
      own.is_fixed = true;
      return;
    }
  own.text = spelling_of (made.reference);
  if (!*own.text)
    own.text = spelling_of (made.root);
  own.object = object_of (made.root);
  const tree_code *update = m_updates.get (statement);
  own.update = operation_name_of (update ? *update : update_code (statement));
  own.is_fixed = is_gimple_assign (statement)
                 && is_always_at_same_offset (made.reference)
                 && DECL_P (get_base_address (made.reference));
}

void
description::add_state (gphi *phi)
{
  const recurrence found (phi);
  if (!found.is_state)
    return;
  const unsigned parent = points.pop ().parent;
  point &own = add_point (POINT_STATE, parent, place_of (first_reader (phi)));
  own.text = spelling_of (gimple_phi_result (phi));
  if (!*own.text)
    own.text = spelling_of (home_of (gimple_phi_result (phi)));
  own.update = operation_name_of (found.update);
  own.is_fixed = found.is_reload;
  if (found.update != ERROR_MARK)
    for (gimple *store : found.stores)
      m_updates.put (store, found.update);
}

void
description::add_exit (gimple *branch)
{
  for (edge way : gimple_bb (branch)->succs)
    if (loop_exit_edge_p (way->src->loop_father, way)
        && is_ordinary_exit (way))
      {
        points.last ().kind = POINT_EXIT;
        points.last ().is_fixed = is_counted_exit (branch);
        /* It may leave the loops around its own too.  */
        for (class loop *loop = loop_outer (way->src->loop_father);
             loop_outer (loop) && loop_exit_edge_p (loop, way);
             loop = loop_outer (loop))
          m_flows.safe_push ({ point_of (branch), point_of (loop), true });
        m_flows.safe_push (
            { point_of (branch), point_of (way->src->loop_father), true });
      }
}

void
description::add_data_flows (gimple *statement)
{
  const unsigned to = point_of (statement);
  const basic_block block = gimple_bb (statement);
  ssa_op_iter position;
  use_operand_p use;
  FOR_EACH_PHI_OR_STMT_USE (use, statement, position, SSA_OP_USE)
    {
      tree value = USE_FROM_PTR (use);
      const unsigned *from
          = TREE_CODE (value) == SSA_NAME
                ? m_statement_points.get (SSA_NAME_DEF_STMT (value))
                : nullptr;
      const bool is_carried
          = is_a<gphi *> (statement) && block == block->loop_father->header
            && gimple_phi_arg_edge (as_a<gphi *> (statement),
                                    PHI_ARG_INDEX_FROM_USE (use))
                   == loop_latch_edge (block->loop_father);
      if (!is_carried ? from != nullptr : points[to].kind == POINT_STATE)
        m_flows.safe_push ({ from ? *from : to, to, is_carried });
    }
}

/* Add flows to STATEMENT from the earlier branches that decide whether BLOCK
   runs; and from its own, if that may lead to NEXT.  */
void
description::add_control_flows (basic_block block, basic_block next,
                                gimple *statement,
                                control_dependences &control)
{
  auto_vec<basic_block> deciders;
  unsigned index;
  bitmap_iterator position;
  EXECUTE_IF_SET_IN_BITMAP (control.get_edges_dependent_on (block->index), 0,
                            index, position)
  deciders.safe_push (control.get_edge_src (index));
  if (next && !single_succ_p (block))
    deciders.safe_push (block);
  for (basic_block decider : deciders)
    if (gimple *branch = decider->index ? branch_of (decider) : nullptr)
      if (const unsigned *from = m_statement_points.get (branch))
        if (*from < point_of (statement))
          m_flows.safe_push ({ *from, point_of (statement), false });
}

unsigned
description::point_of (gimple *statement) const
{
  return *m_statement_points.get (statement);
}

unsigned
description::point_of (const class loop *loop) const
{
  return m_loop_points[loop->num];
}

unsigned
description::point_of (gimple *statement, unsigned index) const
{
  return point_of (statement) + index + !is_gimple_assign (statement);
}

const char *
description::object_of (tree root)
{
  if (!root)
    return "";
  if (VAR_P (root) && is_global_var (root))
    return keep (TREE_PUBLIC (root) && !in_lto_p
                     ? IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (root))
                     : format ("%s %s:%d", spelling_of (root),
                               lbasename (DECL_SOURCE_FILE (root)
                                              ? DECL_SOURCE_FILE (root)
                                              : ""),
                               DECL_SOURCE_LINE (root)));
  if (!m_roots.contains (root))
    m_roots.safe_push (root);
  return keep (
      format (".%d", int (std::find (m_roots.begin (), m_roots.end (), root)
                          - m_roots.begin ())));
}

unsigned
description::file_of (location_t place)
{
  const char *name = LOCATION_FILE (place) ? LOCATION_FILE (place) : "";
  for (unsigned index = 0; index < m_files.length (); index++)
    if (!strcmp (m_file_names[index], name) || !*name)
      return index;
  static hash_map<nofree_string_hash, source_file> known;
  bool is_known;
  source_file &file = known.get_or_insert (name, &is_known);
  if (!is_known)
    {
      char digest[DIGEST_SIZE];
      digest_file (open_regular_file (name), digest);
      file = { lrealpath (name), xstrdup (digest) };
    }
  m_file_names.safe_push (name);
  m_files.safe_push (file);
  return m_files.length () - 1;
}

const char *
description::keep (const std::string &text)
{
  return *m_texts.safe_push (xstrdup (text.c_str ()));
}

const char *
description::spelling_of (tree expression)
{
  if (expression && TREE_CODE (expression) == FUNCTION_DECL
      && (DECL_CXX_CONSTRUCTOR_P (expression)
          || DECL_CXX_DESTRUCTOR_P (expression)))
    return DECL_CXX_CONSTRUCTOR_P (expression) ? "constructor" : "destructor";
  const std::string quoted = quote (expression, "''");
  if (quoted == "''" && expression && TREE_CODE (expression) == COMPONENT_REF)
    return spelling_of (TREE_OPERAND (expression, 1));
  return keep (quoted.substr (1, quoted.size () - 2));
}

std::string
description::text () const
{
  const record_list lists[]
      = { list_of ("files", source_file_record, m_files),
          list_of ("points", point_record, points),
          list_of ("flows", flow_record, m_flows),
          list_of ("loops", loop_status_record, statuses),
          list_of ("objects", treatment_record, treatments) };
  char *line = describe_function (lists, ARRAY_SIZE (lists));
  std::string result = line;
  free (line);
  return result;
}

}
