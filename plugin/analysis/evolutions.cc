/* Invariant and affine expressions.  GCC is asked first.  It gives up at a
   load in the loop, so what it cannot answer is split into terms that it can,
   or that are among our invariants.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/evolutions.h"
#include "plugin/analysis/touch.h"

namespace dswp
{
namespace
{

/* The most definitions that are looked through for one expression, and the
   most terms of a sum.  */
constexpr int most_expansions = 16;
constexpr int most_terms = 32;

bool
fits_word (tree type)
{
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
         && TYPE_PRECISION (type) <= TYPE_PRECISION (sizetype);
}

/* Whether a conversion changes none of the low BITS of a word made from its
   result.  */
bool
keeps_value (tree to, tree from, unsigned bits)
{
  return fits_word (from)
         && (TYPE_PRECISION (to) >= bits
             || (TYPE_PRECISION (to) > TYPE_PRECISION (from)
                 && (TYPE_UNSIGNED (from) || !TYPE_UNSIGNED (to))));
}

/* What NAME is computed from, if that may be done anywhere; or null.  */
tree
expansion_of (tree name)
{
  gimple *definition = SSA_NAME_DEF_STMT (name);
  if (is_gimple_assign (definition) && !gimple_vuse (definition)
      && !gimple_could_trap_p (definition) && !FLOAT_TYPE_P (TREE_TYPE (name)))
    return gimple_assign_rhs_to_tree (definition);
  return is_a<gphi *> (definition) && gimple_phi_num_args (definition) == 1
             ? gimple_phi_arg_def (definition, 0)
             : NULL_TREE;
}

/* Add TERM times SCALE to SUM.  */
bool
accumulate (tree *sum, tree term, tree scale)
{
  *sum = plus (*sum, times (as_word (term), scale));
  return true;
}

std::optional<affine_iv>
affine_by_gcc (class loop *loop, tree expression)
{
  affine_iv found;
  if (fits_word (TREE_TYPE (expression))
      && simple_iv (loop, loop, expression, &found, true)
      && is_safe_early (found.base) && is_safe_early (found.step))
    return found;
  return {};
}

/* Whether a narrow unsigned variable that goes as COUNTER does is kept from
   wrapping by the exit COUNT of LOOP, which tests it or its successor.  */
bool
is_bounded_by (class loop *loop, const affine_iv &counter,
               const trip_count &count)
{
  tree type = TREE_TYPE (counter.base);
  if (!count.stays_below || !integer_onep (counter.step)
      || !types_compatible_p (type, TREE_TYPE (count.start)))
    return false;
  tree first = counter.base, test = count.start;
  if (are_same (first, test))
    return true;
  tree has_room
      = fold_build2 (LT_EXPR, boolean_type_node, first, TYPE_MAX_VALUE (type));
  return are_same (fold_build2 (PLUS_EXPR, type, first, counter.step), test)
         && integer_onep (simplify_using_initial_conditions (loop, has_room));
}

}

bool
is_safe_early (tree expression)
{
  return !contains_abnormal_ssa_name_p (expression)
         && !generic_expr_could_trap_p (expression);
}

bool
evolutions::varies_in (const class loop *loop, tree value) const
{
  return is_inside (loop, definition_of (value))
         && !invariants.contains (value);
}

bool
evolutions::hoist_operands (class loop *loop, tree *expression) const
{
  const bool is_root = !loop_outer (loop);
  int budget = most_expansions;
  const std::function<tree (tree)> replace = [&] (tree part)
    {
      if (TREE_CODE (part) != SSA_NAME)
        return is_root && auto_var_in_fn_p (part, cfun->decl) ? error_mark_node
                                                              : NULL_TREE;
      if (!varies_in (loop, part))
        return is_root
                       && !(SSA_NAME_VAR (part)
                            && TREE_CODE (SSA_NAME_VAR (part)) == PARM_DECL)
                   ? error_mark_node
                   : part;
      tree expanded
          = budget-- > 0 ? rewrite (expansion_of (part), replace) : NULL_TREE;
      return expanded ? expanded : error_mark_node;
    };
  tree hoisted = rewrite (*expression, replace);
  *expression = hoisted ? hoisted : *expression;
  return hoisted;
}

bool
evolutions::hoist (class loop *loop, tree *expression) const
{
  tree copy = *expression;
  if (!hoist_operands (loop, &copy) || !is_safe_early (copy))
    return false;
  *expression = copy;
  return true;
}

