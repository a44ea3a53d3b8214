#include "kernels/cpu/matmul/multiplier.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/integers.h"
#include "kernels/cpu/matmul/dot.h"
#include "kernels/cpu/scratch.h"
#include "kernels/cpu/transfer.h"

namespace foothill::kernels {
namespace {

constexpr int64_t kLineBytes = 64;
constexpr int64_t kLineFloats = kLineBytes / sizeof(float);
// Rows of a are widened, and rows of sums finished, this many at a time.
constexpr int64_t kGroupRows = 8 * MicroKernels::kRows;
constexpr int64_t kMostBlockRows = 22 * kGroupRows;
// Up to this many rows, packing b would cost more than it saves.
constexpr int64_t kFewRows = 12;
// The elements of a b that stays in the first-level cache.
constexpr int64_t kSmallMatrix = 8192;
constexpr int64_t kDirectBytesAhead = 256;

}  // namespace

Multiplier::Multiplier(const Product& product, bool adds)
    : kernels_(GetMicroKernels()),
      packer_(product.packer),
      method_(ChooseMethod(product)),
      adds_(adds),
      sums_in_out_(product.out.dtype == DT_FLOAT && (product.out.col_stride == 1 || product.n == 1)),
      k_(product.k),
      from_a_(product.a.dtype, method_ == Method::kPairs ? DT_BF16 : DT_FLOAT),
      from_b_(packer_ != nullptr ? DT_FLOAT : product.b.dtype, DT_FLOAT),
      epilogue_(product) {
  const bool whole_pairs = k_ % 2 == 0 && product.a.row_stride % 2 == 0;
  reads_a_in_place_ = from_a_.IsCopy() && product.a.col_stride == 1 && (method_ != Method::kPairs || whole_pairs);
  ChooseBlocks(product);

  const int64_t rows = std::min(product.m, most_rows_);
  const int64_t cols = RoundUp(std::min(product.n, most_cols_), Packer::kMostCols);
  const int64_t group_rows = std::min(rows, kGroupRows);
  a_floats_ = reads_a_in_place_ ? 0 : group_rows * RoundUp(Steps(depth_), kLineFloats);
  b_floats_ = method_ == Method::kDots ? 0 : Steps(depth_) * (method_ == Method::kDirect ? Packer::kMostCols : cols);
  sum_floats_ = sums_in_out_ ? 0 : (depth_ < k_ ? rows : group_rows) * cols;
}

Multiplier::Method Multiplier::ChooseMethod(const Product& product) {
  const Tile& b = product.b;
  // Totalling the lanes of a dot product pays only if it is long enough.
  const bool suits_dots = product.m <= std::min(kFewRows, 1 + product.k / 16);
  const bool pairs = product.a.dtype == DT_BF16 && b.dtype == DT_BF16 && HasPairDot();
  if (product.packer != nullptr) {
    if (suits_dots && product.packer->HasDot()) return Method::kDots;
    return pairs && product.packer->KeepsValues() && product.m > kFewRows ? Method::kPairs : Method::kPacked;
  }
  if (!kVectorFloats.Has(b.dtype)) return Method::kPacked;
  if (b.row_stride == 1 && suits_dots && (b.col_stride != 1 || product.n == 1)) return Method::kDots;
  const bool tiny = product.n <= 16 && product.m <= 16 && product.k <= 16;
  if (b.col_stride == 1 && (tiny || (product.m <= 2 && product.n > 2 * Packer::kMostCols))) return Method::kDots;
  const bool small = b.dtype == DT_FLOAT && product.k * std::max(product.n, b.row_stride) <= kSmallMatrix;
  if (b.col_stride == 1 && (product.m <= kFewRows || small)) return Method::kDirect;
  return pairs ? Method::kPairs : Method::kPacked;
}

void Multiplier::ChooseBlocks(const Product& product) {
  const int64_t panel = kernels_.panel_cols;
  const auto cut_depth = [&](int64_t most) {
    depth_ = k_ <= most ? k_ : RoundUp(CeilDiv(k_, CeilDiv(k_, most)), Packer::kRowUnit);
  };
  most_rows_ = kMostBlockRows;
  col_unit_ = method_ == Method::kDirect ? panel : kernels_.lanes;
  if (method_ == Method::kDots) {
    cut_depth(Packer::kMostDotDepth);
    most_cols_ = 2048;
    // Blocks then share no cache line of b, even at four bits to an element.
    if (product.b.col_stride == 1) col_unit_ = 2 * kLineBytes;
  } else if (product.m <= kFewRows && product.b.col_stride == 1 && product.n > 2 * panel) {
    // Each row of b is a stream from memory, and the hardware follows only a few long ones.
    cut_depth(Packer::kRowUnit);
    most_cols_ = method_ == Method::kDirect ? 2048 : 512;
  } else if (product.m <= 2 * kGroupRows && product.b.row_stride == 1 && reads_a_in_place_) {
    // Fetching b takes about as long as using it. With small blocks, all but the first arrive during the arithmetic.
    cut_depth(2048);
    most_cols_ = Packer::kMostCols;
  } else {
    // The panels of a block fill half of a second-level cache, which is smaller where the vectors are.
    const bool wide = panel == Packer::kMostCols;
    const int64_t block_floats = wide ? 128 << 10 : 64 << 10;
    // Every block prepares a anew, so where that means transposing, blocks are wider and less deep.
    const bool gathers_a = product.a.col_stride != 1;
    cut_depth(block_floats / (gathers_a ? 512 : 128) * (method_ == Method::kPairs ? 2 : 1));
    most_cols_ = gathers_a ? 512 : 256;
    while (most_cols_ * Steps(depth_) > block_floats) most_cols_ -= Packer::kMostCols;
  }
}

Multiplier::Ahead Multiplier::AheadOf(const Tile& b, const Window& block) const {
  if (method_ == Method::kDots || b.row_stride != 1 || b.col_stride != k_ || k_ * block.cols <= kSmallMatrix) return {};
  const auto next = reinterpret_cast<uintptr_t>(b.At(0, block.col + block.cols).data);
  const int64_t bytes = block.cols * k_ * BitsOf(b.dtype) / 8;
  const int64_t steps = Steps(k_) * CeilDiv(block.rows, MicroKernels::kRows) * CeilDiv(block.cols, kernels_.panel_cols);
  return {next, next + bytes, std::min(kLineBytes, CeilDiv(bytes, steps))};
}

int64_t Multiplier::PanelWidth(int64_t cols) const {
  if (method_ == Method::kDots || method_ == Method::kDirect) return kernels_.panel_cols;
  return RoundUp(CeilDiv(cols, CeilDiv(cols, kernels_.panel_cols)), kernels_.lanes);
}

FloatRows Multiplier::PrepareA(const Tile& a, int64_t rows, int64_t depth, float* buffer) const {
  const int64_t per_step = method_ == Method::kPairs ? 2 : 1;
  if (reads_a_in_place_) return {reinterpret_cast<float*>(a.data), a.row_stride / per_step};
  const FloatRows packed = {buffer, Steps(depth)};
  if (depth % per_step != 0) {
    for (int64_t row = 0; row < rows; ++row) packed[row][packed.stride - 1] = 0;
  }
  Transfer(from_a_, a, Tile::Of(buffer, per_step == 2 ? DT_BF16 : DT_FLOAT, packed.stride * per_step), rows, depth);
  return packed;
}

void Multiplier::PackB(const Tile& b, const Window& window, const Panels& panels) const {
  if (method_ == Method::kDirect) {
    const int64_t rest = window.cols % (b.dtype == DT_FLOAT && window.cols % kernels_.lanes == 0 ? 1 : panels.width);
    if (rest != 0) PackRows(b.At(window.row, window.col + window.cols - rest), window.rows, rest, panels);
    return;
  }
  if (method_ == Method::kPairs && packer_ != nullptr) return PackPairs(*packer_, b, window, panels);
  if (method_ == Method::kPairs) return PackPairs(b.At(window.row, window.col), window.rows, window.cols, panels);
  if (packer_ == nullptr && b.col_stride == 1 && kVectorFloats.Has(b.dtype)) {
    return PackRows(b.At(window.row, window.col), window.rows, window.cols, panels);
  }
  for (int64_t panel = 0, col = 0; col < window.cols; ++panel, col += panels.width) {
    const Window part = {window.row, window.col + col, window.rows, std::min(panels.width, window.cols - col)};
    const FloatRows to = panels[panel];
    // Stale subnormals in the unused lanes would slow the arithmetic.
    if (part.cols % kernels_.lanes != 0) std::memset(to.data, 0, part.rows * to.stride * sizeof(float));
    if (packer_ != nullptr) {
      packer_->Pack(b, part, to);
    } else {
      Transfer(from_b_, b.At(part.row, part.col), to.AsTile(), part.rows, part.cols);
    }
  }
}

void Multiplier::MultiplyPanels(MicroJob job, int64_t rows, const Tile& b, int64_t cols, const Panels& panels,
                                Ahead& ahead) const {
  const FloatRows a = job.a;
  const FloatRows sums = job.sums;
  const int lane_bits = std::countr_zero<uint64_t>(kernels_.lanes);
  const bool whole_floats = b.dtype == DT_FLOAT && (cols & (kernels_.lanes - 1)) == 0;
  for (int64_t row = 0, height = 0; row < rows; row += height) {
    height = StripHeight(rows - row);
    job.a = a.At(row, 0);
    for (int64_t panel = 0, col = 0; col < cols; ++panel, col += panels.width) {
      const int64_t width = std::min(panels.width, cols - col);
      const int64_t last_vector = (width - 1) >> lane_bits;
      const MicroKernels::ByRows* kernels =
          &(method_ == Method::kPairs ? kernels_.pairs : kernels_.floats)[last_vector];
      if (method_ == Method::kDirect && (width == kernels_.panel_cols || whole_floats)) {
        if (b.dtype != DT_FLOAT) kernels = b.dtype == DT_FLOAT16 ? &kernels_.float16s : &kernels_.bfloat16s;
        job.b = b.Shifted(col).data;
        job.b_stride = b.row_stride;
        job.ahead = reinterpret_cast<uintptr_t>(job.b) + kDirectBytesAhead;
        job.ahead_step = b.row_stride * SizeOf(b.dtype);
      } else {
        job.b = panels[method_ == Method::kDirect ? 0 : panel].data;
        job.b_stride = panels.width;
        job.ahead_step = ahead.next < ahead.end ? ahead.step : 0;
        job.ahead = job.ahead_step != 0 ? ahead.next : reinterpret_cast<uintptr_t>(job.b);
        ahead.next += job.ahead_step * job.depth;
      }
      job.sums = sums.At(row, col);
      job.last_lanes = width - (last_vector << lane_bits);
      (*kernels)[height - 1](job);
    }
  }
}

void Multiplier::Run(const Matrices& matrices, const Window& block, float* scratch) const {
  float* const a_buffer = scratch;
  float* const b_buffer = a_buffer + a_floats_;
  const Tile& out = matrices.out;
  const FloatRows all_sums =
      sums_in_out_ ? FloatRows{reinterpret_cast<float*>(out.data), out.row_stride}.At(block.row, block.col)
                   : FloatRows{b_buffer + b_floats_, RoundUp(block.cols, kLineFloats)};
  const int64_t width = PanelWidth(block.cols);
  Ahead ahead = AheadOf(matrices.b, block);

  int64_t done = 0;
  do {
    const Window window = {done, block.col, std::min(depth_, k_ - done), block.cols};
    const Panels panels = {b_buffer, width, Steps(window.rows)};
    const Tile b = packer_ != nullptr ? matrices.b : matrices.b.At(done, block.col);
    const bool finishes = done + window.rows == k_ && !(sums_in_out_ && epilogue_.IsIdle());
    const bool adds = adds_ || done > 0;
    if (k_ != 0 && method_ != Method::kDots) PackB(matrices.b, window, panels);
    for (int64_t row = 0; row < block.rows; row += kGroupRows) {
      const int64_t rows = std::min(kGroupRows, block.rows - row);
      const FloatRows sums = all_sums.At(sums_in_out_ || depth_ < k_ ? row : 0, 0);
      const FloatRows a = PrepareA(matrices.a.At(block.row + row, done), rows, window.rows, a_buffer);
      if (k_ == 0) {
        for (int64_t line = 0; line < rows && !adds; ++line) ClearFloats(sums[line], block.cols);
      } else if (method_ != Method::kDots) {
        MultiplyPanels({.a = a, .sums = sums, .depth = panels.depth, .adds = adds}, rows, b, block.cols, panels, ahead);
      } else if (packer_ != nullptr) {
        packer_->Dot(a, rows, b, window, sums, adds);
      } else {
        DotFloats(a, rows, b, window.rows, block.cols, sums, adds);
      }
      if (finishes) epilogue_(sums, matrices, {block.row + row, block.col, rows, block.cols});
    }
    done += depth_;
  } while (done < k_);
}

void MultiplyTiles(int64_t m, int64_t n, int64_t k, const Tile& a, const Tile& b, FloatRows sums, bool adds) {
  const Product product = {{.a = a, .b = b, .out = sums.AsTile()}, m, n, k};
  const Multiplier multiplier(product, adds);
  const Scratch scratch(multiplier.scratch_bytes());
  for (int64_t row = 0; row < m; row += multiplier.most_rows()) {
    for (int64_t col = 0; col < n; col += multiplier.most_cols()) {
      const Window block = {row, col, std::min(multiplier.most_rows(), m - row),
                            std::min(multiplier.most_cols(), n - col)};
      multiplier.Run(product, block, scratch.As<float>());
    }
  }
}

}  // namespace foothill::kernels
