#include "aclnnop/aclnn_convolution.h"
#include "aclnnop/aclnn_convolution_backward.h"
#include "aclnnop/aclnn_im2col.h"
#include "operators/matmul/reference.h"

namespace harness {
namespace {

struct Case {
  Dims input;
  Dims weight;
  Dims stride;
  Dims padding;
  Dims dilation;
  int64_t groups = 1;
  Dims output_padding;  // given for a transposed convolution

  bool transposed() const { return !output_padding.empty(); }
  int64_t Before(size_t axis) const { return padding[padding.size() > stride.size() ? 2 * axis : axis]; }
  int64_t After(size_t axis) const { return padding[padding.size() > stride.size() ? 2 * axis + 1 : axis]; }

  Dims OutputShape() const {
    Dims shape = {input[0], transposed() ? weight[1] * groups : weight[0]};
    for (size_t axis = 0; axis < stride.size(); ++axis) {
      const int64_t lost = dilation[axis] * (weight[axis + 2] - 1) - Before(axis) - After(axis);
      shape.push_back(transposed() ? (input[axis + 2] - 1) * stride[axis] + lost + output_padding[axis] + 1
                                   : (input[axis + 2] - lost - 1) / stride[axis] + 1);
    }
    return shape;
  }

  // Visits the places in x, w and y of each product. Both directions join the same pairs of elements, and differ in
  // which of the two is written.
  void ForEachTerm(const Array& x, const Array& y, const std::function<void(int64_t, int64_t, int64_t)>& visit) const {
    const Array& image = transposed() ? y : x;
    const Dims filter_shape(weight.begin() + 1, weight.end());
    ForEachIndex(transposed() ? x.shape : y.shape, [&](const Dims& position) {
      Dims pixel = position;
      int64_t next_weight = position[1] * CountOf(filter_shape);
      ForEachIndex(filter_shape, [&](const Dims& tap) {
        const int64_t in_w = next_weight++;
        pixel[1] = position[1] / (weight[0] / groups) * weight[1] + tap[0];
        for (size_t axis = 0; axis < stride.size(); ++axis) {
          pixel[axis + 2] = position[axis + 2] * stride[axis] - Before(axis) + tap[axis + 1] * dilation[axis];
          if (pixel[axis + 2] < 0 || pixel[axis + 2] >= image.shape[axis + 2]) return;
        }
        visit(x.PositionOf(transposed() ? position : pixel), in_w, y.PositionOf(transposed() ? pixel : position));
      });
    });
  }

  Array Convolve(const Array& x, const Array& w, const Array* bias, aclDataType dtype) const {
    Array y = Generate(OutputShape(), dtype, [&](const Dims& i) { return bias != nullptr ? (*bias)[i[1]] : 0; });
    ForEachTerm(x, y, [&](int64_t in_x, int64_t in_w, int64_t in_y) { y[in_y] += x[in_x] * w[in_w]; });
    return y;
  }

