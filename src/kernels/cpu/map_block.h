#pragma once

#include <cstddef>
#include <cstdint>

#include "kernels/cpu/map_pipeline.h"
#include "kernels/cpu/scratch.h"

namespace foothill::kernels {

// Takes blocks of any strides through a pipeline, on one thread. An operand whose rows are runs of adjacent elements is
// used where it lies; any other passes through a staging buffer.
class BlockRunner {
 public:
  // Blocks have at most `elements` elements. A streaming runner writes past the caches.
  BlockRunner(const Call& call, const MapPipeline& pipeline, int64_t elements, bool streams);
  ~BlockRunner();
  BlockRunner(const BlockRunner&) = delete;
  BlockRunner& operator=(const BlockRunner&) = delete;

  void Run(const Tile* inputs, const Tile& output, int64_t rows, int64_t cols);

 private:
  // In bytes. A step of 0 means that one chunk's worth of a repeated element serves for the whole row.
  struct Runs {
    std::byte* data;
    int64_t pitch;
    int64_t step;
  };

  std::byte* StageOf(int operand) const { return stages_ + operand * stage_bytes_; }
  void Stage(int input, const Tile& tile, int64_t rows, int64_t cols, Runs& runs);

  const MapPipeline& pipeline_;
  int inputs_;
  bool streams_;
  int64_t chunk_;
  int64_t register_bytes_;
  int64_t stage_bytes_;
  Scratch memory_;
  std::byte* stages_;  // one for each input, and one for the output
  // What each stage holds, since a broadcast operand often gives the same block again.
  struct {
    const std::byte* data;
    int64_t rows;
    int64_t cols;
  } staged_[MapProgram::kMaxInputs];
};

}  // namespace foothill::kernels
