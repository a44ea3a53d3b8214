#include <numeric>

#include "aclnnop/aclnn_all.h"
#include "aclnnop/aclnn_amax.h"
#include "aclnnop/aclnn_amin.h"
#include "aclnnop/aclnn_any.h"
#include "aclnnop/aclnn_cumsum.h"
#include "aclnnop/aclnn_linalg_vector_norm.h"
#include "aclnnop/aclnn_max.h"
#include "aclnnop/aclnn_mean.h"
#include "aclnnop/aclnn_min.h"
#include "aclnnop/aclnn_norm.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

using Fold = std::function<Complex(const std::vector<Complex>&)>;

// The axes are kept.
Array Folded(const Array& x, const Dims& axes, aclDataType dtype, const Fold& fold) {
  Dims shape = axes.empty() ? Dims(x.rank(), 1) : x.shape;
  for (const int64_t axis : axes) shape[(axis + x.rank()) % x.rank()] = 1;
  Array result(shape, dtype);
  std::vector<std::vector<Complex>> terms(result.size());
  ForEachIndex(x.shape, [&](const Dims& i) { terms[result.PositionOf(i)].push_back(x.Get(x.PositionOf(i))); });
  for (int64_t position = 0; position < result.size(); ++position) result.Set(position, fold(terms[position]));
  return result;
}

void ForEachCase(const Api& api, const std::function<void(const Array&, const Dims&)>& check) {
  for (const aclDataType dtype : TypesOf(api)) {
    check(Random({}, dtype), {});
    const Array x = Random({3, 2, 37}, dtype);
    for (const Dims& axes : {Dims{}, Dims{-1}, Dims{1, 0}}) check(x, axes);
  }
  check(Random({2, 5000}, ACL_FLOAT), {1});
}

Complex MeanOf(const std::vector<Complex>& terms) {
  return std::accumulate(terms.begin(), terms.end(), Complex()) / static_cast<Real>(terms.size());
}

TEST(Mean, Values) {
  ForEachCase(API(Mean), [](const Array& x, const Dims& axes) {
    const aclDataType dtype = Floating(x.dtype);
    const Tolerance tolerance = {.ulps = 4, .absolute = dtype == ACL_DOUBLE || dtype == ACL_COMPLEX128 ? 1e-15 : 5e-7};
    EXPECT_EQ(Check(API(Mean), {x, Ints(axes), true, dtype, Out(Folded(x, axes, dtype, MeanOf), tolerance)}) == 0,
              Fuses());
  });
  // The sum is more than FLOAT16 holds.
  Check(API(Mean),
        {Array({2}, ACL_FLOAT16, {60000, 60000}), Ints({0}), false, ACL_FLOAT16, Out({{}, ACL_FLOAT16, {60000}})});
  Check(API(Mean), {Array({2}, ACL_INT8, {100, 103}), Ints({0}), false, ACL_INT8, Out({{}, ACL_INT8, {101}})});
  Check(API(Mean), {Array({2, 0}, ACL_FLOAT), Ints({1}), false, ACL_FLOAT, Out({{2}, ACL_FLOAT, {kNan, kNan}}, {})});
  Refuses(API(Mean), {Array({2, 3}, ACL_FLOAT), Ints({1}), false, ACL_FLOAT, AnyOut({3}, ACL_FLOAT)}, "must be [2]");
}

TEST(Norm, Values) {
  for (const Real p : {2.0L, 1.0L, 0.0L, 3.0L, -1.5L, kInf, -kInf}) {
    const Fold norm = [=](const std::vector<Complex>& terms) {
      Real total = p == -kInf ? kInf : 0;
      for (const Complex term : terms) {
        const Real size = std::abs(term.real());
        total = p == kInf    ? std::max(total, size)
                : p == -kInf ? std::min(total, size)
                             : total + (p == 0 ? size != 0 : std::pow(size, p));
      }
      return p == 0 || std::isinf(p) ? total : std::pow(total, 1 / p);
    };
    ForEachCase(API(Norm), [&](const Array& x, const Dims& axes) {
      const Arg out = Out(Folded(x, axes, x.dtype, norm), {.ulps = 8});
      EXPECT_EQ(Check(API(Norm), {x, Scalar(p), Ints(axes), true, out}) == 0, Fuses());
    });
  }
  const Array x({2}, ACL_FLOAT16, {3000, 4000});
  Check(API(LinalgVectorNorm), {x, Scalar(2), Ints({}), false, ACL_FLOAT, Out({{}, ACL_FLOAT, {5000}})});
  Check(API(Norm), {Array({0}, ACL_FLOAT), Scalar(2), Ints({}), false, Out({{}, ACL_FLOAT})});
  Refuses(API(Norm), {Array({0}, ACL_FLOAT), Scalar(kInf), Ints({}), false, AnyOut({}, ACL_FLOAT)},
          "self [0] is empty along a reduced axis");
  Refuses(API(LinalgVectorNorm), {x, Scalar(2), Ints({}), false, ACL_FLOAT, AnyOut({}, ACL_FLOAT16)},
          "out is FLOAT16, but must be FLOAT");
}

