#pragma once

#include "level0/gather.h"
#include "level2/operator.h"

// The contracts that gathers and scatters share.
namespace foothill::level2 {

inline constexpr TypeTable kIndexedTypes = kStandard | kWideUnsigned;

// Whole slices of `self` along `dim`, by an index of at most that rank.
l0op::Picks RequireSlices(const Call& call, const aclTensor* self, int64_t dim, const aclTensor* index,
                          int most_index_rank);
// One element of `self` for each of the index's.
l0op::Picks RequireElements(const Call& call, const aclTensor* self, int64_t dim, const aclTensor* index);
// `index` has the rank of `tensor`, and is no larger along any axis but `free_axis`.
void RequireWithin(const Call& call, const aclTensor* index, const aclTensor* tensor, int free_axis = -1);

// Makes `out`, which may be `self`, a copy of `self` to which `values` are joined at the picks.
void StoreScattered(const Call& call, const aclTensor* self, const l0op::Picks& picks, kernels::Opcode join,
                    const aclTensor* values, const aclTensor* out);

// The part of `src` that has the index's shape.
const aclTensor* CornerOf(const Call& call, const aclTensor* src, const aclTensor* index);

}  // namespace foothill::level2
