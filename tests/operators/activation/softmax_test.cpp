#include "aclnnop/aclnn_logsoftmax.h"
#include "aclnnop/aclnn_logsoftmax_backward.h"
#include "aclnnop/aclnn_softmax.h"
#include "aclnnop/aclnn_softmax_backward.h"
#include "aclnnop/aclnn_softmax_cross_entropy_with_logits.h"
#include "harness/check.h"

namespace harness {
namespace {

Array Softmax(const Array& x, int axis) {
  Dims row_shape = x.shape;
  if (x.rank() > 0) row_shape[axis] = 1;
  Array totals(row_shape, ACL_DOUBLE);
  ForEachIndex(x.shape, [&](const Dims& i) { totals(i) += std::exp(x(i)); });
  return Generate(x.shape, x.dtype, [&](const Dims& i) { return std::exp(x(i)) / totals(i); });
}

// Subtracting the row's largest value rounds the exponent, which for a difference of 8 costs up to 8 ulps.
constexpr Tolerance kTolerance = {.ulps = 16};

TEST(Softmax, Values) {
  for (const aclDataType dtype : TypesOf(API(Softmax))) {
    for (const Dims& shape : TestShapes()) {
      const Array x = Random(shape, dtype);
      const int rank = std::max(x.rank(), 1);
      for (int axis = 0; axis < rank; ++axis)
        Check(API(Softmax), {x, axis % 2 == 0 ? axis : axis - rank, Out(Softmax(x, axis), kTolerance)});
    }
  }
}

TEST(Softmax, LongAndManyRows) {
  for (const Dims& shape : {Dims{2, 50021}, Dims{150, 301}}) {
    const Array x = Random(shape, ACL_FLOAT);
    for (const int axis : {0, 1}) {
      const uint64_t workspace = Check(API(Softmax), {x, axis, Out(Softmax(x, axis), kTolerance)});
      EXPECT_EQ(workspace == 0, Fuses());
    }
  }
}

TEST(Softmax, AnOutputLargerThanTheCache) {
  const Dims shape = {2100, 1003};
  const Array row = Random({shape[1]}, ACL_DOUBLE);
  const Arg rows = Arg(row).Tiled(ACL_FORMAT_ND, shape).WithStrides({0, 1});
  const Array result = Results(API(Softmax), {rows, 1, AnyOut(shape, ACL_DOUBLE)})[0];
  const auto second = result.real.begin() + shape[1];
  EXPECT_EQ(Mismatch(Array(row.shape, ACL_DOUBLE, {result.real.begin(), second}), Softmax(row, 0), kTolerance), "");
  EXPECT_TRUE(std::equal(second, result.real.end(), result.real.begin()));
}

TEST(Softmax, LargeMaskedAndUndefinedRows) {
  const Array x({5, 3}, ACL_FLOAT,
                {1000, 1001, 999, -kInf, 0, 0, -kInf, -kInf, -kInf, 1, kNan, 2, -2000, -2000, -2001});
  Check(API(Softmax), {x, 1, Out(Softmax(x, 1), kTolerance)});
}

TEST(Softmax, Refusals) {
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(Softmax), {x, 2, Out(x)}, "dim names axis 2, but a tensor of rank 2 has only the axes -2 to 1");
  Refuses(API(Softmax), {x.As(ACL_INT32), 0, Out(x)}, "self is INT32");
  Refuses(API(Softmax), {x, 0, AnyOut({6}, ACL_FLOAT)}, "out is [6], but must be [2, 3]");
}

const std::pair<Dims, int> kRows[] = {{{5, 7}, 0}, {{3, 70}, 1}, {{}, 0}, {{3, 0}, 0}, {{2, 33, 3}, 1}, {{1100}, 0}};
// The results are differences of terms of about 10.
constexpr Tolerance kDifference = {.ulps = 8, .absolute = 2e-6};

Array TotalsAlong(const Dims& shape, int axis, const std::function<Real(const Dims&)>& term) {
  Dims kept = shape;
  if (!kept.empty()) kept[axis] = 1;
  Array totals(kept, ACL_DOUBLE);
  ForEachIndex(shape, [&](const Dims& i) { totals(i) += term(i); });
  return totals;
}

Array LogSoftmax(const Array& x, int axis) {
  Array shares = Softmax(x, axis);
  for (Real& share : shares.real) share = std::log(share);
  return shares;
}

TEST(LogSoftmax, Values) {
  for (const aclDataType dtype : TypesOf(API(LogSoftmax))) {
    for (const auto& [shape, axis] : kRows) {
      const Array x = Random(shape, dtype);
      Check(API(LogSoftmax),
            {x, axis, Out(LogSoftmax(x, axis), dtype == ACL_DOUBLE ? Tolerance{.absolute = 1e-14} : kDifference)});
    }
  }
  const Array extreme({2, 3}, ACL_FLOAT, {1000, 0, -1000, -kInf, 0, 0});
  Check(API(LogSoftmax), {extreme, 1, Out(LogSoftmax(extreme, 1), kDifference)});
  Refuses(API(LogSoftmax), {extreme, -3, Out(extreme)}, "dim names axis -3");
}

TEST(SoftmaxBackward, Values) {
  for (const aclDataType dtype : TypesOf(API(SoftmaxBackward))) {
    for (const auto& [shape, axis] : kRows) {
      const Array gradient = Random(shape, dtype);
      const Array y = Softmax(Random(shape, dtype), axis).As(dtype);
      const Array totals = TotalsAlong(shape, axis, [&](const Dims& i) { return gradient(i) * y(i); });
      const Array expected = Generate(shape, dtype, [&](const Dims& i) { return (gradient(i) - totals(i)) * y(i); });
      Check(API(SoftmaxBackward), {gradient, y, axis, Out(expected, kDifference)});
    }
  }
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(SoftmaxBackward), {x, Array({3}, ACL_FLOAT), 0, Out(x)}, "output is [3], but must be [2, 3]");
}

