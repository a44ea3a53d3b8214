#include "aclnnop/aclnn_embedding.h"
#include "aclnnop/aclnn_embedding_dense_backward.h"
#include "aclnnop/aclnn_gather.h"
#include "aclnnop/aclnn_gather_v2.h"
#include "aclnnop/aclnn_index_copy.h"
#include "aclnnop/aclnn_index_fill_tensor.h"
#include "aclnnop/aclnn_index_select.h"
#include "aclnnop/aclnn_scatter.h"
#include "aclnnop/aclnn_scatter_add.h"
#include "harness/check.h"

namespace harness {
namespace {

constexpr int kFault = ACL_ERROR_RT_VECTOR_CORE_EXCEPTION;

Array Indices(const Dims& shape, int64_t extent) {
  return Random(shape, RandomInt(0, 1) == 0 ? ACL_INT32 : ACL_INT64, {0, extent - 1.0L});
}

Array SlicesOf(const Array& x, int axis, const Array& index) {
  Dims shape = x.shape;
  shape.insert(shape.erase(shape.begin() + axis), index.shape.begin(), index.shape.end());
  return Rearranged(x, shape, [&](Dims i) {
    const auto first = i.begin() + axis;
    const auto position = static_cast<int64_t>(index({first, first + index.rank()}));
    i.insert(i.erase(first, first + index.rank()), position);
    return i;
  });
}

TEST(GatherV2, Values) {
  const auto check = [](const Array& x, int axis, const Dims& index_shape) {
    const Array index = Indices(index_shape, x.shape[axis]);
    const Arg out = Out(SlicesOf(x, axis, index));
    EXPECT_TRUE(Check(API(GatherV2), {x, axis - x.rank(), index, out}) == 0 || !Fuses());
    if (index.rank() == 1) Check(API(IndexSelect), {x, axis, index, out});
    if (x.rank() == 2 && axis == 0) Check(API(Embedding), {x, index, out});
  };
  for (const aclDataType dtype : TypesOf(API(GatherV2))) {
    check(Random({5, 9}, dtype), 0, {2, 3});
    check(Random({2, 5, 3}, dtype), RandomInt(1, 2), {4});
  }
  for (const Dims& index_shape : {Dims{}, Dims{0}, Dims{1}}) check(Random({5, 9}, ACL_FLOAT), 0, index_shape);
  // Threads share the rows, the columns and the indices in turn.
  check(Random({5, 500}, ACL_DOUBLE), 0, {24});
  check(Random({2, 6000}, ACL_COMPLEX128), 0, {1});
  check(Random({50}, ACL_FLOAT), 0, {5001});
  const Array x({2, 2}, ACL_INT64, {1, 2, 0x1p60L + 1, 4});
  Check(API(IndexSelect), {x, 1, Array({}, ACL_INT32), Out({{2, 1}, ACL_INT64, {1, 0x1p60L + 1}})});
  Check(API(IndexSelect), {Array({}, ACL_FLOAT, {3}), 0, Array({1}, ACL_INT32), Out({{}, ACL_FLOAT, {3}})});
}

TEST(GatherV2, Refusals) {
  const Array x({8, 64}, ACL_FLOAT);
  const Arg out = AnyOut({4, 64}, ACL_FLOAT);
  Refuses(API(IndexSelect), {x, 0, Array({4}, ACL_INT64, {0, 1, 7, 8}), out},
          "index[3] is 8, but dimension 0 of self [8, 64] has only 8 entries", kFault);
  Refuses(API(Embedding), {x, Array({2, 2}, ACL_INT32, {0, 1, -1, 9}), AnyOut({2, 2, 64}, ACL_FLOAT)},
          "indices[1, 0] is -1, but dimension 0 of weight", kFault);
  Refuses(API(GatherV2), {x, 0, Array({4}, ACL_INT64, {0x1p62L, 0, 0, 0}), out}, "Indices run from 0 to 7", kFault);
  Refuses(API(GatherV2), {Array({0, 64}, ACL_FLOAT), 0, Array({4}, ACL_INT64), out}, "has only 0 entries", kFault);
  Refuses(API(GatherV2), {x, 0, Array({4}, ACL_FLOAT), out}, "index is FLOAT");
  Refuses(API(GatherV2), {x, 1, Array({4}, ACL_INT32), out}, "must be [8, 4]");
  Refuses(API(IndexSelect), {x, 0, Array({2, 2}, ACL_INT32), out}, "must have rank 0 to 1");
}

TEST(Gather, Values) {
  for (const aclDataType dtype : TypesOf(API(Gather))) {
    for (const int axis : {0, 1}) {
      const Array x = Random({5, 5, 3}, dtype);
      const Array index = Random(axis == 0 ? Dims{7, 4, 3} : Dims{4, 7, 2}, ACL_INT64, {-5, 4});
      Check(API(Gather), {x, axis, index, Out(Rearranged(x, index.shape, [&](Dims i) {
                            i[axis] = (static_cast<int64_t>(index(i)) + 5) % 5;
                            return i;
                          }))});
    }
  }
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(Gather), {x, 1, Array({1, 2}, ACL_INT32, {0, -4}), AnyOut({1, 2}, ACL_FLOAT)}, "index[0, 1] is -4",
          kFault);
  Refuses(API(Gather), {x, 1, Array({3, 1}, ACL_INT32), AnyOut({3, 1}, ACL_FLOAT)},
          "is larger than self [2, 3] along axis 0");
  Refuses(API(Gather), {x, 1, Array({3}, ACL_INT32), AnyOut({3}, ACL_FLOAT)}, "must have the same rank");
}

// Small whole numbers, whose sums and products are exact.
Array Small(const Dims& shape, aclDataType dtype) { return Random(shape, ACL_INT8, {0, 2}).As(dtype); }

Array Scattered(Array x, int axis, const Array& index, const Array& values, int reduce) {
  ForEachIndex(index.shape, [&](Dims i) {
    const Complex value = values.Get(values.PositionOf(i));
    i[axis] = static_cast<int64_t>(index(i));
    const int64_t at = x.PositionOf(i);
    x.Set(at, reduce == 0 ? value : reduce == 1 ? x.Get(at) + value : x.Get(at) * value);
  });
  return x;
}

TEST(Scatter, Values) {
  for (const aclDataType dtype : TypesOf(API(Scatter))) {
    for (const int reduce : {0, 1, 2}) {
      const auto axis = static_cast<int>(RandomInt(0, 1));
      const Array x = Small({5, 5}, dtype);
      const Array src = Small({4, 6}, dtype);
      const Array index = Indices({4, 4}, 5);
      const Array expected = Scattered(x, axis, index, src, reduce);
      EXPECT_EQ(Check(API(Scatter), {x, axis, index, src, reduce, Out(expected)}) == 0, Fuses());
      Check(API(InplaceScatter), {InOut(x, expected), axis, index, src, reduce});
      if (reduce == 1) Check(API(ScatterAdd), {x, axis, index, src, Out(expected)});
      const Array filled = Scattered(x, axis, index, Array({}, dtype, {2}).As(dtype), reduce);
      Check(API(ScatterValue), {x, axis, index, Scalar(2), reduce, Out(filled)});
      Check(API(InplaceScatterValue), {InOut(x, filled), axis, index, Scalar(2), reduce});
    }
  }
}

TEST(Scatter, KeepsTheLastOfRepeatedIndices) {
  for (const int axis : {0, 1}) {
    const Array x = Random({20, 300}, ACL_FLOAT);
    const Array src = Random(x.shape, ACL_FLOAT);
    const Array index = Indices(x.shape, 3);
    Check(API(InplaceScatter), {InOut(x, Scattered(x, axis, index, src, 0)), axis, index, src, 0});
  }
}

TEST(Scatter, AddsEveryTermOfAnExpandedIndex) {
  const Array x = Small({2, 3}, ACL_FLOAT);
  const Array src = Small({2, 20}, ACL_FLOAT);
  const Array index = Broadcast(Array({2, 1}, ACL_INT64, {2, 0}), src.shape);
  Check(API(ScatterAdd), {x, 1, Arg(index).WithStrides({1, 0}), src, Out(Scattered(x, 1, index, src, 1))});
}

TEST(Scatter, Refusals) {
  const Array x({2, 3}, ACL_FLOAT);
  const Array index({2, 1}, ACL_INT64, {0, 3});
  Check(API(InplaceScatter), {InOut(x, x), 1, Array({0}, ACL_INT64), x, 0});
  Refuses(API(InplaceScatter), {InOut(x, x), 1, index, x, 0},
          "index[1, 0] is 3, but dimension 1 of selfRef [2, 3] has only 3 entries", kFault);
  Refuses(API(InplaceScatter), {x, 1, index, x, 3}, "reduce is 3");
  Refuses(API(InplaceScatter), {x, 1, index, Array({1, 3}, ACL_FLOAT), 0}, "is larger than src [1, 3]");
  Refuses(API(InplaceScatter), {x, 1, index, x.As(ACL_INT32), 0}, "src is INT32");
  Refuses(API(InplaceScatter), {Array({2, 0}, ACL_FLOAT), 1, index, x, 0}, "has no entry that an index could choose");
}

TEST(IndexCopy, Values) {
  const auto check = [](const Array& x, int axis) {
    const Array index = Indices({4}, x.shape[axis]);
    const Array source = Random(axis == 0 ? Dims{4, x.shape[1]} : Dims{x.shape[0], 4}, x.dtype);
    const Array spread = Broadcast(axis == 0 ? index.Reshaped({4, 1}) : index, source.shape);
    const Array expected = Scattered(x, axis, spread, source, 0);
    Check(API(IndexCopy), {x, axis, index, source, Out(expected)});
    EXPECT_EQ(Check(API(InplaceIndexCopy), {InOut(x, expected), axis, index, source}), 0);
  };
  for (const aclDataType dtype : TypesOf(API(IndexCopy))) check(Random({5, 9}, dtype), RandomInt(0, 1));
  check(Random({3, 1500}, ACL_COMPLEX128), 0);
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(InplaceIndexCopy), {InOut(x, x), 0, Array({2}, ACL_INT32, {1, 2}), x}, "index[1] is 2", kFault);
  Refuses(API(InplaceIndexCopy), {x, 0, Array({1}, ACL_INT32), x}, "source is [2, 3], but must be [1, 3]");
}

