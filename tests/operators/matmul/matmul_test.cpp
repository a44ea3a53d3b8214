#include "aclnnop/aclnn_addmm.h"
#include "aclnnop/aclnn_addmv.h"
#include "aclnnop/aclnn_baddbmm.h"
#include "aclnnop/aclnn_batch_matmul.h"
#include "aclnnop/aclnn_dot.h"
#include "aclnnop/aclnn_matmul.h"
#include "aclnnop/aclnn_mm.h"
#include "aclnnop/aclnn_mv.h"
#include "operators/matmul/reference.h"

namespace harness {
namespace {

void CheckProduct(const Api& api, const Array& a, const Array& b, aclDataType dtype) {
  const uint64_t workspace = Check(api, {a, b, Out(Product(a, b, dtype), kExact), kAllowDownPrecision});
  EXPECT_TRUE(workspace == 0 || !Fuses());
}

void CheckShapes(const Api& api, const std::vector<std::pair<Dims, Dims>>& shapes) {
  for (const aclDataType dtype : TypesOf(api)) {
    for (const auto& [a, b] : shapes) CheckProduct(api, Sixteenths(a, dtype), Sixteenths(b, dtype), dtype);
  }
}

TEST(Mm, EveryMixtureOfDtypes) {
  const Types types = TypesOf(API(Mm));
  for (const aclDataType a : types) {
    for (const aclDataType b : types) {
      for (const aclDataType out : types) {
        for (const int64_t m : {2, 19}) CheckProduct(API(Mm), Sixteenths({m, 37}, a), Sixteenths({37, 21}, b), out);
      }
    }
  }
}

TEST(Mm, EdgesOfRegisterTiles) {
  for (const aclDataType dtype : TypesOf(API(Mm))) {
    for (const int64_t m : {1, 2, 3, 4, 5, 6, 7, 12, 13}) {
      for (const int64_t n : {1, 7, 16, 33, 48, 64, 65}) {
        const int64_t k = RandomInt(1, 70);
        CheckProduct(API(Mm), Sixteenths({m, k}, dtype), Sixteenths({k, n}, dtype), dtype);
      }
    }
  }
}

TEST(Mm, EdgesOfBlocks) {
  CheckShapes(API(Mm), {{{1, 4200}, {4200, 5}},
                        {{11, 200}, {200, 131}},
                        {{2, 33}, {33, 2100}},
                        {{50, 2101}, {2101, 14}},
                        {{97, 34}, {34, 300}},
                        {{1070, 3}, {3, 13}},
                        {{300, 40}, {40, 3}}});
}

TEST(Mm, EmptyFactors) {
  CheckShapes(API(Mm), {{{3, 0}, {0, 20}}, {{20, 0}, {0, 20}}, {{0, 4}, {4, 5}}, {{3, 4}, {4, 0}}});
}

TEST(Mm, KeepsEveryBitOfFloat) {
  const Array a = Random({20, 300}, ACL_FLOAT, {0, 1});
  const Array b = Random({300, 30}, ACL_FLOAT, {0, 1});
  for (const int permission : {1, 2}) Check(API(Mm), {a, b, Out(Product(a, b, ACL_FLOAT), {.ulps = 24}), permission});
}

TEST(Mm, SumsAreTheSameInEveryBlock) {
  const Array row = Random({1, 1100}, ACL_FLOAT);
  const Array col = Random({1100, 1}, ACL_FLOAT);
  Array a = Broadcast(row, {60, 1100});
  Array b = Broadcast(col, {1100, 150});
  const Array out = Results(API(Mm), {Arg(a).WithStrides({1100, 1}), Arg(b).WithStrides({150, 1}),
                                      AnyOut({60, 150}, ACL_FLOAT), kAllowDownPrecision})[0];
  EXPECT_EQ(std::ranges::count(out.real, out[0]), out.size());
}

TEST(Mm, OnlyTheResultOverflows) {
  const Array a({3, 2}, ACL_FLOAT16, {300, -299, 300, 300, kNan, 1});
  const Array b({2, 1}, ACL_FLOAT16, {400, 400});
  for (const aclDataType dtype : {ACL_FLOAT16, ACL_FLOAT}) CheckProduct(API(Mm), a, b, dtype);
}

TEST(Mm, CubeMathTypeByChip) {
  const Array x = Sixteenths({3, 3}, ACL_FLOAT);
  const Array half = x.As(ACL_FLOAT16);
  const Arg out = Out(Product(x, x, ACL_FLOAT), kExact);
  for (const int type : {0, 3, 4}) {
    Check(API(Mm), {half, half, out, type});
    if (CurrentChip() <= Chip::k310P) {
      Refuses(API(Mm), {half, x, out, type}, "mat2 is FLOAT, but");
    } else {
      Check(API(Mm), {half, x, out, type});
    }
  }
  Refuses(API(Mm), {x, x, out, 5}, "cubeMathType is 5, but must be 0 to 4");
}

TEST(Mm, Refusals) {
  const Array x({2, 3}, ACL_FLOAT);
  const Array y({3, 4}, ACL_FLOAT);
  const Arg out = AnyOut({2, 4}, ACL_FLOAT);
  Refuses(API(Mm), {x, x, out, 1}, "self [2, 3] has 3 columns, but mat2 [2, 3] has 2 rows");
  Refuses(API(Mm), {x, y, AnyOut({4, 2}, ACL_FLOAT), 1}, "out is [4, 2], but must be [2, 4]");
  Refuses(API(Mm), {x.Reshaped({1, 2, 3}), y, out, 1}, "must have rank 2");
  Refuses(API(Mm), {x, y.As(ACL_INT32), out, 1}, "mat2 is INT32");
  if (!Accepts(API(Mm), ACL_BF16)) Refuses(API(Mm), {x.As(ACL_BF16), y, out, 1}, "self is BF16");
}

TEST(BatchMatMul, Values) {
  CheckShapes(API(BatchMatMul), {{{3, 5, 7}, {3, 7, 9}},
                                 {{4, 5, 33}, {1, 33, 18}},
                                 {{1, 5, 33}, {4, 33, 18}},
                                 {{1, 40, 33}, {6, 33, 1}},
                                 {{200, 4, 4}, {200, 4, 4}},
                                 {{0, 2, 3}, {1, 3, 2}}});
}

TEST(BatchMatMul, Refusals) {
  const Array x({2, 3, 3}, ACL_FLOAT);
  Refuses(API(BatchMatMul), {x, Array({3, 3, 3}, ACL_FLOAT), Out(x), 1}, "do not broadcast");
  Refuses(API(BatchMatMul), {x, Array({3, 3}, ACL_FLOAT), Out(x), 1}, "mat2 [3, 3] has rank 2, but must have rank 3");
}

TEST(Matmul, EveryRank) {
  CheckShapes(API(Matmul), {{{70}, {70}},
                            {{0}, {0}},
                            {{9}, {9, 5}},
                            {{5, 9}, {9}},
                            {{9}, {2, 3, 9, 5}},
                            {{2, 3, 5, 9}, {9}},
                            {{2, 3, 5, 9}, {9, 4}},
                            {{5, 9}, {2, 3, 9, 4}},
                            {{2, 1, 3, 1, 2, 5}, {2, 1, 2, 5, 3}}});
}

TEST(Matmul, QueryHeadsThatShareKeys) {
  CheckShapes(API(Matmul), {{{3, 4, 1, 64}, {3, 1, 64, 37}}, {{3, 4, 2, 37}, {3, 1, 37, 64}}});
  // Tokens outside heads, as a model's projection leaves them.
  const Array queries = Sixteenths({4, 3, 32}, ACL_FLOAT);
  const Array keys = Sixteenths({32, 20}, ACL_FLOAT16);
  Check(API(Matmul), {Arg(queries).WithStrides({32, 128, 1}), keys,
                      Out(Product(queries, keys, ACL_FLOAT), kExact).WithStrides({20, 80, 1}), kAllowDownPrecision});
}

TEST(Matmul, Refusals) {
  const Array vector({3}, ACL_FLOAT);
  Refuses(API(Matmul), {Array({}, ACL_FLOAT), vector, Out(vector), 1}, "must have rank 1 to 6");
  Refuses(API(Matmul), {Array({2, 3}, ACL_FLOAT), vector, AnyOut({2, 1}, ACL_FLOAT), 1}, "must be [2]");
  Refuses(API(Matmul), {Array({4}, ACL_FLOAT), vector, AnyOut({}, ACL_FLOAT), 1}, "has 4 columns");
}

TEST(Mv, Values) { CheckShapes(API(Mv), {{{5, 7}, {7}}, {{131, 70}, {70}}, {{1, 1}, {1}}, {{4, 0}, {0}}}); }

TEST(Mv, Refusals) {
  const Array matrix({3, 3}, ACL_FLOAT);
  const Array vector({3}, ACL_FLOAT);
  Refuses(API(Mv), {matrix, vector.As(ACL_FLOAT16), Out(vector), 1}, "vec is FLOAT16, but must be FLOAT like self");
  Refuses(API(Mv), {matrix, matrix, Out(vector), 1}, "vec [3, 3] has rank 2");
}

Array Addmm(const Array& bias, const Array& a, const Array& b, Real beta, Real alpha) {
  const Array product = Product(a, b, bias.dtype);
  return Generate(product.shape, bias.dtype, [&](const Dims& i) { return beta * bias(i) + alpha * product(i); });
}

TEST(Addmm, Values) {
  for (const aclDataType dtype : TypesOf(API(Addmm))) {
    for (const auto [m, k, n] : {std::array<int64_t, 3>{3, 5, 7}, {50, 9, 260}, {40, 33, 2}, {4, 0, 5}}) {
      const Array a = Sixteenths({m, k}, dtype);
      const Array b = Sixteenths({k, n}, dtype);
      for (const Dims& shape : {Dims{n}, Dims{m, 1}, Dims{}, Dims{m, n}}) {
        const Array bias = Sixteenths(shape, dtype);
        Check(API(Addmm), {bias, a, b, Scalar(-2, ACL_INT32), Scalar(0.75), Out(Addmm(bias, a, b, -2, 0.75), kExact),
                           kAllowDownPrecision});
      }
      const Array self = Sixteenths({m, n}, dtype);
      Check(API(InplaceAddmm),
            {InOut(self, Addmm(self, a, b, 0.5, 3), kExact), a, b, Scalar(0.5), Scalar(3), kAllowDownPrecision});
    }
  }
}

TEST(Addmm, BetaZeroIgnoresNan) {
  const Array x = Sixteenths({2, 2}, ACL_FLOAT);
  Check(API(Addmm), {Array({2}, ACL_FLOAT, {kNan, kInf}), x, x, Scalar(0), Scalar(2), Out(Addmm(x, x, x, 0, 2), kExact),
                     kAllowDownPrecision});
}

TEST(Addmm, Refusals) {
  const Array x({3, 3}, ACL_FLOAT);
  const Array row({3}, ACL_FLOAT);
  const Arg one = Scalar(1);
  Refuses(API(Addmm), {Array({2}, ACL_FLOAT), x, x, one, one, Out(x), 1}, "self [2] and out [3, 3] do not broadcast");
  Refuses(API(Addmm), {x, x, x, one, Scalar({0, 1}, ACL_COMPLEX64), Out(x), 1}, "alpha is COMPLEX64");
  Refuses(API(InplaceAddmm), {InOut(row, row), x, x, one, one, 1}, "selfRef is [3], but must be [3, 3]");
}

TEST(Baddbmm, Values) {
  for (const aclDataType dtype : TypesOf(API(Baddbmm))) {
    const Array a = Sixteenths({2, 3, 9}, dtype);
    const Array b = Sixteenths({2, 9, 20}, dtype);
    const Array row = Sixteenths({2, 1, 20}, dtype);
    Check(API(Baddbmm),
          {row, a, b, Scalar(2), Scalar(0.5), Out(Addmm(row, a, b, 2, 0.5), kExact), kAllowDownPrecision});
    const Array self = Sixteenths({2, 3, 20}, dtype);
    Check(API(InplaceBaddbmm),
          {InOut(self, Addmm(self, a, b, 1, -1), kExact), a, b, Scalar(1), Scalar(-1), kAllowDownPrecision});
  }
  const Array x({3, 3}, ACL_FLOAT);
  Refuses(API(Baddbmm), {x, x, x, Scalar(1), Scalar(1), Out(x), 1}, "batch1 [3, 3] has rank 2");
}

Array Factors(const Dims& shape, aclDataType dtype) {
  return IsFloat(dtype) ? Sixteenths(shape, dtype) : Random(shape, dtype);
}

TEST(Dot, Values) {
  for (const aclDataType dtype : TypesOf(API(Dot))) {
    for (const int64_t length : {0, 1, 70}) {
      const Array a = Factors({length}, dtype);
      const Array b = Factors({length}, dtype);
      Check(API(Dot), {a, b, Out(Product(a, b, dtype), kExact)});
    }
  }
  Refuses(API(Dot), {Array({2}, ACL_FLOAT), Array({3}, ACL_FLOAT), AnyOut({}, ACL_FLOAT)},
          "tensor is [3], but must be [2]");
}

TEST(Addmv, Values) {
  for (const aclDataType dtype : TypesOf(API(Addmv))) {
    const Array matrix = Factors({5, 19}, dtype);
    const Array vector = Factors({19}, dtype);
    for (const int beta : {0, 3}) {
      const Array self = Factors({beta == 0 ? 1 : 5}, dtype);
      const aclDataType result = dtype == ACL_BOOL ? ACL_INT64 : dtype;
      const Array sums = Addmm(self.As(result), matrix.As(result), vector.As(result), beta, 2);
      Check(API(Addmv), {self, matrix, vector, Scalar(2, ACL_INT64), Scalar(beta, ACL_INT64), Out(sums, kExact),
                         kAllowDownPrecision});
    }
  }
  const Array x({3}, ACL_FLOAT);
  Refuses(API(Addmv), {x, Array({3, 2}, ACL_FLOAT), x, Scalar(1), Scalar(1), Out(x), 1}, "mat [3, 2] has 2 columns");
}

}  // namespace
}  // namespace harness
