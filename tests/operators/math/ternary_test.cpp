#include "aclnnop/aclnn_addcdiv.h"
#include "aclnnop/aclnn_addcmul.h"
#include "aclnnop/aclnn_ger.h"
#include "aclnnop/aclnn_lerp_scalar.h"
#include "aclnnop/aclnn_lerp_tensor.h"
#include "aclnnop/aclnn_rsub.h"
#include "aclnnop/aclnn_sum.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

void CheckTernary(const Api& api, const Api& inplace, const Args& extra,
                  const std::function<Real(aclDataType, Real, Real, Real)>& reference) {
  for (const aclDataType dtype : TypesOf(api)) {
    const Array a = Random({3, 19}, dtype);
    const Array b = Random({19}, dtype);
    const Array c = Random({3, 1}, dtype, {IsFloat(dtype) ? 0.25L : 1, 2});
    const Array expected = Generate(a.shape, dtype, [&](const Dims& i) { return reference(dtype, a(i), b(i), c(i)); });
    const Tolerance tolerance = {.ulps = 2, .absolute = dtype == ACL_DOUBLE ? 1e-14 : 4e-6};
    Args args = {InOut(a, expected, tolerance), b, c};
    args.insert(args.end(), extra.begin(), extra.end());
    EXPECT_EQ(Check(inplace, args) == 0, Fuses());
    args[0] = a;
    args.push_back(Out(expected, tolerance));
    Check(api, args);
    args[2] = Array({2}, dtype);
    Refuses(api, args, "do not broadcast");
  }
}

TEST(Addcmul, Values) {
  CheckTernary(API(Addcmul), API(InplaceAddcmul), {Scalar(3)},
               [](aclDataType /*dtype*/, Real a, Real b, Real c) { return a + 3 * b * c; });
}

TEST(Addcdiv, Values) {
  CheckTernary(API(Addcdiv), API(InplaceAddcdiv), {Scalar(-2)}, [](aclDataType dtype, Real a, Real b, Real c) {
    return a - 2 * (IsFloat(dtype) ? b / c : std::trunc(b / c));
  });
}

TEST(Lerp, Values) {
  CheckTernary(API(Lerp), API(InplaceLerp), {},
               [](aclDataType /*dtype*/, Real a, Real b, Real c) { return a + c * (b - a); });
  const Array start({2}, ACL_FLOAT, {1e8, 4});
  const Array end({2}, ACL_FLOAT, {1, 8});
  Check(API(Lerps), {start, end, Scalar(1), Out(end)});
  Check(API(InplaceLerps), {InOut(start, {{2}, ACL_FLOAT, {7.5e7L + 0.25L, 5}}), end, Scalar(0.25)});
}

TEST(Rsub, Values) {
  CheckBinary({.api = API(Rsub),
               .scalar = API(Rsubs),
               .reference = [](Real a, Real b) { return b + a; },
               .complex = [](Complex a, Complex b) { return b + a; },
               .tolerance = {.ulps = 0.5},
               .extra = {Scalar(-1, ACL_INT32)}});
  Check(API(Rsubs), {Array({2}, ACL_FLOAT, {1, 2}), Scalar(10), Scalar(3), Out({{2}, ACL_FLOAT, {7, 4}})});
  Check(API(Rsub),
        {Array({2}, ACL_FLOAT, {1, 2}), Array({}, ACL_FLOAT, {10}), Scalar(3), Out({{2}, ACL_FLOAT, {7, 4}})});
}

TEST(Ger, Values) {
  for (const aclDataType dtype : TypesOf(API(Ger))) {
    const Array a = Random({5}, dtype);
    const Array b = Random({19}, dtype);
    Check(API(Ger),
          {a, b, Out(Generate({5, 19}, dtype, [&](const Dims& i) { return a.Get(i[0]) * b.Get(i[1]); }), {.ulps = 2})});
  }
  Refuses(API(Ger), {Array({2, 1}, ACL_FLOAT), Array({2}, ACL_FLOAT), AnyOut({2, 2}, ACL_FLOAT)}, "must have rank 1");
}

TEST(Sum, Values) {
  for (const aclDataType dtype : TypesOf(API(Sum))) {
    for (const int count : {1, 3, 20}) {
      std::vector<Arg> terms;
      Array sum({3, 7}, dtype);
      for (int k = 0; k < count; ++k) {
        const Array term = Random(k % 2 == 0 ? sum.shape : Dims{7}, ACL_INT8, {0, 9}).As(dtype);
        ForEachIndex(sum.shape, [&](const Dims& i) { sum(i) += term(i); });
        terms.emplace_back(term);
      }
      Check(API(Sum), {List(terms), Out(sum)});
    }
  }
  Refuses(API(Sum), {List({}), AnyOut({2}, ACL_FLOAT)}, "tensors is empty");
  Refuses(API(Sum), {List({Array({2}, ACL_INT32)}), AnyOut({2}, ACL_FLOAT)}, "tensors[0] is INT32, but must be FLOAT");
}

}  // namespace
}  // namespace harness