TEST(IndexFillTensor, Values) {
  for (const aclDataType dtype : TypesOf(API(IndexFillTensor))) {
    const Array x = Random({4, 9}, dtype);
    const auto filled = [&](int axis) {
      return Generate(x.shape, dtype,
                      [&](const Dims& i) { return i[axis] % (x.shape[axis] - 1) == 0 ? 1 : x.Get(x.PositionOf(i)); });
    };
    Check(API(IndexFillTensor), {x, 0, Ints({-1, 0}), Scalar(1), Out(filled(0))});
    Check(API(InplaceIndexFillTensor), {InOut(x, filled(1)), 1, Ints({8, 0}), Scalar(1)});
    Check(API(IndexFillTensor), {x, 0, Ints({}), Scalar(1), Out(x)});
  }
  Refuses(API(InplaceIndexFillTensor), {Array({4}, ACL_FLOAT), 0, Ints({0, 4}), Scalar(1)},
          "index[1] is 4, but dimension 0 of selfRef [4]");
}

TEST(EmbeddingDenseBackward, Values) {
  for (const aclDataType dtype : TypesOf(API(EmbeddingDenseBackward))) {
    for (const bool scales : {false, true}) {
      const Array indices = Random({3, 4}, scales ? ACL_INT16 : ACL_INT64, {0, 4});
      const Array grad = Small({3, 4, 19}, dtype);
      const uint64_t padding = scales ? UINT64_MAX : 2;
      Array expected({6, 19}, dtype);
      ForEachIndex(grad.shape, [&](const Dims& i) {
        const Real row = indices({i[0], i[1]});
        if (row != padding)
          expected({static_cast<int64_t>(row), i[2]}) += grad(i) / (scales ? std::ranges::count(indices.real, row) : 1);
      });
      Check(API(EmbeddingDenseBackward), {grad, indices, 6, padding, scales, Out(expected, {.ulps = 1})});
    }
  }
  const Array grad({2, 3}, ACL_FLOAT);
  Refuses(API(EmbeddingDenseBackward), {grad, Array({2}, ACL_INT64, {0, 6}), 6, 0, false, AnyOut({6, 3}, ACL_FLOAT)},
          "indices[1] is 6", kFault);
  Refuses(API(EmbeddingDenseBackward), {grad, Array({3}, ACL_INT64), 6, 0, false, AnyOut({6, 3}, ACL_FLOAT)},
          "grad is [2, 3], but must be [3, 3]");
}

}  // namespace
}  // namespace harness
