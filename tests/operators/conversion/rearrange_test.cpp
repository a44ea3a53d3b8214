#include "aclnnop/aclnn_cat.h"
#include "aclnnop/aclnn_constant_pad_nd.h"
#include "aclnnop/aclnn_flip.h"
#include "aclnnop/aclnn_reflection_pad1d.h"
#include "aclnnop/aclnn_repeat.h"
#include "aclnnop/aclnn_repeat_interleave.h"
#include "aclnnop/aclnn_roll.h"
#include "aclnnop/aclnn_slice.h"
#include "aclnnop/aclnn_stack.h"
#include "aclnnop/aclnn_tril.h"
#include "aclnnop/aclnn_triu.h"
#include "harness/check.h"

namespace harness {
namespace {

// Every element is found through its index, and nothing may need a workspace.
void CheckMove(const Api& api, const Array& x, Args args, const Dims& shape, const std::function<Dims(Dims)>& source) {
  args.insert(args.begin(), x);
  args.push_back(Out(Rearranged(x, shape, source)));
  const uint64_t workspace = Check(api, args);
  EXPECT_TRUE(workspace == 0 || !Fuses() || x.rank() == 8) << api.name;
}

TEST(Slice, Values) {
  for (const aclDataType dtype : TypesOf(API(Slice)))
    CheckMove(API(Slice), Random({3, 20}, dtype), {-1, 2, -3, 4}, {3, 4}, [](const Dims& i) {
      return Dims{i[0], 2 + 4 * i[1]};
    });
  const Array x = Random({3, 20}, ACL_FLOAT);
  CheckMove(API(Slice), x, {0, INT64_MIN, INT64_MAX, INT64_MAX}, {1, 20}, std::identity());
  CheckMove(API(Slice), x, {0, 2, 1, 1}, {0, 20}, std::identity());
  Refuses(API(Slice), {x, 0, 0, 3, 0, AnyOut({3, 20}, ACL_FLOAT)}, "step is 0");
  Refuses(API(Slice), {x, 0, 0, 2, 1, AnyOut({3, 20}, ACL_FLOAT)}, "must be [2, 20]");
}

TEST(Flip, Values) {
  for (const aclDataType dtype : TypesOf(API(Flip)))
    CheckMove(API(Flip), Random({3, 2, 5}, dtype), {Ints({-1, 0})}, {3, 2, 5}, [](const Dims& i) {
      return Dims{2 - i[0], i[1], 4 - i[2]};
    });
  Refuses(API(Flip), {Array({2}, ACL_FLOAT), Ints({0, 0}), AnyOut({2}, ACL_FLOAT)}, "twice");
}

TEST(Repeat, Values) {
  const auto check = [](const Array& x, const Dims& repeats) {
    Dims shape = repeats;
    std::transform(x.shape.rbegin(), x.shape.rend(), shape.rbegin(), shape.rbegin(), std::multiplies());
    CheckMove(API(Repeat), x, {Ints(repeats)}, shape, [&](Dims i) {
      std::transform(x.shape.rbegin(), x.shape.rend(), i.rbegin(), i.rbegin(),
                     [](int64_t extent, int64_t at) { return at % extent; });
      return i;
    });
  };
  for (const aclDataType dtype : TypesOf(API(Repeat))) check(Random({3, 5}, dtype), {2, 1, 3});
  check(Random({2, 3, 2, 3}, ACL_FLOAT), {2, 2, 3, 2});
  check(Random({2, 2, 2, 2, 2, 2, 1, 2}, ACL_FLOAT), {2, 1, 1, 3, 1, 1, 2, 1});
  check(Random({}, ACL_FLOAT), {});
  check(Random({2}, ACL_FLOAT), {0});
  Refuses(API(Repeat), {Array({2, 2}, ACL_FLOAT), Ints({2}), AnyOut({2, 4}, ACL_FLOAT)}, "repeats is [2]");
  Refuses(API(Repeat), {Array({2}, ACL_FLOAT), Ints({-1}), AnyOut({2}, ACL_FLOAT)}, "cannot repeat -1 times");
}

TEST(RepeatInterleave, Values) {
  for (const aclDataType dtype : TypesOf(API(RepeatInterleaveIntWithDim))) {
    const Array x = Random({3, 5}, dtype);
    CheckMove(API(RepeatInterleaveIntWithDim), x, {2, -1, 10}, {3, 10}, [](const Dims& i) {
      return Dims{i[0], i[1] / 2};
    });
    CheckMove(API(RepeatInterleaveIntWithDim), x, {3, 0, 9}, {9, 5}, [](const Dims& i) {
      return Dims{i[0] / 3, i[1]};
    });
    CheckMove(API(RepeatInterleaveInt), x, {2, 30}, {30}, [](const Dims& i) { return Dims{i[0] / 10, i[0] / 2 % 5}; });
  }
  Refuses(API(RepeatInterleaveIntWithDim), {Array({2}, ACL_FLOAT), 2, 0, 5, AnyOut({4}, ACL_FLOAT)}, "outputSize is 5");
}

TEST(Roll, Values) {
  for (const aclDataType dtype : TypesOf(API(Roll))) {
    CheckMove(API(Roll), Random({3, 2, 5}, dtype), {Ints({1, -7, 3}), Ints({2, 0, -1})}, {3, 2, 5}, [](const Dims& i) {
      return Dims{(i[0] + 7) % 3, i[1], (i[2] + 1) % 5};
    });
  }
  CheckMove(API(Roll), Random({2, 5}, ACL_FLOAT), {Ints({3}), Ints({})}, {2, 5}, [](const Dims& i) {
    const int64_t position = (5 * i[0] + i[1] + 7) % 10;
    return Dims{position / 5, position % 5};
  });
  for (const Dims& shape : {Dims{}, Dims{0}, Dims{4}})
    CheckMove(API(Roll), Random(shape, ACL_FLOAT), {Ints({4}), Ints({0})}, shape, std::identity());
  Refuses(API(Roll), {Array({2}, ACL_FLOAT), Ints({1, 1}), Ints({0}), AnyOut({2}, ACL_FLOAT)}, "shifts is [1, 1]");
}

TEST(ReflectionPad1d, Values) {
  const auto check = [](const Array& x, int64_t left, int64_t right) {
    CheckMove(API(ReflectionPad1d), x, {Ints({left, right})}, {3, 6 + left + right}, [&](const Dims& i) {
      return Dims{i[0], 5 - std::abs(5 - std::abs(i[1] - left))};
    });
  };
  for (const aclDataType dtype : TypesOf(API(ReflectionPad1d))) check(Random({3, 6}, dtype), 2, 5);
  check(Random({3, 6}, ACL_FLOAT), -2, 3);
  check(Random({3, 6}, ACL_FLOAT), 0, -1);
  Refuses(API(ReflectionPad1d), {Array({1, 2}, ACL_FLOAT), Ints({2, 0}), AnyOut({1, 4}, ACL_FLOAT)},
          "two widths below 2");
}

TEST(ConstantPadNd, Values) {
  for (const aclDataType dtype : TypesOf(API(ConstantPadNd))) {
    const Array x = Random({2, 3, 5}, dtype);
    const Real value = IsCoded(dtype) ? 0 : IsFloat(dtype) ? -kInf : 1;
    const Array padded = Generate({2, 6, 6}, dtype, [&](const Dims& i) {
      return i[1] >= 1 && i[1] < 4 && i[2] < 4 ? x.Get(x.PositionOf({i[0], i[1] - 1, i[2] + 1})) : value;
    });
    EXPECT_EQ(Check(API(ConstantPadNd), {x, Ints({-1, 2, 1, 2}), Scalar(value), Out(padded)}) == 0, Fuses());
  }
  Check(API(ConstantPadNd), {Array({0}, ACL_FLOAT), Ints({1, 1}), Scalar(7), Out({{2}, ACL_FLOAT, {7, 7}})});
  const Array x({2}, ACL_FLOAT);
  Refuses(API(ConstantPadNd), {x, Ints({1}), Scalar(0), AnyOut({3}, ACL_FLOAT)}, "must hold pairs");
  for (const Dims& pad : {Dims{-3, 4}, Dims{-2, -1}, Dims{INT64_MAX, 1}, Dims{INT64_MAX, INT64_MAX}})
    Refuses(API(ConstantPadNd), {x, Ints(pad), Scalar(0), AnyOut({3}, ACL_FLOAT)}, "does not fit self [2]");
}

TEST(Triangle, Values) {
  const auto check = [](const Array& x, int64_t diagonal) {
    const auto kept = [&](auto compare) {
      return Generate(x.shape, x.dtype,
                      [&](const Dims& i) { return compare(i[2] - i[1], diagonal) ? x.Get(x.PositionOf(i)) : 0; });
    };
    EXPECT_TRUE(Check(API(Tril), {x, diagonal, Out(kept(std::less_equal()))}) == 0 || !Fuses());
    Check(API(Triu), {x, diagonal, Out(kept(std::greater_equal()))});
    Check(API(InplaceTril), {InOut(x, kept(std::less_equal())), diagonal});
    EXPECT_TRUE(Check(API(InplaceTriu), {InOut(x, kept(std::greater_equal())), diagonal}) == 0 || !Fuses());
  };
  for (const aclDataType dtype : TypesOf(API(Tril))) check(Random({2, 4, 5}, dtype), RandomInt(-2, 2));
  for (const int64_t diagonal : {INT64_MIN, INT64_MAX}) check(Random({1, 3, 2}, ACL_FLOAT), diagonal);
  check(Broadcast(Array({}, ACL_FLOAT, {-kInf}), {2, 1, 3}), 1);
  check(Random({9, 40, 11}, ACL_FLOAT), -7);
  Refuses(API(Tril), {Array({2}, ACL_FLOAT), 0, AnyOut({2}, ACL_FLOAT)}, "must have rank 2 to 8");
}

TEST(Cat, Values) {
  for (const aclDataType dtype : TypesOf(API(Cat))) {
    const Array whole = Random({3, 7, 2}, dtype);
    const auto part = [&](int64_t start, int64_t length) {
      return Rearranged(whole, {3, length, 2}, [&](const Dims& i) { return Dims{i[0], start + i[1], i[2]}; });
    };
    EXPECT_EQ(Check(API(Cat), {List({part(0, 2), part(2, 0), Array({0}, dtype), part(2, 5)}), -2, Out(whole)}) == 0,
              Fuses());
  }
  const Array x({1, 2}, ACL_FLOAT, {0.5, 1});
  Check(API(Cat), {List({Array({1, 1}, ACL_INT64, {7}), x}), 1, Out({{1, 3}, ACL_FLOAT, {7, 0.5, 1}})});
  Refuses(API(Cat), {List({x, Array({1, 3}, ACL_FLOAT)}), 0, AnyOut({2, 2}, ACL_FLOAT)},
          "tensors[0] [1, 2] and tensors[1] [1, 3] differ outside axis 0");
  Refuses(API(Cat), {List({x, x}), 0, AnyOut({2, 2}, ACL_INT32)}, "cannot go into out");
  Refuses(API(Cat), {List({}), 0, AnyOut({0}, ACL_FLOAT)}, "tensors is empty");
}

TEST(Stack, Values) {
  for (const aclDataType dtype : TypesOf(API(Stack))) {
    const Array whole = Random({5, 2}, dtype);
    const auto column = [&](int64_t at) {
      return Rearranged(whole, {5}, [&](const Dims& i) { return Dims{i[0], at}; });
    };
    Check(API(Stack), {List({column(0), column(1)}), -1, Out(whole)});
  }
  Refuses(API(Stack), {List({Array({2}, ACL_FLOAT), Array({3}, ACL_FLOAT)}), 0, AnyOut({2, 2}, ACL_FLOAT)},
          "must have the same shape");
}

}  // namespace
}  // namespace harness
