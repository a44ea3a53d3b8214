#pragma once

#include <initializer_list>
#include <string_view>

#include "level0/attention.h"
#include "level2/call.h"

// What the attention operators check alike.
namespace foothill::level2 {

std::string_view RequireLayout(const char* layout, std::initializer_list<std::string_view> accepted);

// A view as [B, N, S, D] of a tensor whose axes `layout` spells. H stands for N and D together.
const aclTensor* RequireHeads(const Call& call, const aclTensor* tensor, std::string_view layout, int64_t heads);
// The same, for a tensor that must come out as `shape`.
const aclTensor* RequireHeadsOf(const Call& call, const aclTensor* tensor, std::string_view layout,
                                const op::Shape& shape);

// Views of query, key and value, which must agree with each other.
l0op::AttentionInputs RequireAttentionInputs(const Call& call, const aclTensor* query, const aclTensor* key,
                                             const aclTensor* value, std::string_view layout, int64_t heads,
                                             int64_t key_heads);

// A view of the part of a mask or bias that covers `scores`, [B, N, Q, K]. Its rows and columns may be padded.
// `axes` spells which of those axes it has.
const aclTensor* RequireScoreTable(const Call& call, const aclTensor* table, std::string_view axes,
                                   const op::Shape& scores);

struct Sparsity {
  int64_t mode;
  int64_t pre_tokens;
  int64_t next_tokens;
};

// Sets the band that a sparse mode stands for. Returns whether the mask has to be read as well.
bool RequireSparsity(const Call& call, const Sparsity& sparsity, const aclTensor* mask,
                     kernels::AttentionParams& params);

// Each of these arguments belongs to `feature`, and must be null.
void RefuseFeature(const Call& call, const char* feature, std::initializer_list<const void*> arguments);

}  // namespace foothill::level2
