#pragma once

#include "kernels/view.h"

namespace foothill::kernels {

// A row of INT32 or INT64 indices into one axis of a table.
struct IndexRun {
  Tile indices;
  int64_t count;
  int64_t extent;
  int64_t stride;
  bool counts_from_end;
};

// Adds each index's offset in the table to its base. Gives false if an index is out of range; no offset may be used
// then.
bool ToOffsets(const IndexRun& run, const int64_t* bases, int64_t* offsets);

}  // namespace foothill::kernels
