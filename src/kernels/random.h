#pragma once

#include "kernels/kernel.h"
#include "kernels/label.h"

// Every random number is a function of the seed, the offset and its element's row-major position alone.
namespace foothill::kernels {

// Callers advance the offset by only a few steps for a whole tensor, so each offset names a sequence of its own.
struct RandomSource {
  uint64_t seed;
  uint64_t offset;

  // A captured graph keeps its seed, and a base for the offset, in two INT64 tensors. Other callers leave both absent.
  RandomSource With(const View& stored_seed, const View& stored_offset) const {
    if (!stored_seed.Present()) return *this;
    return {*stored_seed.As<uint64_t>(), *stored_offset.As<uint64_t>() + offset};
  }
};

enum class Distribution : uint8_t {
  kUniform,    // from `location`, over a width of `scale`, up to `limit`, which no result reaches
  kNormal,     // `location` is the mean, and `scale` the standard deviation
  kInteger,    // `count` integers from `first`
  kBernoulli,  // ones with probability `location`
  kBits,       // UINT8, whose bits are set with probability `location`
};

struct RandomParams {
  RandomSource source = {};
  Distribution distribution;
  double location = 0;
  double scale = 0;
  double limit = 0;
  int64_t first = 0;
  uint64_t count = 0;
};

// Fills one output. Its inputs are the stored seed and offset.
extern const Kernel kRandom;

// Fills one INT64 output with its positions in a random order. Its params are a RandomSource.
extern const Kernel kShuffle;

struct MultinomialParams {
  RandomSource source;
  bool with_replacement;
  Label weights_name;
};

// From weights [rows, categories], and the stored seed and offset, into INT64 [rows, samples].
extern const Kernel kMultinomial;

// Inputs: floats, and UINT8 with a bit for each of them, lowest first. The output is 0 where the bit is, and elsewhere
// the float times the params, which are a float.
extern const Kernel kDropout;

}  // namespace foothill::kernels
