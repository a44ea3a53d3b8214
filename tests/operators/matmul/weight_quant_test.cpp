#include "aclnnop/aclnn_weight_quant_batch_matmul_v2.h"
#include "operators/matmul/reference.h"

namespace harness {
namespace {

const Api kApi = API(WeightQuantBatchMatmulV2);

// The values are coarse enough for every sum to be exact in FLOAT.
struct Case {
  Case(int64_t m, int64_t k, int64_t n, const Dims& scale_shape, int64_t group, aclDataType weight_type = ACL_INT8,
       aclDataType dtype = ACL_FLOAT16)
      : x(Sixteenths({m, k}, dtype)),
        weight(Random({k, n}, weight_type, {-128, 127})),
        scale(Sixteenths(scale_shape, dtype)),
        group(group) {
    if (weight_type == ACL_INT4) weight = Random({k, n}, ACL_INT4, {-8, 7});
  }

  Case& WithOffsetAndBias() {
    offset = Random(scale.shape, ACL_INT8).As(x.dtype);
    bias = Sixteenths({weight.shape.back()}, x.dtype == ACL_BF16 ? ACL_FLOAT : x.dtype);
    return *this;
  }

  Array Expected() const {
    const Array restored = Generate(weight.shape, ACL_DOUBLE, [&](const Dims& i) {
      const Dims at = {group != 0 ? i[i.size() - 2] / group : 0, i.back()};
      return (weight(i) + (offset ? (*offset)(at) : 0)) * scale(at);
    });
    Array y = Product(x, restored, x.dtype);
    if (bias) ForEachIndex(y.shape, [&](const Dims& i) { y(i) += (*bias)(i); });
    return y;
  }

  Args Call(const Arg& passed_weight) const {
    const auto optional = [](const std::optional<Array>& array) { return array ? Arg(*array) : Arg(nullptr); };
    return {x,       passed_weight,  scale, optional(offset),       nullptr,
            nullptr, optional(bias), group, Out(Expected(), kExact)};
  }
  void Run() const { Check(kApi, Call(weight)); }

