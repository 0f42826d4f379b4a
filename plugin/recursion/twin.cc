/* The twin of a recursive function.  Each iteration of its loop runs from one
   call or return of the original to the next:

       for (;;)
         {
           do
             switch (place)
               {
               start:    ...  stack[depth++] = variables;  place = start;
               resume:   variables = stack[depth];  ...
                         result = value;  place = stack[--depth];
               }
           while (depth != 0 && (place != start || depth < limit));
           if (depth == 0)
             return result;
           result = original (parameters);  place = stack[--depth];
         }

   Every variable has a stack of its own for each call, so the walk, the work
   and the combining of results stay apart in the dependence graph.  The stacks
   of dead variables are never read, and GCC removes them.

   This form is slower than the original, so LIMIT is as low as can be.  Only
   the stages that are made from the loop go as deep as the stack allows.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/recursion/twin.h"
#include "plugin/analysis/body.h"
#include "plugin/codegen/emitter.h"
#include "plugin/codegen/function.h"
#include "plugin/recursion/walk.h"

namespace dswp
{

namespace
{

class twin_writer
{
public:
  twin_writer (function *original, basic_block first);
  void run (tree switch_on);

private:
  tree variable_for (tree original);
  template <typename kind> kind translate (kind original)
  {
    return rewrite (original,
                    [this] (tree part)
                      {
                        return TREE_CODE (part) == SSA_NAME
                                       || auto_var_in_fn_p (part,
                                                            m_original->decl)
                                   ? variable_for (part)
                                   : NULL_TREE;
                      });
  }
  void find_variables ();
  bool is_passed_on (tree parameter, unsigned index) const;
  tree make_stack (tree type) const;
  tree top_of (tree stack) const;

  void go_to (const emitter &code, basic_block target);
  void copy_block (basic_block block);
  void copy_call (gcall *call, emitter &code);
  basic_block target_of (edge original);
  void pop (const emitter &code) const;
  void call_original (const emitter &code) const;
  void dispatch (const emitter &header) const;

  function *const m_original;
  emitter m_entry;
  emitter m_latch;
  tree m_depth, m_place, m_places, m_result = NULL_TREE;
  hash_map<tree, tree> m_variables;
  /* The copies of the parameters, and all that a call must save.  */
  auto_vec<tree> m_parameters;
  auto_vec<tree> m_saved;
  hash_map<basic_block, basic_block> m_blocks;
  /* Where the loop goes for each value of PLACE.  */
  auto_vec<basic_block> m_targets;
  /* The loops of the original that hold a call.  */
  hash_set<class loop *> m_calling_loops;
};

twin_writer::twin_writer (function *original, basic_block first)
    : m_original (original),
      m_entry (first, set_block (DECL_SOURCE_LOCATION (original->decl),
                                 DECL_INITIAL (cfun->decl))),
      m_latch (m_entry.spawn (first->count)),
      m_depth (create_tmp_reg (integer_type_node, "depth")),
      m_place (create_tmp_reg (integer_type_node, "place")),
      m_places (make_stack (integer_type_node))
{
  tree type = TREE_TYPE (DECL_RESULT (cfun->decl));
  if (!VOID_TYPE_P (type))
    {
      m_result = create_tmp_reg (TYPE_MAIN_VARIANT (type), "result");
      m_entry.store (m_result, build_zero_cst (type));
    }
}

tree
twin_writer::make_stack (tree type) const
{
  tree stack = create_tmp_var (build_array_type_nelts (type, twin_stack_depth),
                               "stack");
  suppress_warning (stack);
  return stack;
}

tree
twin_writer::top_of (tree stack) const
{
  return build4 (ARRAY_REF, TREE_TYPE (TREE_TYPE (stack)), stack, m_depth,
                 NULL_TREE, NULL_TREE);
}

tree
twin_writer::variable_for (tree original)
{
  bool is_known;
  tree &copy = m_variables.get_or_insert (original, &is_known);
  if (!is_known)
    {
      copy = create_tmp_reg (TYPE_MAIN_VARIANT (TREE_TYPE (original)));
      DECL_NAME (copy) = DECL_P (original) ? DECL_NAME (original) : NULL_TREE;
      suppress_warning (copy);
      m_saved.safe_push (copy);
    }
  return copy;
}

/* Whether PARAMETER, number INDEX, is the same at every depth.  */
bool
twin_writer::is_passed_on (tree parameter, unsigned index) const
{
  for (gimple *statement : statements_of (m_original))
    if (gimple_get_lhs (statement) == parameter
        || (is_self_call (statement, m_original->decl)
            && gimple_call_arg (statement, index) != parameter))
      return false;
  return true;
}

void
twin_writer::find_variables ()
{
  tree own = DECL_ARGUMENTS (cfun->decl);
  for (tree parameter = DECL_ARGUMENTS (m_original->decl); parameter;
       parameter = DECL_CHAIN (parameter), own = DECL_CHAIN (own))
    {
      m_entry.store (variable_for (parameter), own);
      if (is_passed_on (parameter, m_parameters.length ()))
        m_saved.pop ();
      m_parameters.safe_push (variable_for (parameter));
    }
  basic_block block;
  FOR_EACH_BB_FN (block, m_original)
    {
      m_blocks.put (block, m_latch.spawn (m_latch.block->count).block);
      for (gimple *statement : statements_of (block))
        {
          translate (gimple_get_lhs (statement));
          for (class loop *cycle = block->loop_father;
               is_self_call (statement, m_original->decl)
               && loop_outer (cycle);
               cycle = loop_outer (cycle))
            m_calling_loops.add (cycle);
        }
    }
}

