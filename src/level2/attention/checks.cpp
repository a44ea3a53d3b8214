#include "level2/attention/checks.h"

#include <fmt/format.h>

#include <algorithm>

#include "level2/operator.h"
#include "opdev/handles.h"

namespace foothill::level2 {
namespace {

using opdev::Operand;

enum SparseMode : uint8_t { kBandedMask, kWholeMask, kLeftUpCausal, kRightDownCausal, kBand };

constexpr int64_t kCompressedMaskSide = 2048;

}  // namespace

std::string_view RequireLayout(const char* layout, std::initializer_list<std::string_view> accepted) {
  const auto* found = std::ranges::find(accepted, layout);
  if (found == accepted.end())
    Refuse("inputLayout is \"{:.20}\", but must be one of {}", layout, fmt::join(accepted, ", "));
  return *found;
}

const aclTensor* RequireHeads(const Call& call, const aclTensor* tensor, std::string_view layout, int64_t heads) {
  if (RankOf(tensor) != std::ssize(layout))
    Refuse("{} must have rank {} in the layout {}", call.Describe(tensor), layout.size(), layout);
  opdev::Plan& plan = opdev::PlanOf(call);
  const Operand given = plan.OperandOf(tensor);
  Operand view = given;
  view.rank = 4;
  for (int axis = 0; axis < given.rank; ++axis) {
    const bool is_joined = layout[axis] == 'H';
    const size_t place = std::string_view("BNSD").find(is_joined ? 'D' : layout[axis]);
    view.shape[place] = given.shape[axis];
    view.strides[place] = given.strides[axis];
    if (!is_joined) continue;
    if (given.shape[axis] % heads != 0) Refuse("{} does not divide into {} heads", call.Describe(tensor), heads);
    view.shape[1] = heads;
    view.shape[3] /= heads;
    view.strides[1] = view.shape[3] * view.strides[3];
  }
  if (view.shape[1] != heads)
    Refuse("{} has {} heads in the layout {}, but must have {}", call.Describe(tensor), view.shape[1], layout, heads);
  return plan.NewView(view);
}

const aclTensor* RequireHeadsOf(const Call& call, const aclTensor* tensor, std::string_view layout,
                                const op::Shape& shape) {
  op::Shape spelled;
  for (const char axis : layout)
    spelled.AppendDim(axis == 'H' ? shape[1] * shape[3] : shape[std::string_view("BNSD").find(axis)]);
  if (tensor->GetViewShape() != spelled)
    Refuse("{} is {}, but must be {}", call.NameOf(tensor), tensor->GetViewShape(), spelled);
  return RequireHeads(call, tensor, layout, shape[1]);
}

l0op::AttentionInputs RequireAttentionInputs(const Call& call, const aclTensor* query, const aclTensor* key,
                                             const aclTensor* value, std::string_view layout, int64_t heads,
                                             int64_t key_heads) {
  if (heads < 1 || key_heads < 1 || heads % key_heads != 0)
    Refuse("there are {} query heads, which must be a positive multiple of the {} key heads", heads, key_heads);
  const l0op::AttentionInputs inputs = {RequireHeads(call, query, layout, heads),
                                        RequireHeads(call, key, layout, key_heads),
                                        RequireHeads(call, value, layout, key_heads)};
  const op::Shape& queries = inputs.query->GetViewShape();
  const op::Shape& keys = inputs.key->GetViewShape();
  const op::Shape& values = inputs.value->GetViewShape();
  if (queries[3] == 0 || values[3] == 0)
    Refuse("the heads of {} have no elements", call.Describe(queries[3] == 0 ? query : value));
  if (keys[3] != queries[3]) {
    Refuse("the heads of {} have {} elements, but those of {} have {}", call.Describe(key), keys[3],
           call.Describe(query), queries[3]);
  }
  if (values[0] != keys[0] || values[2] != keys[2])
    Refuse("{} and {} may differ only in the size of a head", call.Describe(key), call.Describe(value));
  return inputs;
}

const aclTensor* RequireScoreTable(const Call& call, const aclTensor* table, std::string_view axes,
                                   const op::Shape& scores) {
  opdev::Plan& plan = opdev::PlanOf(call);
  const Operand given = plan.OperandOf(table);
  Operand view = given;
  view.rank = 0;
  for (int place = 0; place < 4; ++place) {
    const size_t axis = axes.find("BNQK"[place]);
    const int64_t extent = axis == std::string_view::npos ? 1 : given.shape[axis];
    const bool repeats = extent == 1 && place < 3;
    if (!repeats && (extent < scores[place] || (extent > scores[place] && place < 2))) {
      Refuse("{} does not cover the scores {}\nIts axes are taken as [{}], of scores [B, N, Q, K].",
             call.Describe(table), scores, fmt::join(axes, ", "));
    }
    view.Append(scores[place], repeats ? 0 : given.strides[axis]);
  }
  return plan.NewView(view);
}

bool RequireSparsity(const Call& call, const Sparsity& sparsity, const aclTensor* mask,
                     kernels::AttentionParams& params) {
  if (sparsity.mode < kBandedMask || sparsity.mode > kBand) {
    Refuse("sparseMode is {}, but Foothill implements only 0 to 4\nPass 1 and the whole mask for any other pattern.",
           sparsity.mode);
  }
  if (mask == nullptr) return false;
  call.RequireTypes(Everywhere({DT_BOOL, DT_INT8, DT_UINT8}), {mask});
  call.RequireRank(mask, 2, 4);
  constexpr int64_t kUnlimited = kernels::AttentionParams::kUnlimited;
  if (sparsity.mode == kBandedMask || sparsity.mode == kBand) {
    params.before = std::clamp(sparsity.pre_tokens, -kUnlimited, kUnlimited);
    params.after = std::clamp(sparsity.next_tokens, -kUnlimited, kUnlimited);
    if (params.before + params.after < 0)
      Refuse("preTokens is {} and nextTokens is {}, which leave no key between them", params.before, params.after);
  }
  if (sparsity.mode <= kWholeMask) return true;

  const std::span<const int64_t> shape = mask->GetViewShape();
  if (mask->Numel() != kCompressedMaskSide * kCompressedMaskSide || shape.back() != kCompressedMaskSide ||
      shape[shape.size() - 2] != kCompressedMaskSide) {
    Refuse("{} must be the triangle of [{}, {}] when sparseMode is {}", call.Describe(mask), kCompressedMaskSide,
           kCompressedMaskSide, sparsity.mode);
  }
  if (sparsity.mode != kBand) params.after = 0;
  params.aligns_ends = sparsity.mode != kLeftUpCausal;
  return false;
}

void RefuseFeature(const Call& call, const char* feature, std::initializer_list<const void*> arguments) {
  for (const void* argument : arguments) {
    if (argument != nullptr) Refuse("{} is given, but Foothill does not implement {}", call.NameOf(argument), feature);
  }
}

}  // namespace foothill::level2
