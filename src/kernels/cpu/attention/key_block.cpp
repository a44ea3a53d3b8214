#include "kernels/cpu/attention/key_block.h"
#include "kernels/cpu/scratch.h"

#include <algorithm>

#include "base/integers.h"
#include "kernels/cpu/matmul/dot.h"
#include "kernels/cpu/matmul/micro_kernels.h"
#include "kernels/cpu/matmul/pack.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kFewQueries = 12;

}  // namespace

int64_t KeyBlock::BufferFloats(int64_t size, int64_t queries) {
  return queries <= kFewQueries ? 0 : Strip::kMostKeys * RoundUp(size, Packer::kMostCols);
}

KeyBlock::KeyBlock(Use use, int64_t size, int64_t queries, float* buffer)
    : use_(use), size_(size), buffer_(BufferFloats(size, queries) != 0 ? buffer : nullptr) {}

void KeyBlock::MoveTo(const Tile& keys, int64_t count, const Tile& next) {
  keys_ = keys;
  next_ = next;
  count_ = count;
  is_packed_ = false;
}

bool KeyBlock::HasVectors() const { return keys_.col_stride == 1 && kVectorFloats.Has(keys_.dtype); }

void KeyBlock::Pack() {
  is_packed_ = true;
  const MicroKernels& kernels = GetMicroKernels();
  const bool transposes = use_ == Use::kDots;
  const Tile matrix = transposes ? keys_.Transposed() : keys_;
  const Panels panels = {buffer_, kernels.panel_cols, transposes ? size_ : count_};
  const int64_t cols = transposes ? count_ : size_;
  if (matrix.col_stride == 1 && kVectorFloats.Has(matrix.dtype)) return PackRows(matrix, panels.depth, cols, panels);
  const Converter widen(matrix.dtype, DT_FLOAT);
  for (int64_t panel = 0, col = 0; col < cols; ++panel, col += panels.width) {
    const int64_t width = std::min(panels.width, cols - col);
    // Stale subnormals in the unused lanes would slow the arithmetic.
    if (width % kernels.lanes != 0) ClearFloats(panels[panel].data, panels.depth * panels.width);
    Transfer(widen, matrix.At(0, col), panels[panel].AsTile(), panels.depth, width);
  }
}

void KeyBlock::Dot(FloatRows a, const Strip& strip, FloatRows scores) {
  const Span keys = strip.keys;
  if (buffer_ == nullptr && HasVectors()) {
    return DotColumns(a, strip.rows, keys_.At(keys.begin, 0).Transposed(), size_, keys.size(), scores.At(0, keys.begin),
                      next_.At(keys.begin, 0).Transposed());
  }
  if (buffer_ == nullptr) {
    return MultiplyTiles(strip.rows, keys.size(), size_, a.AsTile(), keys_.At(keys.begin, 0).Transposed(),
                         scores.At(0, keys.begin));
  }
  if (!is_packed_) Pack();
  const Panels panels = {buffer_, GetMicroKernels().panel_cols, size_};
  for (int64_t panel = keys.begin / panels.width, col = panel * panels.width; col < keys.end;
       ++panel, col += panels.width) {
    MultiplyByPanel({a, panels[panel].data, panels.width, scores.At(0, col), size_}, strip.rows,
                    std::min(panels.width, keys.end - col));
  }
}

void KeyBlock::AddWeighted(FloatRows weights, const Strip& strip, FloatRows sums) {
  const Span keys = strip.keys;
  const Panels panels = {buffer_, GetMicroKernels().panel_cols, count_};
  if (buffer_ != nullptr && !is_packed_) Pack();
  for (int64_t panel = 0, col = 0; col < size_; ++panel, col += panels.width) {
    const int64_t cols = std::min(panels.width, size_ - col);
    const Tile stored = keys_.At(keys.begin, col);
    MicroJob job = {.a = weights.At(0, keys.begin), .sums = sums.At(0, col), .depth = keys.size(), .adds = true};
    if (buffer_ != nullptr) {
      job.b = panels[panel][keys.begin];
      job.b_stride = panels.width;
      MultiplyByPanel(job, strip.rows, cols);
    } else if (HasVectors() && cols == panels.width) {
      job.b = stored.data;
      job.b_stride = stored.row_stride;
      job.ahead = reinterpret_cast<uintptr_t>(next_.At(keys.begin, col).data);
      job.ahead_step = next_.row_stride * SizeOf(next_.dtype);
      MultiplyByPanel(job, strip.rows, cols, stored.dtype);
    } else {
      MultiplyTiles(strip.rows, cols, keys.size(), job.a.AsTile(), stored, job.sums, true);
    }
  }
}

}  // namespace foothill::kernels