TEST(LogSoftmaxBackward, Values) {
  for (const aclDataType dtype : TypesOf(API(LogSoftmaxBackward))) {
    for (const auto& [shape, axis] : kRows) {
      const Array gradient = Random(shape, dtype);
      const Array y = LogSoftmax(Random(shape, dtype), axis).As(dtype);
      const Array totals = TotalsAlong(shape, axis, [&](const Dims& i) { return gradient(i); });
      const Array expected =
          Generate(shape, dtype, [&](const Dims& i) { return gradient(i) - std::exp(y(i)) * totals(i); });
      Check(API(LogSoftmaxBackward), {gradient, y, axis, Out(expected, kDifference)});
    }
  }
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(LogSoftmaxBackward), {x, x, 2, Out(x)}, "dim names axis 2");
}

TEST(SoftmaxCrossEntropyWithLogits, Values) {
  const Api api = API(SoftmaxCrossEntropyWithLogits);
  for (const aclDataType dtype : TypesOf(api)) {
    for (const auto& [shape, label_shape] : {std::pair<Dims, Dims>{{5, 7}, {5, 7}}, {{3, 70}, {1, 70}}}) {
      const Array x = Random(shape, dtype);
      const Array labels = Random(label_shape, dtype, {0, 1});
      const Array logs = LogSoftmax(x, 1);
      const Array loss(Dims{shape[0]}, dtype,
                       TotalsAlong(shape, 1, [&](const Dims& i) { return -labels(i) * logs(i); }).real);
      const Array gradient = Generate(shape, dtype, [&](const Dims& i) { return std::exp(logs(i)) - labels(i); });
      Check(api, {x, labels, Out(loss, kDifference), Out(gradient, kDifference)});
    }
  }
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(api, {x, x, AnyOut({3}, ACL_FLOAT), Out(x)}, "loss is [3], but must be [2]");
}

}  // namespace
}  // namespace harness
