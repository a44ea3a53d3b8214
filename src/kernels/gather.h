#pragma once

#include "kernels/kernel.h"
#include "kernels/label.h"
#include "kernels/opcodes.h"

namespace foothill::kernels {

// Which element of a table goes with each element of a second tensor, the picks. Along each axis of the table, the
// position is either that along one axis of the picks, or the value of an index tensor.
struct IndexParams {
  static constexpr int8_t kIndexed = -1;

  struct Index {
    int axis;  // of the table
    Label name;
  };

  int8_t follows[kMaxRank];  // for each axis of the table: an axis of the picks, or kIndexed
  Index indices[kMaxRank];
  // The index tensors, which are INT32 or INT64, broadcast over the picks' axes that end here.
  int index_end;
  bool counts_from_end;  // a negative index is valid
  Label table_name;
  // How a scatter joins a pick to the table: kAdd, kMul, or kCast to replace.
  Opcode join = Opcode::kCast;
};

// Inputs: the table, then the indices. Output: the picks.
extern const Kernel kGather;
// Inputs: the picks, then the indices. Updates the table, in the row-major order of the picks.
extern const Kernel kScatter;

}  // namespace foothill::kernels
