#include "aclnnop/aclnn_index.h"
#include "aclnnop/aclnn_index_put_impl.h"
#include "harness/check.h"

namespace harness {
namespace {

constexpr int kFault = ACL_ERROR_RT_VECTOR_CORE_EXCEPTION;

// Reads, writes and adds through indices that pick the element source(i) for each i of `shape`.
void CheckPicks(const Array& x, const std::vector<Arg>& indices, const Dims& shape, const std::function<Dims(Dims)>& source, const std::optional<Dims>& values_shape = {}) {
  Check(API(Index), {x, List(indices), Out(Rearranged(x, shape, source))});
  if (!Accepts(API(IndexPutImpl), x.dtype)) return;
  const Array values = Random(values_shape.value_or(shape), ACL_INT8, {0, 9}).As(x.dtype);
  for (const bool accumulate : {false, true}) {
    Array expected = x;
    ForEachIndex(shape, [&](const Dims& i) {
      const int64_t at = x.PositionOf(source(i));
      expected.Set(at, values.Get(values.PositionOf(i)) + (accumulate ? expected.Get(at) : 0));
    });
    Check(API(IndexPutImpl), {InOut(x, expected), List(indices), values, accumulate, false});
  }
}

Array Table(aclDataType dtype) { return Random({4, 3, 5, 2}, ACL_INT8, {0, 50}).As(dtype); }
int64_t At(const Array& index, const Dims& i, int64_t extent) { return (static_cast<int64_t>(index(i)) + extent) % extent; }

TEST(Index, Integers) {
  for (const aclDataType dtype : TypesOf(API(Index))) {
    const Array x = Table(dtype);
    const Array whole({0}, dtype);
    const Array a = Random({2, 1}, ACL_INT64, {-3, 2});
    const Array b = Random({3}, ACL_INT32, {-5, 4});
    CheckPicks(x, {whole, a, b}, {4, 2, 3, 2}, [&](const Dims& i) { return Dims{i[0], At(a, {i[1], 0}, 3), At(b, {i[2]}, 5), i[3]}; });
    // Indices that are not neighbours come first.
    const Array c = Random({3}, ACL_INT64, {0, 1});
    CheckPicks(x, {whole, a, whole, c}, {2, 3, 4, 5}, [&](const Dims& i) { return Dims{i[2], At(a, {i[0], 0}, 3), i[3], At(c, {i[1]}, 2)}; }, Dims{4, 1});
  }
}

TEST(Index, EmptyIndicesSelectNothing) {
  const Array none({0}, ACL_INT64);
  for (const aclDataType dtype : {ACL_FLOAT, ACL_INT64}) {
    CheckPicks(Table(dtype), {none}, {0, 3, 5, 2}, std::identity(), Dims{});
    CheckPicks(Table(dtype), {Array({0}, dtype), Array({1}, ACL_INT64), none}, {4, 0, 2}, std::identity(), Dims{});
  }
}

TEST(Index, Masks) {
  const Array x = Table(ACL_FLOAT);
  const Array whole({0}, ACL_FLOAT);
  Array mask({3, 5}, ACL_BOOL);
  const std::vector<Dims> chosen = {{0, 4}, {2, 0}, {2, 3}};
  for (const Dims& position : chosen) mask(position) = 1;
  const auto under_mask = [&](const Dims& i) { return Dims{i[0], chosen[i[1]][0], chosen[i[1]][1], i[2]}; };
  for (const Dims& values : {Dims{4, 3, 2}, Dims{4, 1, 2}, Dims{}}) CheckPicks(x, {whole, mask}, {4, 3, 2}, under_mask, values);
  const Array rows({3}, ACL_INT64, {3, 0, 3});
  CheckPicks(x, {rows, mask}, {3, 2}, [&](const Dims& i) { return under_mask({At(rows, {i[0]}, 4), i[0], i[1]}); }, Dims{2});
  Refuses(API(Index), {x, List({whole, mask}), AnyOut({4, 2, 2}, ACL_FLOAT)}, "indices[1] selects 3 elements, but the shapes of the other arguments allow for 2", kFault);
  Refuses(API(Index), {x, List({mask}), AnyOut({3, 5, 2}, ACL_FLOAT)}, "the mask indices[0] [3, 5] does not match self");
}

TEST(Index, Refusals) {
  const Array x({2, 3}, ACL_FLOAT);
  const Array two({2}, ACL_INT64);
  const Arg out = AnyOut({2}, ACL_FLOAT);
  Refuses(API(Index), {x, List({two, Array({2}, ACL_INT64, {0, -4})}), out}, "indices[1][1] is -4, but dimension 1 of self [2, 3] has only 3 entries", kFault);
  Refuses(API(IndexPutImpl), {InOut(x, x), List({Array({1}, ACL_INT32, {2})}), Array({}, ACL_FLOAT), false, true}, "indices[0][0] is 2", kFault);
  Refuses(API(Index), {x, List({two, Array({3}, ACL_INT64)}), out}, "does not broadcast with the earlier indices");
  Refuses(API(Index), {x, List({two, two, two}), out}, "covers more axes than self [2, 3] has");
  Refuses(API(Index), {x, List({Array({2}, ACL_FLOAT)}), out}, "indices[0] is FLOAT");
  Refuses(API(Index), {x, List({}), out}, "no member that selects anything");
  Refuses(API(IndexPutImpl), {x, List({two}), Array({2}, ACL_FLOAT), false, false}, "values [2] does not broadcast to [2, 3]");
}

}  // namespace
}  // namespace harness