  Args Call(const Arg& x, const Arg& w, const Arg& bias, const Arg& y) const {
    return {x,
            w,
            bias,
            Ints(stride),
            Ints(padding),
            Ints(dilation),
            transposed(),
            Ints(output_padding),
            groups,
            y,
            kAllowDownPrecision};
  }
};

void CheckCases(const std::vector<Case>& cases) {
  for (const Case& each : cases) {
    for (const aclDataType dtype : TypesOf(API(Convolution))) {
      if (IsCoded(dtype)) continue;
      const Array x = Sixteenths(each.input, dtype);
      const Array w = Sixteenths(each.weight, dtype);
      const Array bias = Sixteenths({each.OutputShape()[1]}, dtype);
      const bool biased = RandomInt(0, 2) != 0;
      const Array y = each.Convolve(x, w, biased ? &bias : nullptr, dtype);
      const uint64_t workspace =
          Check(API(Convolution), each.Call(x, w, biased ? Arg(bias) : Arg(nullptr), Out(y, kExact)));
      EXPECT_TRUE(workspace == 0 || !Fuses() || (each.transposed() && dtype != ACL_FLOAT));
    }
  }
}

TEST(Convolution, OneToThreeAxes) {
  CheckCases({{{2, 3, 90}, {5, 3, 4}, {1}, {2}, {1}},
              {{1, 4, 100}, {14, 2, 3}, {2}, {0, 3}, {2}, 2},
              {{2, 3, 9, 11}, {7, 3, 3, 3}, {1, 1}, {1, 1}, {1, 1}},
              {{1, 6, 12, 37}, {6, 2, 2, 3}, {3, 2}, {0, 2, 4, 1}, {2, 1}, 3},
              {{1, 2, 5, 6, 7}, {3, 2, 2, 3, 2}, {2, 1, 3}, {1, 0, 2}, {1, 2, 1}},
              {{1, 130, 3, 3}, {13, 130, 3, 3}, {1, 1}, {0, 1}, {1, 1}},
              {{1, 3, 71}, {14, 3, 3}, {1}, {1}, {1}},
              {{1, 2, 150}, {2, 2, 37}, {1}, {0}, {1}},
              {{2, 0, 4, 4}, {3, 0, 3, 3}, {1, 1}, {0, 0}, {1, 1}},
              {{0, 2, 4, 4}, {3, 2, 3, 3}, {1, 1}, {0, 0}, {1, 1}}});
}

TEST(Convolution, Pointwise) {
  CheckCases({{{2, 20, 5, 6}, {14, 20, 1, 1}, {1, 1}, {0, 0}, {1, 1}},
              {{3, 40, 1, 1}, {20, 20, 1, 1}, {1, 1}, {0, 0}, {1, 1}, 2},
              {{1, 4, 7, 1}, {3, 4, 1, 1}, {1, 1}, {0, 0}, {1, 1}},
              {{1, 4, 7, 7}, {3, 4, 1, 1}, {2, 2}, {0, 0}, {1, 1}},
              {{1, 4, 3, 3}, {3, 4, 1, 1}, {1, 1}, {1, 0}, {1, 1}}});
}

TEST(Convolution, Depthwise) {
  CheckCases({{{2, 5, 9}, {5, 1, 4}, {1}, {0}, {1}, 5},
              {{1, 2, 2200}, {2, 1, 3}, {1}, {2}, {3}, 2},
              {{2, 3, 9, 20}, {3, 1, 3, 3}, {1, 1}, {1, 1}, {1, 1}, 3},
              {{1, 2, 15, 40}, {4, 1, 3, 5}, {2, 2}, {1, 2}, {1, 1}, 2},
              {{1, 1, 60, 110}, {1, 1, 2, 2}, {1, 3}, {3, 1, 0, 4}, {3, 2}},
              {{1, 2, 4, 5, 6}, {2, 1, 3, 2, 2}, {1, 2, 1}, {1, 1, 0}, {1, 1, 2}, 2},
              {{1, 1, 3, 3}, {1, 1, 2, 2}, {1, 1}, {300, 300}, {600, 600}}});
}

TEST(Convolution, Transposed) {
  CheckCases({{{2, 3, 7}, {3, 4, 3}, {2}, {1}, {1}, 1, {1}},
              {{1, 2, 270}, {2, 1, 4}, {3}, {0}, {2}, 1, {0}},
              {{1, 2, 5}, {2, 2, 100}, {1}, {3}, {1}, 1, {0}},
              {{2, 4, 5, 6}, {4, 13, 3, 3}, {2, 1}, {1, 0}, {1, 2}, 2, {1, 1}},
              {{1, 3, 4, 4}, {3, 1, 2, 2}, {3, 3}, {0, 1, 2, 0}, {1, 1}, 3, {0, 2}},
              {{1, 2, 2, 3, 4}, {2, 3, 2, 2, 3}, {2, 1, 2}, {0, 1, 1}, {1, 2, 1}, 1, {1, 0, 0}}});
}

// Enough filters and positions for a lane to each filter.
TEST(Convolution, ManyFilters) {
  const std::vector<Case> cases = {{{2, 3, 15, 14}, {32, 3, 3, 3}, {2, 2}, {1, 1}, {1, 1}},
                                   {{1, 2, 1100}, {39, 2, 2}, {1}, {0, 3}, {30}},
                                   {{1, 4, 5, 9, 12}, {64, 2, 2, 1, 2}, {1, 2, 3}, {1, 0, 1}, {1, 1, 1}, 2},
                                   {{1, 67, 100}, {32, 67, 1}, {1}, {1}, {1}},
                                   {{2, 2, 7, 7}, {2, 70, 3, 2}, {1, 1}, {1, 3}, {2, 1}, 1, {0, 0}},
                                   {{1, 4, 10, 10}, {4, 32, 3, 4}, {2, 3}, {1, 2}, {1, 1}, 2, {1, 2}}};
  for (const Case& each : cases) {
    const aclDataType dtype = each.input.size() == 4 && each.groups == 1 ? ACL_FLOAT16 : ACL_FLOAT;
    const Array x = Sixteenths(each.input, dtype);
    const Array w = Sixteenths(each.weight, dtype);
    const Array bias = Sixteenths({each.OutputShape()[1]}, dtype);
    Check(API(Convolution), each.Call(x, w, bias, Out(each.Convolve(x, w, &bias, dtype), kExact)));
  }
}

Args GradientCall(const Case& each, aclDataType dtype) {
  const Array x = Sixteenths(each.input, dtype);
  const Array w = Sixteenths(each.weight, dtype);
  const Array gradient = Sixteenths(each.OutputShape(), dtype);
  Array of_x(x.shape, dtype);
  Array of_w(w.shape, dtype);
  Array of_bias({gradient.shape[1]}, dtype);
  each.ForEachTerm(x, gradient, [&](int64_t in_x, int64_t in_w, int64_t in_y) {
    of_x[in_x] += gradient[in_y] * w[in_w];
    of_w[in_w] += gradient[in_y] * x[in_x];
  });
  ForEachIndex(gradient.shape, [&](const Dims& i) { of_bias[i[1]] += gradient(i); });
  return {gradient,
          x,
          w,
          Ints(of_bias.shape),
          Ints(each.stride),
          Ints(each.padding),
          Ints(each.dilation),
          each.transposed(),
          Ints(each.output_padding),
          each.groups,
          Bools({1, 1, 1}),
          kAllowDownPrecision,
          Out(of_x, kExact),
          Out(of_w, kExact),
          Out(of_bias, kExact)};
}

TEST(ConvolutionBackward, Values) {
  const Api api = API(ConvolutionBackward);
  for (const aclDataType dtype : TypesOf(api)) {
    Check(api, GradientCall({{2, 3, 6, 7}, {5, 3, 3, 2}, {2, 1}, {1, 0}, {1, 2}}, dtype));
    Check(api, GradientCall({{2, 4, 3, 4}, {4, 3, 2, 3}, {2, 2}, {0, 1}, {1, 1}, 2, {1, 0}}, dtype));
  }
  const std::vector<Case> cases = {{{3, 2, 500}, {3, 2, 3}, {1}, {0, 2}, {4}},
                                   {{1, 70, 3, 3}, {3, 70, 3, 3}, {1, 1}, {1, 1}, {1, 1}},
                                   {{2, 2, 5, 5}, {70, 2, 1, 1}, {2, 2}, {0, 0}, {1, 1}},
                                   {{2, 9, 4, 5}, {9, 1, 3, 3}, {1, 1}, {1, 1}, {1, 1}, 9},
                                   {{1, 2, 4, 5, 6}, {2, 2, 2, 3, 2}, {1, 2, 3}, {1, 1, 0}, {2, 1, 1}},
                                   {{2, 3, 5, 4, 6}, {3, 3, 2, 2, 2}, {2, 1, 1}, {0, 1, 1}, {1, 2, 1}},
                                   {{2, 2, 2300}, {2, 1, 3}, {1}, {3}, {1}, 2},
                                   {{0, 2, 4}, {3, 2, 2}, {1}, {0}, {1}}};
  for (const Case& each : cases) Check(api, GradientCall(each, ACL_FLOAT));
}

TEST(ConvolutionBackward, MaskAndRefusals) {
  const Api api = API(ConvolutionBackward);
  Args args = GradientCall({{1, 2, 5}, {3, 2, 2}, {1}, {0}, {1}}, ACL_FLOAT);
  const auto refuses = [&](size_t position, const Arg& wrong, const char* words, int code = ACLNN_ERR_PARAM_INVALID) {
    Args changed = args;
    changed[position] = wrong;
    Refuses(api, changed, words, code);
  };
  refuses(0, Array({1, 3, 5}, ACL_FLOAT), "gradOutput is [1, 3, 5], but must be [1, 3, 4]");
  refuses(3, Ints({2}), "biasSizes is [2], but must be [3]");
  refuses(10, Bools({1, 1}), "outputMask has 2 values");
  refuses(13, nullptr, "outputMask[1] is set", ACLNN_ERR_PARAM_NULLPTR);
  args[10] = Bools({0, 1, 0});
  args[12] = nullptr;
  // Given as an input, so that a write to it would be noticed.
  args[14] = Array({3}, ACL_FLOAT);
  Check(api, args);
}

TEST(Convolution, MixedDtypesAndOverflow) {
  for (const Dims& output_padding : {Dims{}, Dims{0}}) {
    const Case each = {{1, 2, 2}, {2, 2, 1}, {1}, {0}, {1}, 1, output_padding};
    const Array x(each.input, ACL_FLOAT, {kInf, 300, 1, 300});
    const Array w(each.weight, ACL_FLOAT16, {400, -399, 400, 400});
    for (const aclDataType dtype : {ACL_FLOAT, ACL_FLOAT16})
      Check(API(Convolution), each.Call(x, w, nullptr, Out(each.Convolve(x, w, nullptr, dtype), kExact)));
  }
}

TEST(Convolution, Float8OnlyOn950) {
  const Case each = {{1, 2, 5, 5}, {3, 2, 3, 3}, {1, 1}, {1, 1}, {1, 1}};
  const Array x = Random(each.input, ACL_INT8);
  const Array w = Random(each.weight, ACL_INT8);
  const Args args =
      each.Call(AsFloat8(x), AsFloat8(w), nullptr, Out(each.Convolve(x, w, nullptr, ACL_FLOAT16), kExact));
  if (CurrentChip() != Chip::k950) return Refuses(API(Convolution), args, "input is FLOAT8_E4M3FN");
  Check(API(Convolution), args);
}

TEST(Convolution, Refusals) {
  const auto refuses = [](size_t position, const Arg& wrong, const char* words, const Dims& output_padding = {}) {
    const Case each = {{1, 4, 5, 5}, {4, 4, 3, 3}, {1, 1}, {0, 0}, {1, 1}, 1, output_padding};
    Args args = each.Call(Array(each.input, ACL_FLOAT), Array(each.weight, ACL_FLOAT), nullptr,
                          AnyOut(each.OutputShape(), ACL_FLOAT));
    args[position] = wrong;
    Refuses(API(Convolution), args, words);
  };
  refuses(0, Array({1, 3, 5, 5}, ACL_FLOAT), "input [1, 3, 5, 5] has 3 channels");
  refuses(0, Arg(Array({1, 4, 5, 5}, ACL_FLOAT)).Labelled(ACL_FORMAT_NHWC), "input has the format NHWC");
  refuses(1, Array({4, 4, 3}, ACL_FLOAT), "must have rank 4");
  refuses(1, Array({4, 4, 0, 3}, ACL_FLOAT), "the filter [0, 3] is empty");
  refuses(2, Array({3}, ACL_FLOAT), "bias [3] must be [4]");
  refuses(3, Ints({1}), "stride is [1], but must have 2 values");
  refuses(3, Ints({1, 0}), "its values must be from 1");
  refuses(4, Ints({0, -1}), "its values must be from 0");
  refuses(4, Ints({0, 4}), "is more than axis 3 of the result has", {0, 0});
  refuses(5, Ints({1, INT64_MAX}), "to 1000000");
  refuses(5, Ints({3, 1}), "the filter spans 7 along axis 2");
  refuses(7, Ints({0, 1}), "must be less than stride or dilation", {0, 0});
  refuses(8, 0, "groups is 0");
  refuses(8, 3, "does not divide");
  refuses(9, AnyOut({1, 4, 5, 5}, ACL_FLOAT), "output is [1, 4, 5, 5], but must be [1, 4, 3, 3]");
  refuses(10, 9, "cubeMathType is 9");
}

Array Patches(const Array& x, const Case& each) {
  const Dims grid = each.OutputShape();
  const int64_t taps = each.weight[2] * each.weight[3];
  return Generate({x.shape[0], x.shape[1] * taps, grid[2] * grid[3]}, x.dtype, [&](const Dims& i) {
    const int64_t row =
        i[2] / grid[3] * each.stride[0] - each.padding[0] + i[1] % taps / each.weight[3] * each.dilation[0];
    const int64_t col = i[2] % grid[3] * each.stride[1] - each.padding[1] + i[1] % each.weight[3] * each.dilation[1];
    const bool inside = row >= 0 && row < x.shape[2] && col >= 0 && col < x.shape[3];
    return inside ? x.Get(x.PositionOf({i[0], i[1] / taps, row, col})) : 0;
  });
}

TEST(Im2col, Values) {
  for (const aclDataType dtype : TypesOf(API(Im2col))) {
    for (const Case& each : {Case{{2, 3, 6, 20}, {1, 1, 3, 2}, {1, 1}, {1, 2}, {1, 3}},
                             Case{{1, 2, 9, 8}, {1, 1, 2, 3}, {3, 2}, {0, 1}, {2, 1}},
                             Case{{1, 1, 1, 2}, {1, 1, 3, 2}, {1, 1}, {4, 5}, {4, 9}},
                             Case{{0, 2, 3, 3}, {1, 1, 2, 2}, {1, 1}, {0, 0}, {1, 1}}}) {
      Array x = Random(each.input, dtype);
      Array patches = Patches(x, each);
      if (x.shape[0] == 1) {
        x = x.Reshaped({x.shape.begin() + 1, x.shape.end()});
        patches = patches.Reshaped({patches.shape[1], patches.shape[2]});
      }
      Check(API(Im2col), {x, Ints({each.weight[2], each.weight[3]}), Ints(each.dilation), Ints(each.padding),
                          Ints(each.stride), Out(patches)});
    }
  }
}

TEST(Im2col, Refusals) {
  const Array x({2, 4, 4}, ACL_FLOAT);
  const Arg ones = Ints({1, 1});
  const Arg zeros = Ints({0, 0});
  const Arg out = AnyOut({2, 16}, ACL_FLOAT);
  Refuses(API(Im2col), {x, Ints({0, 1}), ones, zeros, ones, out}, "kernelSize is [0, 1]");
  Refuses(API(Im2col), {x, Ints({5, 1}), ones, zeros, ones, out}, "the filter spans 5");
  Refuses(API(Im2col), {x, ones, ones, Ints({0, 0, 0, 0}), ones, out}, "must have 2 values");
  Refuses(API(Im2col), {x, Ints({2, 2}), ones, zeros, ones, out}, "out is [2, 16], but must be [8, 9]");
  Refuses(API(Im2col), {x.Reshaped({8, 4}), ones, ones, zeros, ones, out}, "must have rank 3 to 4");
}

}  // namespace
}  // namespace harness
