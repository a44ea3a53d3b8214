#pragma once

#include <span>

#include "aclnn/opdev/op_executor.h"
#include "kernels/gather.h"

namespace l0op {

// A choice of a table's elements by index tensors, which are INT32 or INT64. The caller has checked the shapes. An
// index out of range is a fault of the launch.
class Picks {
 public:
  // Whole slices: the index's axes take the place of `axis`.
  static Picks Slices(const aclTensor* table, int axis, const aclTensor* index, aclOpExecutor* executor);
  // One element for each of the index's, which has the table's rank and replaces only the position along `axis`.
  static Picks Elements(const aclTensor* table, int axis, const aclTensor* index, aclOpExecutor* executor);
  // NumPy's advanced indexing, with indices that broadcast to `index_shape`. A null index keeps its axis whole.
  static Picks Advanced(const aclTensor* table, std::span<const aclTensor* const> indices, const op::Shape& index_shape,
                        aclOpExecutor* executor);

  // Lets negative indices count from the end.
  Picks& AllowNegative();
  const op::Shape& shape() const { return shape_; }
  // How many axes of shape() follow those of the indices.
  int trailing_axes() const { return static_cast<int>(shape_.GetDimNum()) - params_.index_end; }

  const aclTensor* Gather() const;
  // Joins `values`, which broadcast to shape(), to the chosen elements of `target`, which has the table's shape.
  void Scatter(foothill::kernels::Opcode join, const aclTensor* values, const aclTensor* target) const;

 private:
  Picks(const aclTensor* table, aclOpExecutor* executor);
  void AddIndex(int axis, const aclTensor* index);
  void Keep(int axis);
  void Record(const foothill::kernels::Kernel& kernel, foothill::kernels::Opcode join, const aclTensor* input,
              const aclTensor* output) const;

  aclOpExecutor* executor_;
  const aclTensor* table_;
  foothill::SmallVector<const aclTensor*, foothill::kernels::kMaxRank> indices_;
  foothill::kernels::IndexParams params_ = {};
  op::Shape shape_;
};

// Packs the values where `mask`, which has their shape, is not zero into the front of `out`; without values, their
// coordinates as [count, rank] or, `by_axis`, as [rank, count]. Phase two gives `out` its true shape.
void Compact(const aclTensor* mask, const aclTensor* values, bool by_axis, const aclTensor* out,
             aclOpExecutor* executor);
// The coordinates, as [rank, count], of a mask's true elements. It is a fault if there are more or fewer.
const aclTensor* CoordinatesOf(const aclTensor* mask, int64_t count, aclOpExecutor* executor);
// One mask over the axes of all these in turn, which selects what they select together.
const aclTensor* PairedMasks(std::span<const aclTensor* const> masks, aclOpExecutor* executor);

}  // namespace l0op
