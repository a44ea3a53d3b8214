#include "reference.h"

namespace harness {

AttentionCase::AttentionCase(const AttentionShape& s, aclDataType dtype)
    : shape(s),
      scale(static_cast<float>(1 / std::sqrt(s.size))),
      query(Random({s.batches, s.heads, s.queries, s.size}, dtype, {-2, 2})),
      key(Random({s.batches, s.key_heads, s.keys, s.size}, dtype, {-2, 2})),
      value(Random({s.batches, s.key_heads, s.keys, s.value_size}, dtype, {-2, 2})) {}

void AttentionCase::Attend(const Shift& shift, const Shift& keep) {
  const AttentionShape& s = shape;
  weights = Array(s.Scores(), ACL_FLOAT);
  largest = total = Array({s.batches, s.heads, s.queries, 1}, ACL_FLOAT);
  out = Array({s.batches, s.heads, s.queries, s.value_size}, query.dtype);
  for (int64_t row = 0; row < total.size(); ++row) {
    Dims index = {row / s.queries / s.heads, row / s.queries % s.heads, row % s.queries, 0};
    const int64_t first_key = row / s.queries / (s.heads / s.key_heads) * s.keys;
    Real* line = weights.real.data() + row * s.keys;
    largest[row] = -kInf;
    for (int64_t& k = index[3] = 0; k < s.keys; ++k) {
      line[k] = shift(index);
      for (int64_t d = 0; d < s.size && line[k] != -kInf; ++d)
        line[k] += scale * query.real[row * s.size + d] * key.real[(first_key + k) * s.size + d];
      largest[row] = std::max(largest[row], line[k]);
    }
    for (int64_t k = 0; k < s.keys; ++k)
      total[row] += line[k] = line[k] == -kInf ? 0 : std::exp(line[k] - largest[row]);
    for (int64_t& k = index[3] = 0; k < s.keys; ++k) {
      if (line[k] == 0) continue;
      line[k] /= total[row];
      const Real weight = keep ? line[k] * keep(index) : line[k];
      for (int64_t d = 0; d < s.value_size; ++d)
        out.real[row * s.value_size + d] += weight * value.real[(first_key + k) * s.value_size + d];
    }
  }
}

std::array<Array, 3> AttentionCase::Gradients(const Array& of_out, const Shift& keep) const {
  const AttentionShape& s = shape;
  std::array<Array, 3> gradients = {Array(query.shape, query.dtype), Array(key.shape, key.dtype),
                                    Array(value.shape, value.dtype)};
  auto& [of_query, of_key, of_value] = gradients;
  std::vector<Real> of_weights(s.keys);
  for (int64_t row = 0; row < total.size(); ++row) {
    Dims index = {row / s.queries / s.heads, row / s.queries % s.heads, row % s.queries, 0};
    const int64_t first_key = row / s.queries / (s.heads / s.key_heads) * s.keys;
    const Real* line = weights.real.data() + row * s.keys;
    Real mean = 0;
    for (int64_t& k = index[3] = 0; k < s.keys; ++k) {
      const Real kept = keep ? keep(index) : 1;
      of_weights[k] = 0;
      for (int64_t d = 0; d < s.value_size; ++d) {
        of_weights[k] += kept * of_out[row * s.value_size + d] * value[(first_key + k) * s.value_size + d];
        of_value[(first_key + k) * s.value_size + d] += kept * line[k] * of_out[row * s.value_size + d];
      }
      mean += line[k] * of_weights[k];
    }
    for (int64_t k = 0; k < s.keys; ++k) {
      const Real of_score = scale * line[k] * (of_weights[k] - mean);
      for (int64_t d = 0; d < s.size; ++d) {
        of_query[row * s.size + d] += of_score * key[(first_key + k) * s.size + d];
        of_key[(first_key + k) * s.size + d] += of_score * query[row * s.size + d];
      }
    }
  }
  return gradients;
}

Array InLayout(const Array& x, const std::string& layout) {
  if (layout == "BNSD") return x;
  const bool batch_first = layout[0] == 'B';
  const Dims& s = x.shape;
  const Array moved = Rearranged(x, {s[batch_first ? 0 : 2], s[batch_first ? 2 : 0], s[1], s[3]}, [&](const Dims& i) {
    return Dims{i[batch_first ? 0 : 1], i[2], i[batch_first ? 1 : 0], i[3]};
  });
  return layout.back() == 'H' ? moved.Reshaped({moved.shape[0], moved.shape[1], s[1] * s[3]}) : moved;
}

Arg CompressedMask() { return Arg(Array({1}, ACL_BOOL)).Tiled(ACL_FORMAT_ND, {2048, 2048}).WithStrides({0, 0}); }

}  // namespace harness
