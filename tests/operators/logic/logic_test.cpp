#include "aclnnop/aclnn_bitwise_and_scalar.h"
#include "aclnnop/aclnn_bitwise_and_tensor.h"
#include "aclnnop/aclnn_bitwise_not.h"
#include "aclnnop/aclnn_bitwise_or_scalar.h"
#include "aclnnop/aclnn_bitwise_or_tensor.h"
#include "aclnnop/aclnn_bitwise_xor_scalar.h"
#include "aclnnop/aclnn_bitwise_xor_tensor.h"
#include "aclnnop/aclnn_logical_and.h"
#include "aclnnop/aclnn_logical_not.h"
#include "aclnnop/aclnn_logical_or.h"
#include "aclnnop/aclnn_logical_xor.h"
#include "aclnnop/aclnn_masked_fill_scalar.h"
#include "aclnnop/aclnn_masked_fill_tensor.h"
#include "aclnnop/aclnn_s_where.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

template <class Operation>
Real OnBits(Real a, Real b) {
  return static_cast<Real>(Operation()(static_cast<__int128>(a), static_cast<__int128>(b)));
}

template <class Operation>
bool OnTruths(Complex a, Complex b) {
  return Operation()(a != 0.0L, b != 0.0L);
}

TEST(BitwiseAnd, Values) { CheckBinary({FORMS(BitwiseAnd), .reference = OnBits<std::bit_and<>>}); }

TEST(LogicalAnd, Values) {
  CheckBinary({.api = API(LogicalAnd),
               .inplace = API(InplaceLogicalAnd),
               .reference = OnTruths<std::bit_and<bool>>,
               .complex = OnTruths<std::bit_and<bool>>,
               .result = Boolean});
}

TEST(BitwiseOr, Values) { CheckBinary({FORMS(BitwiseOr), .reference = OnBits<std::bit_or<>>}); }

TEST(LogicalOr, Values) {
  CheckBinary({.api = API(LogicalOr),
               .inplace = API(InplaceLogicalOr),
               .reference = OnTruths<std::bit_or<bool>>,
               .complex = OnTruths<std::bit_or<bool>>,
               .result = Boolean});
}

TEST(BitwiseXor, Values) { CheckBinary({FORMS(BitwiseXor), .reference = OnBits<std::bit_xor<>>}); }

TEST(LogicalXor, Values) {
  CheckBinary({.api = API(LogicalXor),
               .reference = OnTruths<std::bit_xor<bool>>,
               .complex = OnTruths<std::bit_xor<bool>>,
               .result = Boolean});
}

TEST(LogicalNot, Values) {
  CheckUnary({.api = API(LogicalNot),
              .inplace = API(InplaceLogicalNot),
              .reference = [](Real x) { return x == 0; },
              .complex = [](Complex x) { return x == 0.0L; },
              .result = Boolean});
}

TEST(BitwiseNot, Values) {
  for (const aclDataType dtype : TypesOf(API(BitwiseNot))) {
    const Array x = EdgesOf(dtype);
    const Real all_ones = dtype == ACL_BOOL ? 1 : LowestOf(dtype) + LargestOf(dtype);
    Check(API(BitwiseNot), {x, Out(Generate(x.shape, dtype, [&](const Dims& i) { return all_ones - x(i); }))});
  }
  Refuses(API(BitwiseAndScalar), {Array({2}, ACL_INT32), Scalar(1.5), AnyOut({2}, ACL_INT32)}, "meet as FLOAT");
}

Array Chosen(const Array& mask, const Array& yes, const Array& no) {
  return Generate(BroadcastShapes(mask.shape, BroadcastShapes(yes.shape, no.shape)), no.dtype, [&](const Dims& i) {
    const Array& source = mask(i) != 0 ? yes : no;
    return source.Get(source.PositionOf(i));
  });
}

TEST(SWhere, Values) {
  for (const aclDataType dtype : TypesOf(API(SWhere))) {
    const Array yes = IsComplex(dtype) ? Random({7}, dtype) : EdgesOf(dtype);
    const Array no = Random({5, 1}, dtype);
    const Array mask = Random({5, yes.size()}, ACL_BOOL);
    EXPECT_EQ(Check(API(SWhere), {mask, yes, no, Out(Chosen(mask, yes, no), {})}) == 0, Fuses());
  }
  const Array x({2}, ACL_FLOAT);
  Refuses(API(SWhere), {x, x, x, AnyOut({2}, ACL_FLOAT)}, "condition is FLOAT");
}

TEST(MaskedFill, Values) {
  for (const aclDataType dtype : TypesOf(API(InplaceMaskedFillScalar))) {
    const Array x = Random({3, 19}, dtype);
    const Array mask = Random({19}, ACL_BOOL);
    const Array value({}, dtype, {IsFloat(dtype) ? -kInf : 1});
    const Arg self = InOut(x, Chosen(mask, value, x), Tolerance());
    Check(API(InplaceMaskedFillScalar), {self, mask, Scalar(value[0])});
    Check(API(InplaceMaskedFillTensor), {self, mask, value});
  }
  const Array x({2}, ACL_FLOAT);
  Refuses(API(InplaceMaskedFillScalar), {x, Array({3, 2}, ACL_BOOL), Scalar(0)}, "selfRef is [2], but must be [3, 2]");
  Refuses(API(InplaceMaskedFillTensor), {x, Array({2}, ACL_BOOL), x}, "value is [2], but must be []");
}

}  // namespace
}  // namespace harness
