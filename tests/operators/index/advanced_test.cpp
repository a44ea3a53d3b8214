#include "aclnnop/aclnn_index.h"
#include "aclnnop/aclnn_index_add.h"
#include "aclnnop/aclnn_index_put_impl.h"
#include "aclnnop/aclnn_masked_scatter.h"
#include "aclnnop/aclnn_one_hot.h"
#include "harness/check.h"

namespace harness {
namespace {

constexpr int kFault = ACL_ERROR_RT_VECTOR_CORE_EXCEPTION;

// Reads, writes and adds through indices that pick the element source(i) for each i of `shape`.
void CheckPicks(const Array& x, const std::vector<Arg>& indices, const Dims& shape,
                const std::function<Dims(Dims)>& source, const std::optional<Dims>& values_shape = {}) {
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
int64_t At(const Array& index, const Dims& i, int64_t extent) {
  return (static_cast<int64_t>(index(i)) + extent) % extent;
}

TEST(Index, Integers) {
  for (const aclDataType dtype : TypesOf(API(Index))) {
    const Array x = Table(dtype);
    const Array whole({0}, dtype);
    const Array a = Random({2, 1}, ACL_INT64, {-3, 2});
    const Array b = Random({3}, ACL_INT32, {-5, 4});
    CheckPicks(x, {whole, a, b}, {4, 2, 3, 2}, [&](const Dims& i) {
      return Dims{i[0], At(a, {i[1], 0}, 3), At(b, {i[2]}, 5), i[3]};
    });
    // Indices that are not neighbours come first.
    const Array c = Random({3}, ACL_INT64, {0, 1});
    CheckPicks(
        x, {whole, a, whole, c}, {2, 3, 4, 5},
        [&](const Dims& i) {
          return Dims{i[2], At(a, {i[0], 0}, 3), i[3], At(c, {i[1]}, 2)};
        },
        Dims{4, 1});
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
  for (const Dims& values : {Dims{4, 3, 2}, Dims{4, 1, 2}, Dims{}})
    CheckPicks(x, {whole, mask}, {4, 3, 2}, under_mask, values);
  const Array rows({3}, ACL_INT64, {3, 0, 3});
  CheckPicks(
      x, {rows, mask}, {3, 2},
      [&](const Dims& i) {
        return under_mask({At(rows, {i[0]}, 4), i[0], i[1]});
      },
      Dims{2});
  Refuses(API(Index), {x, List({whole, mask}), AnyOut({4, 2, 2}, ACL_FLOAT)},
          "indices[1] selects 3 elements, but the shapes of the other arguments allow for 2", kFault);
  Refuses(API(Index), {x, List({mask}), AnyOut({3, 5, 2}, ACL_FLOAT)},
          "the mask indices[0] [3, 5] does not match self");
}

TEST(Index, SeveralMasks) {
  const Array x = Table(ACL_FLOAT);
  const Array whole({0}, ACL_FLOAT);
  const Array first({4}, ACL_BOOL, {0, 1, 0, 1});
  const Array second({3}, ACL_BOOL, {1, 0, 1});
  const Array third({5}, ACL_BOOL, {0, 0, 0, 1, 1});
  const Array only({5}, ACL_BOOL, {0, 0, 1, 0, 0});
  for (const Dims& values : {Dims{}, Dims{2}}) {
    CheckPicks(
        x, {whole, second, third}, {4, 2, 2},
        [](const Dims& i) {
          return Dims{i[0], 2 * i[1], 3 + i[1], i[2]};
        },
        values);
    CheckPicks(
        x, {first, whole, third}, {2, 3, 2},
        [](const Dims& i) {
          return Dims{1 + 2 * i[0], i[1], 3 + i[0], i[2]};
        },
        values);
  }
  Array expected = x;
  for (const int64_t row : {1, 3}) expected({row, row - 1, 2, 0}) = expected({row, row - 1, 2, 1}) = 99;
  const Array value({}, ACL_FLOAT, {99});
  Check(API(IndexPutImpl), {InOut(x, expected), List({first, second, only}), value, false, false});
  Refuses(API(IndexPutImpl), {InOut(x, x), List({first, Array({3}, ACL_BOOL, {1, 1, 1})}), value, false, false},
          "the masks select 2 and 3 elements", kFault);
}

TEST(Index, Refusals) {
  const Array x({2, 3}, ACL_FLOAT);
  const Array two({2}, ACL_INT64);
  const Arg out = AnyOut({2}, ACL_FLOAT);
  Refuses(API(Index), {x, List({two, Array({2}, ACL_INT64, {0, -4})}), out},
          "indices[1][1] is -4, but dimension 1 of self [2, 3] has only 3 entries", kFault);
  Refuses(API(IndexPutImpl), {InOut(x, x), List({Array({1}, ACL_INT32, {2})}), Array({}, ACL_FLOAT), false, true},
          "indices[0][0] is 2", kFault);
  Refuses(API(Index), {x, List({two, Array({3}, ACL_INT64)}), out}, "does not broadcast with the earlier indices");
  Refuses(API(Index), {x, List({two, two, two}), out}, "covers more axes than self [2, 3] has");
  Refuses(API(Index), {x, List({Array({2}, ACL_FLOAT)}), out}, "indices[0] is FLOAT");
  Refuses(API(Index), {x, List({}), out}, "no member that selects anything");
  Refuses(API(IndexPutImpl), {x, List({two}), Array({2}, ACL_FLOAT), false, false},
          "values [2] does not broadcast to [2, 3]");
}

TEST(IndexAdd, Values) {
  const Array index({4}, ACL_INT32, {2, 0, 2, 2});
  for (const aclDataType dtype : TypesOf(API(IndexAdd))) {
    const Array x = Table(dtype);
    const Array source = Random({4, 4, 5, 2}, ACL_INT8, {0, 9}).As(dtype);
    for (const Real alpha : {1.0L, 2.0L}) {
      Array expected = x;
      ForEachIndex(source.shape, [&](const Dims& i) {
        expected({i[0], At(index, {i[1]}, 3), i[2], i[3]}) += alpha * source(i);
      });
      Check(API(IndexAdd), {x, 1, index, source, Scalar(alpha, ACL_INT64), Out(expected)});
    }
  }
  const Array x({2}, ACL_FLOAT);
  Refuses(API(IndexAdd), {x, 0, index, x, Scalar(1), AnyOut({2}, ACL_FLOAT)}, "source is [2], but must be [4]");
}

TEST(MaskedScatter, Values) {
  const Array mask({3}, ACL_BOOL, {0, 1, 1});
  for (const aclDataType dtype : TypesOf(API(InplaceMaskedScatter))) {
    const Array x = Random({2, 3}, dtype);
    const Array source = Random({5, 1}, dtype);
    Array expected = x;
    for (int64_t next = 0; const int64_t position : {1, 2, 4, 5}) expected.Set(position, source.Get(next++));
    Check(API(InplaceMaskedScatter), {InOut(x, expected), mask, source});
    Check(API(InplaceMaskedScatter), {InOut(x, x), Array({3}, ACL_BOOL), Array({0}, dtype)});
  }
  const Array x({3}, ACL_FLOAT);
  Refuses(API(InplaceMaskedScatter), {InOut(x, x), mask, Array({1}, ACL_FLOAT)}, "has only", kFault);
}

TEST(OneHot, Values) {
  const Array classes({2, 2}, ACL_INT32, {0, 2, 7, -1});
  for (const aclDataType dtype : TypesOf(API(OneHot))) {
    const Array on({2}, dtype, {1, 0});
    const Array off({1}, dtype);
    Check(API(OneHot), {classes, 3, on, off, -1, Out(Generate({2, 2, 3}, dtype, [&](const Dims& i) {
                          return classes({i[0], i[1]}) == i[2];
                        }))});
    Check(API(OneHot),
          {classes, 3, on, off, 0, Out(Generate({3, 2, 2}, dtype, [&](const Dims& i) { return classes(i) == i[0]; }))});
  }
  const Array one({1}, ACL_FLOAT);
  Refuses(API(OneHot), {classes, 3, one, one, 3, AnyOut({2, 2, 3}, ACL_FLOAT)}, "axis is 3");
  Refuses(API(OneHot), {classes, -3, one, one, -1, AnyOut({2, 2, 3}, ACL_FLOAT)}, "numClasses is -3");
}

}  // namespace
}  // namespace harness