namespace
{

struct splitter
{
  bool split (tree term, tree scale);

  const evolutions &known;
  class loop *const loop;
  const unsigned bits;
  const evolutions::term_taker &take;
  int budget = most_terms;
};

/* Arithmetic in a narrower type is that of words only where it cannot
   overflow.  */
bool
splitter::split (tree term, tree scale)
{
  tree type = TREE_TYPE (term);
  if (budget-- <= 0 || !fits_word (type))
    return false;
  if (take (term, scale))
    return true;
  if (gassign *definition = definition_of<gassign> (term))
    return split (gimple_assign_rhs_to_tree (definition), scale);
  if (!EXPR_P (term))
    return false;

  tree first = TREE_OPERAND (term, 0);
  if (CONVERT_EXPR_P (term))
    return keeps_value (type, TREE_TYPE (first), bits) && split (first, scale);
  if (TYPE_PRECISION (type) < bits && !TYPE_OVERFLOW_UNDEFINED (type))
    return false;
  switch (footprint object; TREE_CODE (term))
    {
    case ADDR_EXPR:
      return handled_component_p (first) && locate (first, &object)
             && split (object.base, scale);
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
      return split (first, scale) && split (TREE_OPERAND (term, 1), scale);
    case MINUS_EXPR:
      return split (first, scale)
             && split (TREE_OPERAND (term, 1), minus (size_zero_node, scale));
    case MULT_EXPR:
      for (const int side : { 1, 0 })
        if (tree factor = TREE_OPERAND (term, side);
            known.hoist (loop, &factor))
          return split (TREE_OPERAND (term, !side),
                        times (scale, as_word (factor)));
      return false;
    default:
      return false;
    }
}

}

bool
evolutions::split_sum (class loop *loop, tree expression, unsigned bits,
                       const term_taker &take) const
{
  return splitter{ *this, loop, bits, take }.split (expression, size_one_node);
}

/* How the low BITS of TERM grow once it is made a word, if it needs no
   splitting.  */
std::optional<affine_iv>
evolutions::affine_term (class loop *loop, tree term, unsigned bits) const
{
  const bool is_narrow = TYPE_PRECISION (TREE_TYPE (term)) < bits;
  if (tree fixed = term; hoist (loop, &fixed))
    return affine_iv{ fixed, size_zero_node, true };
  if (const auto known
      = affine_by_gcc (loop, is_narrow ? as_word (term) : term))
    return known;
  if (is_narrow && TYPE_UNSIGNED (TREE_TYPE (term)))
    {
      const auto narrow = affine_by_gcc (loop, term);
      return narrow && is_bounded_by (loop, *narrow, count_trips (loop))
                 ? narrow
                 : std::nullopt;
    }

  gphi *phi = definition_of<gphi> (term);
  tree step = size_zero_node;
  int own = 0;
  const auto take = [&] (tree part, tree scale)
    {
      return part == term
                 ? integer_onep (scale) && ++own
                 : hoist (loop, &part) && accumulate (&step, part, scale);
    };
  if (phi && gimple_bb (phi) == loop->header
      && split_sum (loop, latch_value (phi), bits, take) && own == 1
      && is_safe_early (entry_value (phi)))
    return affine_iv{ entry_value (phi), step, true };
  return {};
}

std::optional<affine_iv>
evolutions::affine (class loop *loop, tree expression) const
{
  if (!loop_outer (loop))
    return hoist (loop, &expression)
               ? std::optional (affine_iv{ expression, size_zero_node, true })
               : std::nullopt;
  if (const auto known = affine_by_gcc (loop, expression);
      known || invariants.empty ())
    return known;

  tree type = TREE_TYPE (expression), base = size_zero_node,
       step = size_zero_node;
  const auto take = [&] (tree term, tree scale)
    {
      const auto part = affine_term (loop, term, TYPE_PRECISION (type));
      return part && accumulate (&base, part->base, scale)
             && accumulate (&step, part->step, scale);
    };
  if (!fits_word (type)
      || !split_sum (loop, expression, TYPE_PRECISION (type), take))
    return {};
  return affine_iv{
    fold_convert (type, base),
    fold_convert (POINTER_TYPE_P (type) ? sizetype : type, step), false
  };
}

}