void CheckExtreme(const Api& over_axes, const Api& whole, Real sign) {
  const Fold extreme = [=](const std::vector<Complex>& terms) {
    Real best = terms[0].real();
    for (const Complex term : terms)
      best = std::isnan(term.real()) || sign * term.real() > sign * best ? term.real() : best;
    return best;
  };
  const auto check = [&](const Array& x, const Dims& axes) {
    const Arg out = Out(Folded(x, axes, x.dtype, extreme), {});
    Check(over_axes, {x, Ints(axes), true, out});
    if (axes.empty()) Check(whole, {x, out});
  };
  ForEachCase(over_axes, check);
  for (const aclDataType dtype : TypesOf(whole)) check(EdgesOf(dtype), {});
  check(Array({2}, ACL_INT64, {-sign * 0x1p62L, -sign * (0x1p62L + 1)}), {});
  Refuses(whole, {Array({0}, ACL_FLOAT), AnyOut({}, ACL_FLOAT)}, "has no extreme");
}

TEST(Amax, Values) { CheckExtreme(API(Amax), API(Max), 1); }
TEST(Amin, Values) { CheckExtreme(API(Amin), API(Min), -1); }

TEST(AllAndAny, Values) {
  const auto is_true = [](Complex term) { return term != 0.0L; };
  const auto check = [&](const Array& x, const Dims& axes) {
    Check(API(All),
          {x, Ints(axes), true,
           Out(Folded(x, axes, ACL_UINT8, [&](const auto& terms) { return std::ranges::all_of(terms, is_true); }))});
    Check(API(Any),
          {x, Ints(axes), true,
           Out(Folded(x, axes, ACL_BOOL, [&](const auto& terms) { return std::ranges::any_of(terms, is_true); }))});
  };
  ForEachCase(API(All), check);
  check(Array({3, 2}, ACL_FLOAT, {0, 0, 0, kNan, 0.5, -1}), {1});
  check(Array({2, 0}, ACL_BOOL), {1});
  Refuses(API(All), {Array({2}, ACL_BOOL), Ints({}), false, AnyOut({}, ACL_INT32)}, "out is INT32");
}

void CheckCumsum(const Array& x, int axis, aclDataType dtype) {
  Array sums = x.As(dtype);
  ForEachIndex(x.shape, [&](Dims i) {
    const int64_t here = sums.PositionOf(i);
    if (x.rank() != 0 && i[axis]-- != 0) sums.Set(here, sums.Get(here) + sums.Get(sums.PositionOf(i)));
  });
  Check(API(Cumsum), {x, axis, dtype, Out(sums, {.ulps = 6})});
}

TEST(Cumsum, Values) {
  for (const aclDataType dtype : TypesOf(API(Cumsum))) {
    for (const int axis : {0, 1}) CheckCumsum(Random({3, 37}, dtype, {0, 4}), axis, dtype);
  }
  for (const Dims& shape : {Dims{}, Dims{0}, Dims{16}, Dims{5000}})
    CheckCumsum(Random(shape, ACL_FLOAT, {0, 1}), 0, ACL_FLOAT);
  CheckCumsum(Array({4}, ACL_FLOAT, {1, kInf, 2, kNan}), 0, ACL_FLOAT);
  CheckCumsum(Random({37}, ACL_BOOL), 0, ACL_INT64);
  CheckCumsum(Array({2}, ACL_INT64, {0x1p60L, 1}), 0, ACL_INT64);
  Refuses(API(Cumsum), {Array({2}, ACL_FLOAT), 0, ACL_INT32, AnyOut({2}, ACL_FLOAT)},
          "out is FLOAT, but must be INT32");
}

}  // namespace
}  // namespace harness
