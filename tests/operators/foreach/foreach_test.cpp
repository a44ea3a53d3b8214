#include "aclnnop/aclnn_foreach_add_list_v2.h"
#include "aclnnop/aclnn_foreach_add_scalar.h"
#include "aclnnop/aclnn_foreach_add_scalar_list.h"
#include "aclnnop/aclnn_foreach_add_scalar_v2.h"
#include "aclnnop/aclnn_foreach_addcdiv_scalar.h"
#include "aclnnop/aclnn_foreach_addcdiv_scalar_list.h"
#include "aclnnop/aclnn_foreach_addcdiv_scalar_v2.h"
#include "aclnnop/aclnn_foreach_addcmul_scalar.h"
#include "aclnnop/aclnn_foreach_addcmul_scalar_list.h"
#include "aclnnop/aclnn_foreach_addcmul_scalar_v2.h"
#include "aclnnop/aclnn_foreach_copy.h"
#include "aclnnop/aclnn_foreach_div_list.h"
#include "aclnnop/aclnn_foreach_div_scalar.h"
#include "aclnnop/aclnn_foreach_div_scalar_list.h"
#include "aclnnop/aclnn_foreach_div_scalar_v2.h"
#include "aclnnop/aclnn_foreach_lerp_scalar.h"
#include "aclnnop/aclnn_foreach_maximum_list.h"
#include "aclnnop/aclnn_foreach_mul_list.h"
#include "aclnnop/aclnn_foreach_mul_scalar.h"
#include "aclnnop/aclnn_foreach_mul_scalar_list.h"
#include "aclnnop/aclnn_foreach_mul_scalar_v2.h"
#include "aclnnop/aclnn_foreach_neg.h"
#include "aclnnop/aclnn_foreach_norm.h"
#include "aclnnop/aclnn_foreach_reciprocal.h"
#include "aclnnop/aclnn_foreach_sqrt.h"
#include "aclnnop/aclnn_foreach_sub_list_v2.h"
#include "aclnnop/aclnn_foreach_sub_scalar.h"
#include "aclnnop/aclnn_foreach_sub_scalar_list.h"
#include "aclnnop/aclnn_foreach_sub_scalar_v2.h"
#include "aclnnop/aclnn_foreach_zero_inplace.h"
#include "harness/check.h"

