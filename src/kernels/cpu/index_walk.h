#pragma once

#include <span>

#include "base/function_ref.h"
#include "kernels/gather.h"
#include "kernels/nest.h"

namespace foothill::kernels {

// Rows of picks, each with the row of the table that goes with it. The rows may be one element long.
struct IndexedRows {
  Tile picks;
  Tile table;  // its rows start at `offsets`, which count elements
  const int64_t* offsets;
  int64_t rows;
  int64_t cols;

  Tile TableRow(int64_t row) const { return table.Shifted(offsets[row]); }
};

// The driver of gathers and scatters. It owns strides, threads and the checking of indices: an index out of range
// throws a Fault before `body` sees it. With `in_order`, the picks that go with one element of the table reach `body`
// on one thread and in row-major order.
void ForEachIndexedRows(const IndexParams& params, const View& table, const View& picks, std::span<const View> indices,
                        bool in_order, FunctionRef<void(const IndexedRows&)> body);

}  // namespace foothill::kernels
