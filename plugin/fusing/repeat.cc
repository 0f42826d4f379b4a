/* Repeating the parent's outcomes in a stage, and the passes that see to it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/fusing/repeat.h"

#include "plugin/codegen/function.h"
#include "plugin/fusing/sums.h"
#include "plugin/support/pass.h"

namespace dswp
{
namespace
{

/* The values of a loop's switch.  Neither is 0, which would put it in another
   section than the one that its parent has been compiled for.  */
constexpr int switch_on = 1, switch_off = 2;

/* While a parent or a stage is compiled: who watches it, and for a parent
   where the result goes.  */
std::optional<sum_observer> watcher;
std::shared_ptr<observation> parent_outcomes;

/* By the DECL_UID of a stage.  */
std::map<unsigned, fusing_check *> stage_checks;

tree
make_switch ()
{
  tree variable = keep_alive (make_static ("dswp_exact", integer_type_node));
  DECL_INITIAL (variable) = build_int_cst (integer_type_node, switch_on);
  varpool_node::get_create (variable);
  return variable;
}

fusing_check *
current_check ()
{
  const auto found = stage_checks.find (DECL_UID (cfun->decl));
  return found == stage_checks.end () ? nullptr : found->second;
}

/* A loop that has any may be vectorized under a test for aliasing, and a stage
   knows other things about that.  */
bool
has_stores (const loop_body &body, class loop *cycle)
{
  return std::ranges::any_of (
      body.statements, [=] (gimple *each)
        { return gimple_vdef (each) && is_inside (cycle, each); });
}

/* Put "RESULT = CODE (OPERAND)" before AT, and return RESULT.  */
tree
insert_unary (gimple_stmt_iterator *at, tree_code code, tree operand)
{
  tree result = make_ssa_name (TREE_TYPE (operand));
  gsi_insert_before (at, gimple_build_assign (result, code, operand),
                     GSI_SAME_STMT);
  return result;
}

/* Replace SUM by a multiply-add with PRODUCT, if that is here.  */
bool
fuse (gimple *sum, tag product)
{
  const arithmetic step (sum);
  const int side = tag_of (product_behind (step.operands[0])) != product;
  gimple *multiplication = product_behind (step.operands[side]);
  if (tag_of (multiplication) != product
      || !can_fuse (TREE_TYPE (step.operands[0])))
    return false;

  gimple_stmt_iterator at = gsi_for_stmt (sum);
  tree factor = gimple_assign_rhs1 (multiplication);
  tree addend = step.operands[!side];
  if ((step.operands[side] != gimple_assign_lhs (multiplication))
      != (step.code == MINUS_EXPR && side))
    factor = insert_unary (&at, NEGATE_EXPR, factor);
  if (step.code == MINUS_EXPR && !side)
    addend = insert_unary (&at, NEGATE_EXPR, addend);
  gcall *fused = gimple_build_call_internal (
      IFN_FMA, 3, factor, gimple_assign_rhs2 (multiplication), addend);
  gimple_call_set_lhs (fused, gimple_assign_lhs (sum));
  gimple_call_set_nothrow (fused, true);
  gsi_replace (&at, fused, true);
  add_tag (fused);
  return true;
}

/* Keep GCC from fusing anything into SUM.  */
void
shield (gimple *sum)
{
  gimple_stmt_iterator at = gsi_for_stmt (sum);
  for (const int index : { 1, 2 })
    if (product_behind (gimple_op (sum, index)))
      gimple_set_op (sum, index,
                     insert_unary (&at, PAREN_EXPR, gimple_op (sum, index)));
  update_stmt (sum);
}

unsigned
begin_stage ()
{
  if (fusing_check *check = current_check ())
    check->repeat ();
  return 0;
}

/* Called before each pass.  The one after a vectorizer may be a part of it. */
void
follow_vectorizers (void *pass, void *)
{
  static std::string_view last;
  if (watcher && (last == "vect" || last == "slp"))
    watcher->see_vectors ();
  last = static_cast<opt_pass *> (pass)->name;
}

unsigned
see_sums ()
{
  if (watcher)
    watcher->see_sums ();
  return 0;
}

unsigned
end_function ()
{
  const observation seen = watcher ? watcher->conclude () : observation{};
  watcher.reset ();
  if (parent_outcomes)
    *std::exchange (parent_outcomes, nullptr) = seen;
  else if (fusing_check *check = current_check ())
    check->verify (seen);
  return 0;
}

}

fusing_check *
fusing_check::begin (const loop_body &body,
                     const std::function<bool (class loop *)> &is_whole,
                     listener on_verdict)
{
  auto check = std::make_unique<fusing_check> ();
  for (basic_block block : body.blocks)
    for (gimple *sum : statements_of (block))
      if (is_fusable_sum (sum))
        {
          if (!parent_outcomes)
            {
              tag_function ();
              parent_outcomes = std::make_shared<observation> ();
              watcher.emplace ();
            }
          class loop *cycle = block->loop_father;
          check->m_sums[tag_of (sum)] = {
            LOCATION_LOCUS (gimple_location (sum)),
            body.is_inner (block) && is_whole (cycle)
                && (may_be_unrolled (cycle) || !has_stores (body, cycle)),
            may_be_folded (sum)
          };
        }
  if (check->m_sums.empty ())
    return nullptr;
  check->m_original = parent_outcomes;
  check->m_parent = keep_alive (cfun->decl);
  check->m_switch = make_switch ();
  check->m_on_verdict = std::move (on_verdict);
  return check.release ();
}