/* End the iteration in CODE, so that the next one begins at TARGET.  */
void
twin_writer::go_to (const emitter &code, basic_block target)
{
  const size_t place = std::find (m_targets.begin (), m_targets.end (), target)
                       - m_targets.begin ();
  if (place == m_targets.length ())
    m_targets.safe_push (target);
  code.store (m_place, size_int (place));
  code.jump (m_latch.block);
}

/* A loop that is resumed in its middle must go round through the big one.  */
basic_block
twin_writer::target_of (edge original)
{
  basic_block target = *m_blocks.get (original->dest);
  class loop *cycle = original->dest->loop_father;
  if (original->dest != cycle->header || !m_calling_loops.contains (cycle)
      || !flow_bb_inside_loop_p (cycle, original->src))
    return target;
  const emitter turn = m_latch.spawn (target->count);
  go_to (turn, target);
  return turn.block;
}

void
twin_writer::copy_call (gcall *call, emitter &code)
{
  const emitter resume = code.spawn (code.block->count);
  for (tree variable : m_saved)
    {
      tree stack = make_stack (TREE_TYPE (variable));
      code.store (top_of (stack), variable);
      resume.add (gimple_build_assign (variable, top_of (stack)));
    }
  if (gimple_call_lhs (call))
    resume.store (translate (gimple_call_lhs (call)), m_result);
  code.store (top_of (m_places), size_int (m_targets.length ()));
  m_targets.safe_push (resume.block);

  auto_vec<tree> arguments;
  for (unsigned index = 0; index < m_parameters.length (); index++)
    {
      arguments.safe_push (create_tmp_reg (TREE_TYPE (m_parameters[index])));
      code.store (arguments[index], translate (gimple_call_arg (call, index)));
    }
  for (unsigned index = 0; index < m_parameters.length (); index++)
    code.store (m_parameters[index], arguments[index]);
  code.store (m_depth, build2 (PLUS_EXPR, integer_type_node, m_depth,
                               integer_one_node));
  go_to (code, m_targets[0]);
  code = resume;
}

void
twin_writer::pop (const emitter &code) const
{
  code.store (m_depth, build2 (MINUS_EXPR, integer_type_node, m_depth,
                               integer_one_node));
  code.add (gimple_build_assign (m_place, top_of (m_places)));
}

void
twin_writer::copy_block (basic_block block)
{
  emitter code = m_entry;
  code.block = *m_blocks.get (block);
  for (gimple *statement : statements_of (block))
    if (is_self_call (statement, m_original->decl))
      copy_call (as_a<gcall *> (statement), code);
    else if (greturn *end = dyn_cast<greturn *> (statement))
      {
        if (m_result && gimple_return_retval (end))
          code.store (m_result, translate (gimple_return_retval (end)));
        pop (code);
        code.jump (m_latch.block);
        return;
      }
    else
      {
        gimple *copy = translate (statement);
        gimple_set_block (copy, DECL_INITIAL (cfun->decl));
        code.add (copy);
      }
  for (edge out : block->succs)
    make_edge (code.block, target_of (out), out->flags);
}

void
twin_writer::call_original (const emitter &code) const
{
  gcall *call = gimple_build_call_vec (m_original->decl, m_parameters);
  if (m_result)
    gimple_call_set_lhs (call, m_result);
  code.add (call);
}

void
twin_writer::dispatch (const emitter &header) const
{
  emitter code = header;
  for (unsigned place = 0; place + 1 < m_targets.length (); place++)
    code.split_if (compare (EQ_EXPR, m_place,
                            build_int_cst (integer_type_node, place)),
                   profile_probability::uninitialized ())
        .jump (m_targets[place]);
  code.jump (m_targets[m_targets.length () - 1]);
}

/* The frames of calls are at depths from 1 up, so the walk is over at 0.  */
void
twin_writer::run (tree switch_on)
{
  const profile_probability unknown = profile_probability::uninitialized ();
  find_variables ();
  tree limit = create_tmp_reg (integer_type_node, "limit");
  m_entry.store (limit, switch_on);
  const emitter plain = m_entry.split_if (
      compare (EQ_EXPR, limit, integer_zero_node), unknown);
  /* Small trees come this way, so GCC should inline as it did for the caller.
   */
  plain.add (gimple_build_predict (PRED_HOT_LABEL, TAKEN));
  call_original (plain);
  plain.finish (m_result);

  const emitter outer = m_entry.spawn (m_entry.block->count);
  const emitter header = outer.spawn (outer.block->count);
  m_entry.store (m_depth, integer_zero_node);
  m_entry.store (top_of (m_places), integer_zero_node);
  m_entry.store (m_depth, integer_one_node);
  m_entry.store (m_place, integer_zero_node);
  m_entry.jump (outer.block);
  outer.jump (header.block);
  /* The first block may head a loop, but only a call leads to place 0.  */
  const emitter start = header.spawn (header.block->count);
  start.jump (
      *m_blocks.get (single_succ (ENTRY_BLOCK_PTR_FOR_FN (m_original))));
  m_targets.safe_push (start.block);
  basic_block block;
  FOR_EACH_BB_FN (block, m_original)
    copy_block (block);
  dispatch (header);

  emitter latch = m_latch;
  latch.split_if (compare (EQ_EXPR, m_depth, integer_zero_node), unknown)
      .finish (m_result);
  const emitter deep
      = latch.split_if (build2 (BIT_AND_EXPR, boolean_type_node,
                                compare (EQ_EXPR, m_place, integer_zero_node),
                                compare (GE_EXPR, m_depth, limit)),
                        unknown);
  latch.jump (header.block);
  call_original (deep);
  pop (deep);
  deep.jump (outer.block);
}

}

tree
make_twin (tree switch_on)
{
  function *original = cfun;
  twin_writer (original, begin_twin_function ()).run (switch_on);
  return end_twin_function ();
}

}