namespace harness {
namespace {

enum class Form { kNone, kScalar, kScalarList, kTensor, kTensorOfEach };
using Formula = Real (*)(Real a, Real b, Real c, Real scalar);

// Calls api(lists..., scalar, out) on three members, of which one is empty.
void CheckForeach(const Api& api, int list_count, Form form, Formula formula) {
  const Dims shapes[] = {{3, 7}, {0}, {}};
  const std::vector<Real> scalars = form == Form::kScalarList || form == Form::kTensorOfEach
                                        ? std::vector<Real>{2, 3, 4}
                                        : std::vector<Real>{3, 3, 3};
  for (const aclDataType dtype : TypesOf(api)) {
    std::vector<Arg> lists[3];
    std::vector<Arg> out;
    for (int k = 0; k < 3; ++k) {
      for (auto& list : lists) list.emplace_back(Random(shapes[k], dtype, {1, 4}));
      out.push_back(Out(Generate(shapes[k], dtype,
                                 [&](const Dims& i) {
                                   return formula(lists[0][k].array(i), lists[1][k].array(i), lists[2][k].array(i),
                                                  scalars[k]);
                                 }),
                        {.ulps = 2, .absolute = dtype == ACL_DOUBLE ? 2e-15 : 1e-6}));
    }
    Args args;
    for (int list = 0; list < list_count; ++list) args.push_back(List(lists[list]));
    if (form == Form::kScalar) args.push_back(Scalar(scalars[0]));
    if (form == Form::kScalarList) args.push_back(List({Scalar(scalars[0]), Scalar(scalars[1]), Scalar(scalars[2])}));
    if (form == Form::kTensor) args.emplace_back(Array({}, dtype, {scalars[0]}));
    if (form == Form::kTensorOfEach) args.emplace_back(Array({3}, dtype, scalars));
    args.push_back(List(out));
    EXPECT_TRUE(Check(api, args) == 0 || !Fuses()) << api.name;
    args.back().members.pop_back();
    Refuses(api, args, "out has 2 members");
  }
}

#define FORMULA(expression)                                                                                \
  []([[maybe_unused]] Real a, [[maybe_unused]] Real b, [[maybe_unused]] Real c, [[maybe_unused]] Real s) { \
    return expression;                                                                                     \
  }

TEST(Foreach, Unary) {
  CheckForeach(API(ForeachSqrt), 1, Form::kNone, FORMULA(std::sqrt(a)));
  CheckForeach(API(ForeachReciprocal), 1, Form::kNone, FORMULA(1 / a));
  CheckForeach(API(ForeachNeg), 1, Form::kNone, FORMULA(-a));
}

TEST(Foreach, WithScalars) {
  CheckForeach(API(ForeachAddScalar), 1, Form::kTensor, FORMULA(a + s));
  CheckForeach(API(ForeachAddScalarV2), 1, Form::kScalar, FORMULA(a + s));
  CheckForeach(API(ForeachAddScalarList), 1, Form::kScalarList, FORMULA(a + s));
  CheckForeach(API(ForeachSubScalar), 1, Form::kTensor, FORMULA(a - s));
  CheckForeach(API(ForeachSubScalarV2), 1, Form::kScalar, FORMULA(a - s));
  CheckForeach(API(ForeachSubScalarList), 1, Form::kScalarList, FORMULA(a - s));
  CheckForeach(API(ForeachMulScalar), 1, Form::kTensor, FORMULA(a * s));
  CheckForeach(API(ForeachMulScalarV2), 1, Form::kScalar, FORMULA(a * s));
  CheckForeach(API(ForeachMulScalarList), 1, Form::kScalarList, FORMULA(a * s));
  CheckForeach(API(ForeachDivScalar), 1, Form::kTensor, FORMULA(a / s));
  CheckForeach(API(ForeachDivScalarV2), 1, Form::kScalar, FORMULA(a / s));
  CheckForeach(API(ForeachDivScalarList), 1, Form::kScalarList, FORMULA(a / s));
}

TEST(Foreach, WithLists) {
  CheckForeach(API(ForeachAddListV2), 2, Form::kScalar, FORMULA(a + s * b));
  CheckForeach(API(ForeachSubListV2), 2, Form::kScalar, FORMULA(a - s * b));
  CheckForeach(API(ForeachLerpScalar), 2, Form::kScalar, FORMULA(a + s * (b - a)));
  CheckForeach(API(ForeachMulList), 2, Form::kNone, FORMULA(a * b));
  CheckForeach(API(ForeachDivList), 2, Form::kNone, FORMULA(a / b));
  CheckForeach(API(ForeachMaximumList), 2, Form::kNone, FORMULA(a > b ? a : b));
  CheckForeach(API(ForeachAddcmulScalar), 3, Form::kTensor, FORMULA(a + s * b * c));
  CheckForeach(API(ForeachAddcmulScalarV2), 3, Form::kScalar, FORMULA(a + s * b * c));
  CheckForeach(API(ForeachAddcmulScalarList), 3, Form::kTensorOfEach, FORMULA(a + s * b * c));
  CheckForeach(API(ForeachAddcdivScalar), 3, Form::kTensor, FORMULA(a + s * b / c));
  CheckForeach(API(ForeachAddcdivScalarV2), 3, Form::kScalar, FORMULA(a + s * b / c));
  CheckForeach(API(ForeachAddcdivScalarList), 3, Form::kTensorOfEach, FORMULA(a + s * b / c));
}

TEST(Foreach, NormAndZero) {
  for (const aclDataType dtype : TypesOf(API(ForeachNorm))) {
    const Array x({2, 1}, dtype, {3, -4});
    const Array none({0}, dtype);
    Check(API(ForeachNorm), {List({x, none}), Scalar(2, ACL_INT64), List({Out({{}, dtype, {5}}), Out({{1}, dtype})})});
    Check(API(ForeachNorm), {List({x}), Scalar(kInf), List({Out({{}, dtype, {4}})})});
    Refuses(API(ForeachNorm), {List({none}), Scalar(kInf), List({AnyOut({}, dtype)})}, "x[0] [0] is empty");
  }
  for (const aclDataType dtype : TypesOf(API(ForeachZeroInplace)))
    Check(API(ForeachZeroInplace),
          {List({InOut(Random({5}, dtype), Array({5}, dtype)), InOut(Random({}, dtype), Array({}, dtype))})});
}

TEST(Foreach, Copy) {
  for (const aclDataType dtype : TypesOf(API(ForeachCopy))) {
    const Array x = Random({3, 5}, dtype);
    const Array bits = Random({9}, ACL_BOOL);
    Check(API(ForeachCopy), {List({x, bits}), List({Out(x), Out(bits.As(dtype))})});
  }
  Refuses(API(ForeachCopy), {List({Array({2}, ACL_FLOAT)}), List({AnyOut({3}, ACL_FLOAT)})},
          "out[0] is [3], but must be [2]");
}

TEST(Foreach, Refusals) {
  const Arg x = List({Array({2}, ACL_INT32)});
  const Arg out = List({AnyOut({2}, ACL_INT32)});
  Refuses(API(ForeachMulList), {x, List({Array({3}, ACL_INT32)}), out}, "x2[0] is [3], but must be [2]");
  Refuses(API(ForeachMulList), {x, List({Array({2}, ACL_FLOAT)}), out}, "x2[0] is FLOAT, but must be INT32 like x1[0]");
  Refuses(API(ForeachMulScalarV2), {x, Scalar(0.5), out}, "scalar is 0.5, but x[0] is INT32");
  Refuses(API(ForeachMulScalarList), {x, List({Scalar(1), Scalar(2)}), out}, "scalars has 2 members, but x has 1");
}

}  // namespace
}  // namespace harness
