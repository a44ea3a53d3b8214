#include "aclnnop/aclnn_logsumexp.h"
#include "aclnnop/aclnn_std.h"
#include "aclnnop/aclnn_std_mean_correction.h"
#include "aclnnop/aclnn_var.h"
#include "aclnnop/aclnn_var_mean.h"
#include "harness/check.h"

namespace harness {
namespace {

// Averages term(value, middle index) over the first and last axes of [3, 4, 5].
Array Average(const Array& x, const std::function<Real(Real, int64_t)>& term) {
  Array result({4}, IsFloat(x.dtype) ? x.dtype : ACL_FLOAT);
  ForEachIndex(x.shape, [&](const Dims& i) { result[i[1]] += term(x(i), i[1]) / 15; });
  return result;
}

Array Mapped(const Array& x, Real (*function)(Real)) {
  return Generate(x.shape, x.dtype, [&](const Dims& i) { return function(x(i)); });
}

TEST(Variance, Values) {
  const Arg axes = Ints({0, -1});
  const Tolerance tolerance = {.ulps = 8};
  for (const aclDataType dtype : TypesOf(API(VarCorrection))) {
    // Far from zero, where a formula of one pass would cancel.
    const Array x = Random({3, 4, 5}, dtype, {200, 220});
    const Array mean = Average(x, [](Real value, int64_t) { return value; });
    const Array variance = Average(x, [&](Real value, int64_t k) { return std::pow(value - mean[k], 2) * 15 / 13; });
    const Array deviation = Mapped(variance, sqrtl);
    Check(API(VarCorrection), {x, axes, 2, false, Out(variance, tolerance)});
    Check(API(Std), {x, axes, 2, true, Out(deviation.Reshaped({1, 4, 1}), tolerance)});
    Check(API(VarMean), {x, axes, 2, false, Out(variance, tolerance), Out(mean, tolerance)});
    Check(API(StdMeanCorrection), {x, axes, 2, false, Out(deviation, tolerance), Out(mean, tolerance)});
  }
  Check(API(VarCorrection), {Array({1}, ACL_FLOAT, {3}), nullptr, 1, false, Out({{}, ACL_FLOAT, {kNan}}, {})});
  Refuses(API(Std), {Array({2, 3}, ACL_FLOAT), Ints({1}), 1, false, AnyOut({3}, ACL_FLOAT)}, "must be [2]");
}

TEST(LogSumExp, Values) {
  for (const aclDataType dtype : TypesOf(API(LogSumExp))) {
    const Array x = Random({3, 4, 5}, dtype, {0, 120});
    const Array expected = Mapped(Average(x, [](Real value, int64_t) { return 15 * std::exp(value); }), logl);
    Check(API(LogSumExp), {x, Ints({0, 2}), false, Out(expected, {.ulps = 4})});
  }
  Check(API(LogSumExp), {Array({2, 2}, ACL_FLOAT, {-kInf, -kInf, 1, -kInf}), Ints({1}), false,
                         Out({{2}, ACL_FLOAT, {-kInf, 1}}, {.relative = 1e-6})});
  Refuses(API(LogSumExp), {Array({2}, ACL_INT32), Ints({0}), false, AnyOut({}, ACL_INT32)}, "out is INT32");
}

}  // namespace
}  // namespace harness
