#include "aclnnop/aclnn_reduce_sum.h"
#include "aclnnop/aclnn_trace.h"
#include "harness/check.h"

namespace harness {
namespace {

// The error of a sum grows with the terms, not with the result, in which they may cancel.
Tolerance ToleranceOfSum(aclDataType dtype, int64_t terms) {
  const double epsilon = dtype == ACL_DOUBLE || dtype == ACL_COMPLEX128 ? 0x1p-52 : 0x1p-23;
  return {.ulps = 4, .absolute = 16 * epsilon * std::sqrt(static_cast<double>(terms))};
}

uint64_t CheckSum(const Array& x, const Dims& axes, bool keep, aclDataType dtype) {
  Dims kept = axes.empty() ? Dims(x.rank(), 1) : x.shape;
  Dims dropped;
  for (int axis = 0; axis < x.rank() && !axes.empty(); ++axis) {
    if (std::ranges::count(axes, axis) + std::ranges::count(axes, axis - x.rank()) != 0) {
      kept[axis] = 1;
    } else {
      dropped.push_back(x.shape[axis]);
    }
  }
  const Array terms = x.As(dtype);
  Array sum(kept, dtype);
  ForEachIndex(x.shape, [&](const Dims& i) {
    sum.Set(sum.PositionOf(i), sum.Get(sum.PositionOf(i)) + terms.Get(x.PositionOf(i)));
  });
  const Tolerance tolerance = ToleranceOfSum(dtype, x.size() / std::max<int64_t>(sum.size(), 1));
  return Check(API(ReduceSum), {x, Ints(axes), keep, dtype, Out(keep ? sum : sum.Reshaped(dropped), tolerance)});
}

TEST(ReduceSum, Values) {
  for (const aclDataType dtype : TypesOf(API(ReduceSum))) {
    for (const Dims& shape : TestShapes()) {
      const Array x = Random(shape, dtype);
      CheckSum(x, {}, false, dtype);
      CheckSum(x, {0}, true, dtype);
      if (x.rank() >= 2) CheckSum(x, {-1}, false, dtype);
      if (x.rank() >= 3) CheckSum(x, {2, 0}, x.rank() % 2 == 0, dtype);
    }
  }
}

TEST(ReduceSum, EveryWayOfCuttingTheWork) {
  for (const Dims& shape : {Dims{3, 40001}, Dims{20011, 3}, Dims{70, 1100}, Dims{1500, 40}, Dims{33, 5, 300}}) {
    const Array x = Random(shape, shape.size() == 3 ? ACL_FLOAT16 : ACL_FLOAT);
    for (const Dims& axes : {Dims{}, Dims{0}, Dims{1}, Dims{0, -1}}) {
      const uint64_t workspace = CheckSum(x, axes, false, ACL_FLOAT);
      EXPECT_EQ(workspace == 0, Fuses());
    }
  }
}

TEST(ReduceSum, CastsFirst) {
  CheckSum(Random({4, 50}, ACL_INT8, {-128, 127}), {1}, false, ACL_INT64);
  CheckSum(Random({4, 50}, ACL_BOOL), {1}, false, ACL_INT32);
  CheckSum(Random({4, 50}, ACL_FLOAT), {1}, false, ACL_INT32);
  CheckSum(Random({4, 50}, ACL_FLOAT), {1}, false, ACL_FLOAT16);
  CheckSum(Array({2}, ACL_INT64, {0x1p60L, 1}), {0}, false, ACL_INT64);
}

TEST(ReduceSum, StaysAccurateOverManyTerms) {
  const Array tenths = Broadcast(Array({}, ACL_FLOAT, {0.1F}), {100000, 2});
  Check(API(ReduceSum),
        {tenths, Ints({0}), false, ACL_FLOAT, Out({{2}, ACL_FLOAT, {0.1F * 1e5L, 0.1F * 1e5L}}, {.ulps = 8})});
}

TEST(ReduceSum, Refusals) {
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(ReduceSum), {x, Ints({2}), false, ACL_FLOAT, AnyOut({2}, ACL_FLOAT)}, "dims names axis 2");
  Refuses(API(ReduceSum), {x, Ints({1, -1}), false, ACL_FLOAT, AnyOut({2}, ACL_FLOAT)}, "names axis 1 twice");
  Refuses(API(ReduceSum), {x, Ints({1}), true, ACL_FLOAT, AnyOut({2}, ACL_FLOAT)}, "must be [2, 1]");
  Refuses(API(ReduceSum), {x, Ints({1}), false, ACL_INT32, AnyOut({2}, ACL_FLOAT)}, "out is FLOAT, but must be INT32");
}

TEST(Trace, Values) {
  for (const aclDataType dtype : TypesOf(API(Trace))) {
    for (const Dims& shape : {Dims{1, 1}, Dims{0, 3}, Dims{3, 7}, Dims{7, 3}, Dims{37, 37}}) {
      const Array x = Random(shape, dtype, IsInteger(dtype) ? Domain{-120, 120} : Domain{});
      Array sum({}, IsFloat(dtype) || IsComplex(dtype) ? dtype : ACL_INT64);
      for (int64_t i = 0; i < std::min(shape[0], shape[1]); ++i) sum.Set(0, sum.Get(0) + x.Get(x.PositionOf({i, i})));
      const uint64_t workspace = Check(API(Trace), {x, Out(sum, ToleranceOfSum(dtype, shape[0]))});
      EXPECT_EQ(workspace == 0, Fuses());
    }
  }
}

TEST(Trace, Refusals) {
  Refuses(API(Trace), {Array({9}, ACL_FLOAT), AnyOut({}, ACL_FLOAT)}, "self [9] has rank 1, but must have rank 2");
  Refuses(API(Trace), {Array({2, 2}, ACL_FLOAT), AnyOut({1}, ACL_FLOAT)}, "must have rank 0");
  Refuses(API(Trace), {Array({2, 2}, ACL_INT8), AnyOut({}, ACL_INT8)}, "must be INT64");
}

}  // namespace
}  // namespace harness