fusing_check *
fusing_check::make_variant () const
{
  fusing_check *variant = new fusing_check (*this);
  variant->m_switch = make_switch ();
  variant->m_stages_left = 0;
  variant->m_on_verdict = [] (std::optional<location_t>) {};
  return variant;
}

void
fusing_check::add_stage (tree function)
{
  stage_checks[DECL_UID (function)] = this;
  m_stages_left++;
}

tree
fusing_check::veto_test () const
{
  return build2 (NE_EXPR, boolean_type_node, m_switch,
                 build_int_cst (integer_type_node, switch_on));
}

tag
fusing_check::outcome_of (tag sum) const
{
  const tag outcome = m_original->outcome_of (sum);
  return m_original->has_strangers
                 || (outcome != tag::none && m_sums.at (sum).may_be_folded)
             ? tag::unknown
             : outcome;
}

bool
fusing_check::is_scalar (tag sum) const
{
  return std::ranges::none_of (m_original->copies_of (sum),
                               [] (const sum_copy &copy)
                                 { return VECTOR_MODE_P (copy.mode); });
}

/* Where GCC is left to repeat itself, the sums that it has packed into vectors
   must stay as they are.  */
void
fusing_check::repeat ()
{
  auto_vec<gimple *> sums;
  bool is_open = false;
  for (gimple *sum : statements_of (cfun))
    if (arithmetic (sum).is_sum () && m_sums.contains (tag_of (sum)))
      is_open |= outcome_of (tag_of (*sums.safe_push (sum))) == tag::unknown;

  m_open.clear ();
  for (gimple *sum : sums)
    {
      const tag own = tag_of (sum), outcome = outcome_of (own);
      const bool is_fixed
          = outcome != tag::unknown && (!is_open || is_scalar (own));
      if (is_fixed && outcome != tag::none && fuse (sum, outcome))
        continue;
      if (is_fixed && outcome != tag::none)
        m_veto = m_sums.at (own).place;
      else if (is_fixed && is_open)
        shield (sum);
      if (is_open)
        m_open.push_back (own);
    }

  if (is_open)
    {
      watcher.emplace ();
      /* A block's own tail would be treated otherwise than its body.  */
      for (class loop *own = current_loops->tree_root->inner; own;
           own = own->next)
        own->dont_vectorize = true;
      use_options (DECL_FUNCTION_SPECIFIC_OPTIMIZATION (m_parent));
    }
  else
    {
      gcc_options chosen = global_options;
      chosen.x_flag_fp_contract_mode = FP_CONTRACT_OFF;
      use_options (build_optimization_node (&chosen, &global_options_set));
    }
}

/* Copies that fare differently may only be those of an inner loop.  Otherwise
   the same copies might be run in other iterations.  */
bool
fusing_check::agrees (tag sum, const observation &stage) const
{
  if (stage.has_strangers || m_original->has_strangers)
    return false;
  if (outcome_of (sum) != tag::unknown)
    return stage.outcome_of (sum) == outcome_of (sum);
  const std::vector<sum_copy> copies = m_original->copies_of (sum);
  std::set<sum_copy> kinds;
  for (const sum_copy &copy : copies)
    if (copy.mode != E_VOIDmode)
      kinds.insert (copy.is_lane ? sum_copy{ tag::unknown, copy.mode, true }
                                 : copy);
  return copies == stage.copies_of (sum)
         && (m_sums.at (sum).may_vary || kinds.size () <= 1);
}

/* The switch is written out only now, when its value is settled.  */
void
fusing_check::verify (const observation &stage)
{
  for (const tag sum : m_open)
    if (!agrees (sum, stage))
      {
        m_veto = m_sums.at (sum).place;
        m_original->dump (sum, "parent");
        stage.dump (sum, "stage");
      }
  stage_checks.erase (DECL_UID (cfun->decl));
  if (--m_stages_left)
    return;
  if (m_veto)
    DECL_INITIAL (m_switch) = build_int_cst (integer_type_node, switch_off);
  publish (m_switch);
  m_on_verdict (m_veto);
  delete this;
}

void
register_fusing (const char *plugin)
{
  (new function_pass ("dswp-repeat", begin_stage))
      ->insert (plugin, PASS_POS_INSERT_BEFORE, "fix_loops");
  register_callback (plugin, PLUGIN_PASS_EXECUTION, follow_vectorizers,
                     nullptr);
  (new function_pass ("dswp-sums", see_sums))
      ->insert (plugin, PASS_POS_INSERT_BEFORE, "widening_mul");
  (new function_pass ("dswp-fused", end_function))
      ->insert (plugin, PASS_POS_INSERT_AFTER, "widening_mul");
}

}