  Array x;
  Array weight;
  Array scale;
  int64_t group;
  std::optional<Array> offset;
  std::optional<Array> bias;
};

bool HasInt4() { return CurrentChip() >= Chip::k910B; }

TEST(WeightQuantBatchMatmulV2, EveryKindOfScale) {
  for (const aclDataType weight : HasInt4() ? Types{ACL_INT8, ACL_INT4} : Types{ACL_INT8}) {
    for (const int64_t m : {1, 3, 7, 20}) {
      const aclDataType dtype = TypesOf(kApi)[m % 3 % TypesOf(kApi).size()];
      for (Case each : {Case(m, 64, 18, {1}, 0, weight, dtype), Case(m, 45, 7, {7}, 0, weight, dtype),
                        Case(m, 32, 1, {1, 1}, 32, weight, dtype), Case(m, 128, 150, {4, 150}, 32, weight, dtype),
                        Case(m, 352, 20, {4, 20}, 96, weight, dtype), Case(m, 70, 36, {3, 36}, 32, weight, dtype)}) {
        each.Run();
        each.WithOffsetAndBias().Run();
      }
    }
  }
}

TEST(WeightQuantBatchMatmulV2, GroupsThatStraddleBlocks) {
  for (const int64_t m : {1, 13}) Case(m, 4256, 6, {45, 6}, 96).WithOffsetAndBias().Run();
}

TEST(WeightQuantBatchMatmulV2, Int4PackedInInt32) {
  const Case each(2, 64, 24, {2, 24}, 32, ACL_INT4);
  const auto packed = [](const Array& nibbles) {
    return Generate({nibbles.shape[0], nibbles.shape[1] / 8}, ACL_INT32, [&](const Dims& i) {
      uint32_t word = 0;
      for (int at = 0; at < 8; ++at) word |= (static_cast<int>(nibbles({i[0], 8 * i[1] + at})) & 0xFU) << 4 * at;
      return Real(static_cast<int32_t>(word));
    });
  };
  if (!HasInt4()) return Refuses(kApi, each.Call(packed(each.weight)), "weight is INT32");
  Check(kApi, each.Call(Arg(packed(each.weight)).WithStrides({3, 1})));
  Check(kApi, each.Call(Arg(Transposed(packed(Transposed(each.weight)))).WithStrides({1, 8})));
  Refuses(kApi, each.Call(Arg(packed(each.weight)).WithStrides({1, 64})), "the stride there must be 1");
}

TEST(WeightQuantBatchMatmulV2, RealTiles) {
  if (CurrentChip() == Chip::k310P) {
    const Case each(3, 96, 40, {3, 40}, 32);
    Args args = each.Call(InFractalNz(Transposed(each.weight), false));
    args[2] = Transposed(each.scale);
    Check(kApi, args);
    return;
  }
  for (const aclDataType weight : HasInt4() ? Types{ACL_INT8, ACL_INT4} : Types{ACL_INT8}) {
    const Case each(3, 100, 70, {70}, 0, weight);
    for (const bool transposed : {false, true}) Check(kApi, each.Call(InFractalNz(each.weight, transposed)));
  }
}

TEST(WeightQuantBatchMatmulV2, BatchesOnlyOn310P) {
  Case each(2, 40, 9, {9}, 0);
  each.x = Sixteenths({3, 1, 2, 40}, ACL_FLOAT16);
  each.weight = Random({2, 40, 9}, ACL_INT8);
  if (CurrentChip() != Chip::k310P) return Refuses(kApi, each.Call(each.weight), "must have rank 2");
  each.bias = Sixteenths({3, 2, 1, 9}, ACL_FLOAT16);
  each.Run();
}

TEST(WeightQuantBatchMatmulV2, Float8WeightsOnlyOn950) {
  Case each(2, 40, 19, {19}, 0);
  each.weight = Random({40, 19}, ACL_INT8);
  if (CurrentChip() != Chip::k950) return Refuses(kApi, each.Call(AsFloat8(each.weight)), "weight is FLOAT8_E4M3FN");
  Check(kApi, each.Call(AsFloat8(each.weight)));
}

TEST(WeightQuantBatchMatmulV2, Refusals) {
  const auto refuses = [](size_t position, const Arg& wrong, const char* words) {
    const Case each(2, 64, 8, {2, 8}, 32);
    Args args = each.Call(each.weight);
    args[position] = wrong;
    Refuses(kApi, args, words);
  };
  refuses(0, Array({2, 64}, ACL_FLOAT), "x is FLOAT");
  refuses(0, Array({0, 64}, ACL_FLOAT16), "is empty");
  refuses(1, Array({32, 8}, ACL_INT8), "has 64 columns, but weight [32, 8] has 32 rows");
  refuses(2, Array({8, 2}, ACL_FLOAT16), "antiquantScale [8, 2] must be [2, 8]");
  refuses(2, Array({8}, ACL_UINT64), "antiquantScale is UINT64, which Foothill does not implement");
  refuses(3, Array({8}, ACL_FLOAT16), "antiquantOffsetOptional is [8], but must be [2, 8]");
  refuses(4, Array({8}, ACL_UINT64), "quantScaleOptional is given");
  refuses(6, Array({2, 8}, ACL_FLOAT16), "must be [8] or [1, 8]");
  refuses(6, Array({8}, ACL_FLOAT), "biasOptional is FLOAT, but must be FLOAT16");
  refuses(7, 48, "antiquantGroupSize is 48");
  refuses(7, 0, "set antiquantGroupSize");
  refuses(8, AnyOut({2, 8}, ACL_FLOAT), "y is FLOAT");
  if (CurrentChip() == Chip::k950) return;
  const Case wide(1, 1, 65536, {1}, 0);
  Refuses(kApi, wide.Call(wide.weight), "has an extent above 65535");
}

}  // namespace
}  // namespace harness
