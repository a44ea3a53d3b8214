#include "aclnnop/aclnn_copy.h"
#include "aclnnop/aclnn_fill_scalar.h"
#include "aclnnop/aclnn_permute.h"
#include "aclnnop/aclnn_zero.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

TEST(InplaceCopy, Values) {
  for (const aclDataType dtype : TypesOf(API(InplaceCopy))) {
    for (const Dims& shape : TestShapes()) {
      const Array x = Random(shape, dtype);
      Check(API(InplaceCopy), {Out(x), x});
    }
    Check(API(InplaceCopy), {Out(EdgesOf(dtype)), EdgesOf(dtype)});
  }
}

TEST(InplaceCopy, BroadcastsAndConverts) {
  const Array x = Random({3, 1, 40}, ACL_FLOAT, {0, 100});
  for (const aclDataType to : {ACL_FLOAT16, ACL_UINT8, ACL_BOOL, ACL_COMPLEX64})
    Check(API(InplaceCopy), {Out(Broadcast(x, {2, 3, 5, 40}).As(to)), x});
  Refuses(API(InplaceCopy), {AnyOut({3}, ACL_FLOAT), Array({2, 3}, ACL_FLOAT)},
          "src [2, 3] does not broadcast to selfRef [3]");
}

TEST(InplaceCopy, TheLastElementStaysWhereAnOutputRepeats) {
  const Array x({3, 2}, ACL_INT32, {1, 2, 3, 4, 5, 6});
  Check(API(InplaceCopy), {Out({{3, 2}, ACL_INT32, {5, 6, 5, 6, 5, 6}}).WithStrides({0, 1}), x});
  Check(API(InplaceCopy), {Out({{3, 2}, ACL_INT32, {1, 3, 3, 5, 5, 6}}).WithStrides({1, 1}), x});
}

void CheckPermute(const Array& x, const Dims& axes) {
  const auto resolved = [&](size_t axis) { return (axes[axis] + x.rank()) % x.rank(); };
  Dims shape;
  for (size_t axis = 0; axis < axes.size(); ++axis) shape.push_back(x.shape[resolved(axis)]);
  const Array expected = Rearranged(x, shape, [&](const Dims& index) {
    Dims source(index.size());
    for (size_t axis = 0; axis < axes.size(); ++axis) source[resolved(axis)] = index[axis];
    return source;
  });
  Check(API(Permute), {x, Ints(axes), Out(expected)});
}

TEST(Permute, Values) {
  for (const aclDataType dtype : TypesOf(API(Permute))) {
    for (const Dims& shape : TestShapes()) {
      Dims axes;
      for (int64_t axis = 0; axis < static_cast<int64_t>(shape.size()); ++axis)
        axes.insert(axes.begin() + RandomInt(0, axis), axis);
      CheckPermute(Random(shape, dtype, {-100, 100}), axes);
    }
  }
}

TEST(Permute, TransposesOfEveryWidthAroundTheTiles) {
  for (const aclDataType dtype : {ACL_UINT8, ACL_FLOAT16, ACL_FLOAT, ACL_INT64}) {
    for (const Dims& shape : {Dims{16, 16}, Dims{31, 67}, Dims{129, 70}, Dims{3, 2000}, Dims{2000, 3}}) {
      CheckPermute(Random(shape, dtype, {0, 255}), {-1, 0});
    }
  }
  CheckPermute(Random({3, 40, 5, 70}, ACL_FLOAT), {0, 3, 2, 1});
}

TEST(Permute, Refusals) {
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(Permute), {x, Ints({0, 0}), Out(x)}, "dims [0, 0] names axis 0 twice");
  Refuses(API(Permute), {x, Ints({0}), Out(x)}, "must name each of the tensor's 2 axes");
  Refuses(API(Permute), {x, Ints({0, 2}), Out(x)}, "dims names axis 2");
  Refuses(API(Permute), {x, Ints({1, 0}), Out(x)}, "must be [3, 2]");
  Refuses(API(Permute), {x, Ints({0, 1}), Out(x.As(ACL_INT32))}, "must be FLOAT like self");
}

TEST(InplaceFillScalar, Values) {
  for (const aclDataType dtype : TypesOf(API(InplaceFillScalar))) {
    for (const Dims& shape : TestShapes())
      Check(API(InplaceFillScalar), {Out(Broadcast({{}, dtype, {7.25}}, shape)), Scalar(7.25)});
  }
  Check(API(InplaceFillScalar), {Out(Broadcast({{}, ACL_INT64, {0x1p60L + 1}}, {3})), Scalar(0x1p60L + 1, ACL_INT64)});
  Check(API(InplaceFillScalar), {Out(Broadcast({{}, ACL_FLOAT16, {-kInf}}, {3})), Scalar(-kInf)});
}

TEST(InplaceZero, Values) {
  for (const aclDataType dtype : TypesOf(API(InplaceZero))) {
    for (const Dims& shape : TestShapes()) Check(API(InplaceZero), {Out({shape, dtype})});
  }
}

}  // namespace
}  // namespace harness
