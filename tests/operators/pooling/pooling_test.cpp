#include "aclnnop/aclnn_adaptive_avg_pool2d.h"
#include "aclnnop/aclnn_adaptive_avg_pool2d_backward.h"
#include "aclnnop/aclnn_avgpool2d.h"
#include "aclnnop/aclnn_avgpool2d_backward.h"
#include "aclnnop/aclnn_max_pool.h"
#include "aclnnop/aclnn_max_pool2d_with_indices.h"
#include "aclnnop/aclnn_max_pool2d_with_indices_backward.h"
#include "aclnnop/aclnn_upsample_nearest_2d.h"
#include "harness/check.h"

namespace harness {
namespace {

constexpr Tolerance kSums = {.ulps = 4, .absolute = 2e-6};
constexpr int kAllowDownPrecision = 1;

Dims WithPlane(Dims shape, const Dims& plane) {
  std::ranges::copy(plane, shape.end() - 2);
  return shape;
}

// Windows that slide over the last two axes. The size of their grid is written out, not derived.
struct Pooling {
  Dims shape;
  Dims grid;
  Dims taps;
  Dims stride;
  Dims padding;
  bool ceil = false;
  Dims dilation = {1, 1};

  Dims GridShape() const { return WithPlane(shape, grid); }
  // The pixel rows (axis 0) or columns (axis 1) of a window, without those more than `margin` outside the image.
  Dims Along(int axis, int64_t position, int64_t margin = 0) const {
    Dims pixels;
    for (int64_t tap = 0; tap < taps[axis]; ++tap) {
      const int64_t pixel = position * stride[axis] - padding[axis] + tap * dilation[axis];
      if (pixel >= -margin && pixel < shape[shape.size() - 2 + axis] + margin) pixels.push_back(pixel);
    }
    return pixels;
  }
};

const std::vector<Pooling> kPoolings = {
    {{2, 3, 7, 9}, {4, 5}, {3, 3}, {2, 2}, {1, 1}},       {{19, 6, 5}, {3, 2}, {2, 2}, {2, 2}, {0, 0}},
    {{1, 2, 8, 5}, {4, 3}, {3, 2}, {2, 2}, {0, 1}, true}, {{1, 1, 7, 7}, {3, 2}, {1, 1}, {3, 4}, {0, 0}},
    {{0, 2, 4, 4}, {2, 2}, {2, 2}, {2, 2}, {0, 0}},       {{1, 1, 19, 18}, {3, 2}, {17, 17}, {1, 1}, {0, 0}}};
// Several bands of rows, in the images and in the grid.
const Pooling kLarge = {{1, 2, 40, 70}, {40, 35}, {5, 2}, {1, 2}, {2, 0}};

struct Maxima {
  Array values;
  Array indices;
};

Maxima MaximaOf(const Array& x, const Pooling& p, aclDataType index_dtype = ACL_INT32) {
  Maxima maxima = {Array(p.GridShape(), x.dtype), Array(p.GridShape(), index_dtype)};
  ForEachIndex(p.GridShape(), [&](const Dims& i) {
    bool is_first = true;
    for (const int64_t row : p.Along(0, i[i.size() - 2])) {
      for (const int64_t col : p.Along(1, i.back())) {
        const Real value = x(WithPlane(i, {row, col}));
        if (!std::exchange(is_first, false) && !(value > maxima.values(i)) && !std::isnan(value)) continue;
        maxima.values(i) = value;
        maxima.indices(i) = row * x.shape.back() + col;
      }
    }
  });
  return maxima;
}

Array Scattered(const Array& gradient, const Array& indices, const Dims& shape) {
  Array sums(shape, gradient.dtype);
  ForEachIndex(gradient.shape, [&](const Dims& i) {
    const auto index = static_cast<int64_t>(indices(i));
    sums(WithPlane(i, {index / shape.back(), index % shape.back()})) += gradient(i);
  });
  return sums;
}

void CheckMaxima(const Pooling& p, aclDataType dtype) {
  // Whole numbers, so that there are ties.
  const Array x = Random(p.shape, ACL_INT32, {-20, 20}).As(dtype);
  const Maxima maxima = MaximaOf(x, p, p.ceil ? ACL_INT64 : ACL_INT32);
  const Array gradient = Random(p.GridShape(), dtype);
  const auto around = [&](Args front, const Args& back) {
    front.insert(front.end(), {Ints(p.taps), Ints(p.stride), Ints(p.padding), Ints(p.dilation), p.ceil});
    front.insert(front.end(), back.begin(), back.end());
    return front;
  };
  const Arg scattered = Out(Scattered(gradient, maxima.indices, p.shape), kSums);
  Check(API(MaxPool2dWithIndices), around({x}, {Out(maxima.values), Out(maxima.indices)}));
  Check(API(MaxPool2dWithIndicesBackward), around({gradient, x, maxima.indices}, {scattered}));

  const Dims mask_shape = WithPlane(p.shape, {CountOf(p.taps), 32 * ((CountOf(p.grid) + 15) / 16 + 1)});
  const Args forward = around({x}, {Out(maxima.values), AnyOut(mask_shape, ACL_INT8)});
  Check(API(MaxPool2dWithMask), forward);
  const Array mask = Results(API(MaxPool2dWithMask), forward)[1];
  Check(API(MaxPool2dWithMaskBackward), around({gradient, x, mask}, {scattered}));
}

TEST(MaxPool2d, ValuesPlacesAndGradients) {
  for (const aclDataType dtype : TypesOf(API(MaxPool2dWithIndices))) {
    for (const Pooling& p : kPoolings) CheckMaxima(p, dtype);
  }
  CheckMaxima(kLarge, ACL_FLOAT);
  CheckMaxima({{1, 2, 30, 40}, {26, 19}, {3, 3}, {1, 2}, {1, 1}, false, {3, 2}}, ACL_FLOAT);
}

TEST(MaxPool2d, NanWinsAndChannelsMayComeLast) {
  const Pooling p = {{1, 2, 2, 4}, {1, 2}, {2, 2}, {2, 2}, {0, 0}};
  const Array x(p.shape, ACL_FLOAT, {1, kNan, -kInf, -kInf, 5, 2, -kInf, -kInf, 0, 1, 2, 3, 7, 6, 5, 4});
  const Maxima maxima = MaximaOf(x, p);
  const auto last = [](const Array& a) {
    return Rearranged(a, {1, a.shape[2], a.shape[3], 2}, [](const Dims& i) { return Dims{0, i[3], i[1], i[2]}; });
  };
  Check(API(MaxPool2dWithIndices),
        {Arg(last(x)).Labelled(ACL_FORMAT_NHWC), Ints({2}), Ints({}), Ints({0}), Ints({1}), false,
         Out(last(maxima.values), {}).Labelled(ACL_FORMAT_NHWC), Out(last(maxima.indices)).Labelled(ACL_FORMAT_NHWC)});
}

TEST(MaxPool2d, Refusals) {
  const Array x({1, 1, 4, 4}, ACL_FLOAT);
  const Array y({1, 1, 2, 2}, ACL_FLOAT);
  const Array indices = y.As(ACL_INT32);
  const Arg one = Ints({1});
  const Arg two = Ints({2});
  const Arg zero = Ints({0});
  const Api api = API(MaxPool2dWithIndices);
  Refuses(api, {x, two, two, two, one, false, Out(y), Out(indices)}, "padding is [2], but must be at most half");
  Refuses(api, {x, zero, two, zero, one, false, Out(y), Out(indices)}, "kernelSize is [0]");
  Refuses(api, {x, Ints({5}), one, zero, one, false, Out(y), Out(indices)}, "a window spans 5 pixels");
  Refuses(api, {x, two, one, zero, one, false, Out(y), Out(indices)}, "out is [1, 1, 2, 2], but must be [1, 1, 3, 3]");
  Refuses(API(MaxPool2dWithMask), {x, two, two, zero, one, false, Out(y), Out(y.As(ACL_INT8))},
          "must be [1, 1, 4, 64]");
  Refuses(API(MaxPool2dWithIndicesBackward),
          {y, x, Array(y.shape, ACL_INT64, {0, 2, 16, 10}), two, two, zero, one, false, Out(x)},
          "indices holds 16 for the window at [1, 0]", ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
  Refuses(API(MaxPool2dWithMaskBackward), {y, x, indices, two, two, zero, one, false, Out(x)}, "indices is INT32");
}

TEST(MaxPool, Values) {
  for (const aclDataType dtype : TypesOf(API(MaxPool))) {
    for (const Pooling& p : {kPoolings[0], kPoolings[1], kPoolings[2]}) {
      const Array x = Random(p.shape, dtype, {-100, 100});
      const uint64_t workspace = Check(API(MaxPool), {x, Ints(p.taps), Ints(p.stride), 0, Ints(p.padding), Ints({}),
                                                      p.ceil, Out(MaximaOf(x, p).values)});
      EXPECT_TRUE(workspace == 0 || !Fuses());
    }
  }
  const Pooling uneven = {{1, 2, 5, 5}, {5, 6}, {3, 3}, {1, 1}, {0, 2}};
  const Array x = Random(uneven.shape, ACL_FLOAT16);
  const Arg y = Out(MaximaOf(x, uneven).values);
  Check(API(MaxPool), {x, Ints({3}), Ints({}), 0, Ints({0, 2, 2, 1}), Ints({1, 1}), 0, y});
  Refuses(API(MaxPool), {x, Ints({3}), Ints({}), 1, Ints({}), Ints({}), 0, y}, "autoPad is 1");
  Refuses(API(MaxPool), {x, Ints({3}), Ints({}), 0, Ints({2}), Ints({}), 0, y}, "pads is [2]");
  Refuses(API(MaxPool), {x, Ints({3}), Ints({}), 0, Ints({}), Ints({2}), 0, y}, "dilations is [2]");
}

// Means of x, and the gradient that `gradient` gives x. A window's divisor is `divisor`, or its size if that is 0.
std::pair<Arg, Arg> MeansAndGradient(const Array& x, const Array& gradient,
                                     const std::function<Dims(int axis, int64_t position)>& along,
                                     const std::function<int64_t(int64_t y, int64_t x)>& divisor) {
  Array means(gradient.shape, x.dtype);
  Array spread(x.shape, x.dtype);
  ForEachIndex(gradient.shape, [&](const Dims& i) {
    const Dims rows = along(0, i[i.size() - 2]);
    const Dims cols = along(1, i.back());
    const int64_t given = divisor(i[i.size() - 2], i.back());
    const Real count = given != 0 ? given : std::ssize(rows) * std::ssize(cols);
    for (const int64_t row : rows) {
      for (const int64_t col : cols) {
        means(i) += x(WithPlane(i, {row, col})) / count;
        spread(WithPlane(i, {row, col})) += gradient(i) / count;
      }
    }
  });
  return {Out(means, kSums), Out(spread, kSums)};
}

void CheckMeans(const Pooling& p, aclDataType dtype, bool counts_padding, int64_t divisor) {
  const Array x = Random(p.shape, dtype);
  const Array gradient = Random(p.GridShape(), dtype);
  const auto [means, spread] = MeansAndGradient(
      x, gradient, [&](int axis, int64_t position) { return p.Along(axis, position); },
      [&](int64_t row, int64_t col) {
        return counts_padding ? std::ssize(p.Along(0, row, p.padding[0])) * std::ssize(p.Along(1, col, p.padding[1]))
                              : divisor;
      });
  Args args = {x,       Ints(p.taps),        Ints(p.stride), Ints(p.padding), p.ceil, counts_padding,
               divisor, kAllowDownPrecision, means};
  Check(API(AvgPool2d), args);
  args.back() = spread;
  args.insert(args.begin(), gradient);
  Check(API(AvgPool2dBackward), args);
}

TEST(AvgPool2d, ValuesAndGradients) {
  for (const aclDataType dtype : TypesOf(API(AvgPool2d))) {
    for (const Pooling& p : kPoolings) CheckMeans(p, dtype, true, 0);
  }
  CheckMeans(kLarge, ACL_FLOAT, false, 0);
  CheckMeans(kPoolings[2], ACL_FLOAT, false, 0);
  CheckMeans(kPoolings[0], ACL_FLOAT, false, -5);
}

TEST(AvgPool2d, Refusals) {
  const Array x({1, 4, 4}, ACL_FLOAT16);
  Refuses(API(AvgPool2d), {x, Ints({1, 1, 1}), Ints({}), Ints({0}), false, true, 0, 1, Out(x)},
          "must have 1 or 2 values");
  Refuses(API(AvgPool2d), {x, Ints({1}), Ints({}), Ints({0}), false, true, 0, 9, Out(x)}, "cubeMathType is 9");
  Refuses(API(AvgPool2dBackward), {x, x, Ints({2}), Ints({}), Ints({0}), false, true, 0, 1, Out(x)},
          "gradOutput is [1, 4, 4], but must be [1, 2, 2]");
}

TEST(AdaptiveAvgPool2d, ValuesAndGradients) {
  const std::pair<Dims, Dims> cases[] = {
      {{2, 9, 7, 7}, {1, 1}}, {{3, 7, 10}, {3, 4}}, {{1, 2, 3, 2}, {7, 5}}, {{1, 50, 41}, {2, 3}}};
  for (const aclDataType dtype : TypesOf(API(AdaptiveAvgPool2d))) {
    for (const auto& sizes : cases) {
      const Array x = Random(sizes.first, dtype);
      const Array gradient = Random(WithPlane(x.shape, sizes.second), dtype);
      const auto overlapping = [&](int axis, int64_t position) {
        const int64_t pixels = x.shape[x.rank() - 2 + axis];
        const int64_t positions = sizes.second[axis];
        Dims window;
        for (int64_t pixel = 0; pixel < pixels; ++pixel) {
          if ((pixel + 1) * positions > position * pixels && pixel * positions < (position + 1) * pixels)
            window.push_back(pixel);
        }
        return window;
      };
      const auto [means, spread] = MeansAndGradient(x, gradient, overlapping, [](int64_t, int64_t) { return 0; });
      Check(API(AdaptiveAvgPool2d), {x, Ints(sizes.second), means});
      Check(API(AdaptiveAvgPool2dBackward), {gradient, x, spread});
    }
  }
  const Array x({2, 4, 4}, ACL_FLOAT);
  Refuses(API(AdaptiveAvgPool2d), {x, Ints({4}), Out(x)}, "outputSize is [4], but must have 2 values");
  Refuses(API(AdaptiveAvgPool2dBackward), {Array({3, 1, 1}, ACL_FLOAT), x, Out(x)}, "gradOutput is [3, 1, 1]");
}

TEST(UpsampleNearest2d, Values) {
  const std::pair<Dims, Dims> cases[] = {{{2, 3, 4, 5}, {8, 10}}, {{1, 9, 5, 8}, {7, 3}}, {{1, 1, 1, 1}, {2, 40}}};
  for (const aclDataType dtype : TypesOf(API(UpsampleNearest2d))) {
    for (const auto& sizes : cases) {
      const Array x = Random(sizes.first, dtype);
      const Dims& size = sizes.second;
      const Array y = Rearranged(x, WithPlane(x.shape, size), [&](const Dims& i) {
        return WithPlane(i, {i[2] * x.shape[2] / size[0], i[3] * x.shape[3] / size[1]});
      });
      Check(API(UpsampleNearest2d), {x, Ints(size), Out(y)});
      const auto last = [](const Array& a) {
        return Rearranged(a, {a.shape[0], a.shape[2], a.shape[3], a.shape[1]}, [](const Dims& i) {
          return Dims{i[0], i[3], i[1], i[2]};
        });
      };
      Check(API(UpsampleNearest2d),
            {Arg(last(x)).Labelled(ACL_FORMAT_NHWC), Ints(size), Out(last(y)).Labelled(ACL_FORMAT_NHWC)});
    }
  }
  const Array x({1, 1, 2, 2}, ACL_FLOAT);
  Refuses(API(UpsampleNearest2d), {x, Ints({0, 2}), Out(x)}, "outputSize is [0, 2]");
  Refuses(API(UpsampleNearest2d), {x, Ints({2, 2}), Out(x).Labelled(ACL_FORMAT_NHWC)}, "out has the format NHWC");
}

}  // namespace
}  // namespace harness
