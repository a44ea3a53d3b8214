#include "aclnnop/aclnn_masked_select.h"
#include "aclnnop/aclnn_nonzero.h"
#include "aclnnop/aclnn_nonzero_v2.h"
#include "harness/check.h"

namespace harness {
namespace {

// The output has room for every element, and only its front is looked at.
void CheckFront(const Api& api, Args args, const Dims& room, const Array& expected) {
  args.push_back(AnyOut(room, expected.dtype));
  const Array all = Results(api, args)[0];
  const Array front = Rearranged(all.Reshaped({all.size()}), {expected.size()}, std::identity());
  EXPECT_EQ(Mismatch(front, expected, {}), "")
      << api.name << " " << NameOf(args[0].array.dtype) << Text(args[0].array.shape);
}

TEST(Nonzero, Values) {
  const auto check = [](const Array& x) {
    std::vector<Dims> found;
    ForEachIndex(x.shape, [&](const Dims& i) {
      if (x.Get(x.PositionOf(i)) != 0.0L) found.push_back(i);
    });
    CheckFront(API(Nonzero), {x}, {x.size(), x.rank()},
               Generate({std::ssize(found), x.rank()}, ACL_INT64, [&](const Dims& i) { return found[i[0]][i[1]]; }));
    CheckFront(API(NonzeroV2), {x}, {x.rank(), x.size()},
               Generate({x.rank(), std::ssize(found)}, ACL_INT64, [&](const Dims& i) { return found[i[1]][i[0]]; }));
  };
  for (const aclDataType dtype : TypesOf(API(Nonzero))) check(Random({3, 2, 5}, ACL_BOOL).As(dtype));
  check(Array({4}, ACL_FLOAT, {-0.0L, kNan, 0, 0.5}));
  check(Array({2, 0}, ACL_FLOAT));
  check(Random({3, 3001}, ACL_BOOL));
  const Array ones({2}, ACL_BOOL, {1, 1});
  Refuses(API(Nonzero), {ones, AnyOut({1, 1}, ACL_INT64)},
          "self selects 2 elements, but the shapes of the other arguments allow for 1",
          ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
  Refuses(API(Nonzero), {ones, AnyOut({0, 1}, ACL_INT64)}, "out [0, 1] has no room");
  Refuses(API(NonzeroV2), {ones, AnyOut({2, 2}, ACL_INT64)}, "must be [1, 2]");
  Refuses(API(Nonzero), {ones, AnyOut({2, 1}, ACL_INT64).WithStrides({2, 1})}, "must be contiguous");
}

TEST(MaskedSelect, Values) {
  const auto check = [](const Array& x, const Array& mask) {
    std::vector<Complex> kept;
    const Dims shape = BroadcastShapes(x.shape, mask.shape);
    ForEachIndex(shape, [&](const Dims& i) {
      if (mask(i) != 0) kept.push_back(x.Get(x.PositionOf(i)));
    });
    const Array expected = Generate({std::ssize(kept)}, x.dtype, [&](const Dims& i) { return kept[i[0]]; });
    CheckFront(API(MaskedSelect), {x, mask}, {CountOf(shape)}, expected);
  };
  for (const aclDataType dtype : TypesOf(API(MaskedSelect))) check(Random({3, 1, 7}, dtype), Random({2, 7}, ACL_BOOL));
  check(Random({9001}, ACL_FLOAT), Random({9001}, ACL_UINT8, {0, 1}));
  check(Array({}, ACL_INT64, {0x1p60L + 1}), Array({}, ACL_BOOL, {1}));
  Refuses(API(MaskedSelect), {Array({2}, ACL_FLOAT), Array({3}, ACL_BOOL), AnyOut({2}, ACL_FLOAT)}, "do not broadcast");
}

}  // namespace
}  // namespace harness
