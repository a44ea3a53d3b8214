#include "level0/convolution.h"

#include <algorithm>

#include "aclnnop/aclnn_convolution.h"
#include "aclnnop/aclnn_convolution_backward.h"
#include "aclnnop/aclnn_im2col.h"
#include "level0/reduce.h"
#include "level0/views.h"
#include "level2/convolution/checks.h"
#include "level2/gradients.h"
#include "level2/matmul/checks.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

using kernels::ConvolutionParams;
using kernels::SlideAxis;

constexpr int64_t kLargestAttribute = 1'000'000;
constexpr int64_t kLargestExtent = int64_t{1} << 40;
constexpr int64_t kMostGroups = 65535;

void RequireValues(const Call& call, const aclIntArray* array, uint64_t count, int64_t least) {
  if (array->Size() != count) Refuse("{} is {}, but must have {} values", call.NameOf(array), *array, count);
  if (std::ranges::all_of(*array, [&](int64_t value) { return value >= least && value <= kLargestAttribute; })) return;
  Refuse("{} is {}, but its values must be from {} to {}", call.NameOf(array), *array, least, kLargestAttribute);
}

// How filters slide over the last axes of `input`, or for a transposed convolution, of the result.
ConvolutionParams RequireSlide(const Call& call, const aclTensor* input, std::span<const int64_t> taps,
                               const SlideAttributes& attributes, bool pads_ends_apart) {
  const size_t count = taps.size();
  const size_t ends = pads_ends_apart && attributes.padding->Size() == 2 * count ? 2 : 1;
  RequireValues(call, attributes.stride, count, 1);
  RequireValues(call, attributes.padding, ends * count, 0);
  RequireValues(call, attributes.dilation, count, 1);
  if (attributes.output_padding != nullptr) RequireValues(call, attributes.output_padding, count, 0);

  ConvolutionParams params;
  for (size_t index = 0; index < count; ++index) {
    const size_t input_axis = RankOf(input) - count + index;
    const int64_t extent = input->GetViewShape()[input_axis];
    if (std::max(extent, taps[index]) > kLargestExtent)
      Refuse("{} or the filter is longer than {} along axis {}", call.Describe(input), kLargestExtent, input_axis);
    if (taps[index] == 0) Refuse("the filter {} is empty", opdev::ListText(taps));
    SlideAxis& axis = params.axes[params.axes.size() - count + index];
    axis = {extent,
            extent,
            taps[index],
            (*attributes.stride)[index],
            (*attributes.padding)[ends * index],
            (*attributes.dilation)[index]};
    const int64_t padding = axis.padding + (*attributes.padding)[ends * index + ends - 1];
    const int64_t reach = axis.dilation * (axis.taps - 1) + 1;
    if (attributes.output_padding == nullptr) {
      if (extent + padding < reach) {
        Refuse("the filter spans {} along axis {}, but {} has only {} there, padding included", reach, input_axis,
               call.Describe(input), extent + padding);
      }
      axis.positions = (extent + padding - reach) / axis.stride + 1;
      continue;
    }
    const int64_t extra = (*attributes.output_padding)[index];
    if (extra >= std::max(axis.stride, axis.dilation))
      Refuse("outputPadding is {}, but must be less than stride or dilation", *attributes.output_padding);
    axis.pixels = (extent - 1) * axis.stride + reach + extra - padding;
    if (axis.pixels < 0) Refuse("padding {} is more than axis {} of the result has", *attributes.padding, input_axis);
  }
  return params;
}

void RequireChannelsFirst(const Call& call, Tensors tensors) {
  for (const aclTensor* tensor : tensors) {
    const op::Format format = tensor->GetStorageFormat();
    if (format == ge::FORMAT_ND || format == ge::FORMAT_NCL || format == ge::FORMAT_NCHW || format == ge::FORMAT_NCDHW)
      continue;
    Refuse("{} has the format {}, but must be NCL, NCHW or NCDHW\nDescribe other layouts by their strides.",
           call.NameOf(tensor), format);
  }
}

void RequireChannels(const Call& call, const aclTensor* input, const aclTensor* weight, bool transposed,
                     int64_t groups) {
  if (groups < 1 || groups > kMostGroups) Refuse("groups is {}, but must be from 1 to {}", groups, kMostGroups);
  const op::Shape& filters = weight->GetViewShape();
  if (std::max(filters[0], filters[1]) > kLargestExtent)
    Refuse("{} has more than {} channels", call.Describe(weight), kLargestExtent);
  if (filters[0] % groups != 0)
    Refuse("groups is {}, which does not divide axis 0 of {}", groups, call.Describe(weight));
  const int64_t needed = transposed ? filters[0] : filters[1] * groups;
  if (input->GetViewShape()[1] != needed) {
    Refuse("{} has {} channels, but {} with groups {} takes {}", call.Describe(input), input->GetViewShape()[1],
           call.Describe(weight), groups, needed);
  }
}

ConvolutionParams RequireConvolution(const Call& call, const aclTensor* input, const aclTensor* weight,
                                     const SlideAttributes& attributes, int64_t groups, const aclTensor* output,
                                     int8_t cube_math_type) {
  const bool transposed = attributes.output_padding != nullptr;
  call.RequireTypes({input, weight, output});
  RequireCubeMathType(call, cube_math_type, input, weight);
  RequireChannelsFirst(call, {input, weight, output});
  const ConvolutionParams params = RequireFilters(call, input, weight, attributes, groups);
  const int rank = RankOf(input);
  const op::Shape& filters = weight->GetViewShape();
  op::Shape shape = {input->GetViewShape()[0], transposed ? filters[1] * groups : filters[0]};
  for (const SlideAxis& axis : std::span(params.axes).last(rank - 2))
    shape.AppendDim(transposed ? axis.pixels : axis.positions);
  if (output->GetViewShape() != shape)
    Refuse("{} is {}, but must be {}", call.NameOf(output), output->GetViewShape(), shape);
  return params;
}

}  // namespace

ConvolutionParams RequireFilters(const Call& call, const aclTensor* input, const aclTensor* weight,
                                 const SlideAttributes& attributes, int64_t groups) {
  const bool transposed = attributes.output_padding != nullptr;
  call.RequireRank(input, 3, 5);
  const int rank = RankOf(input);
  call.RequireRank(weight, rank, rank);
  RequireChannels(call, input, weight, transposed, groups);
  ConvolutionParams params = RequireSlide(call, input, std::span<const int64_t>(weight->GetViewShape()).subspan(2),
                                          attributes, rank == 4 || (rank == 3 && !transposed));
  params.groups = groups;
  return params;
}

FOOTHILL_OPERATOR(Convolution, kFloats | From(Family::k950, {DT_HIFLOAT8, DT_FLOAT8_E4M3FN}),
                  (const aclTensor* input, const aclTensor* weight, const aclTensor* bias, const aclIntArray* stride,
                   const aclIntArray* padding, const aclIntArray* dilation, bool transposed,
                   const aclIntArray* outputPadding, int64_t groups, aclTensor* output, int8_t cubeMathType),
                  (input, weight, Optional(bias), stride, padding, dilation, transposed, outputPadding, groups, output,
                   cubeMathType)) {
  call.RequireTypes(kFloats, {bias});
  const ConvolutionParams params =
      RequireConvolution(call, input, weight, {stride, padding, dilation, transposed ? outputPadding : nullptr}, groups,
                         output, cubeMathType);
  const int64_t channels = output->GetViewShape()[1];
  if (bias != nullptr && (bias->Numel() != channels || (transposed && RankOf(bias) != 1)))
    Refuse("{} must be [{}], one value for each channel of output", call.Describe(bias), channels);
  if (output->IsEmpty()) return;

  call.Store(transposed ? l0op::TransposedConvolution(input, weight, bias, params, call)
                        : l0op::Convolution(input, weight, bias, params, output->GetDataType(), call),
             output);
}

FOOTHILL_OPERATOR(ConvolutionBackward, kFloats,
                  (const aclTensor* gradOutput, const aclTensor* input, const aclTensor* weight,
                   const aclIntArray* biasSizes, const aclIntArray* stride, const aclIntArray* padding,
                   const aclIntArray* dilation, bool transposed, const aclIntArray* outputPadding, int groups,
                   const aclBoolArray* outputMask, int8_t cubeMathType, aclTensor* gradInput, aclTensor* gradWeight,
                   aclTensor* gradBias),
                  (gradOutput, input, weight, Optional(biasSizes), stride, padding, dilation, transposed, outputPadding,
                   groups, outputMask, cubeMathType, Optional(gradInput), Optional(gradWeight), Optional(gradBias))) {
  const ConvolutionParams params =
      RequireConvolution(call, input, weight, {stride, padding, dilation, transposed ? outputPadding : nullptr}, groups,
                         gradOutput, cubeMathType);
  const auto [of_input, of_weight, of_bias] = RequireGradients(call, outputMask, {gradInput, gradWeight, gradBias});
  if (of_input != nullptr) {
    call.RequireShape(of_input, input->GetViewShape());
    call.Store(transposed ? l0op::Convolution(gradOutput, weight, nullptr, params, of_input->GetDataType(), call)
                          : l0op::TransposedConvolution(gradOutput, weight, nullptr, params, call),
               of_input);
  }
  if (of_weight != nullptr) {
    call.RequireShape(of_weight, weight->GetViewShape());
    call.Store(l0op::FilterGradient(transposed ? gradOutput : input, transposed ? input : gradOutput,
                                    weight->GetViewShape(), params, of_weight->GetDataType(), call),
               of_weight);
  }
  if (of_bias != nullptr) {
    const op::Shape shape = {gradOutput->GetViewShape()[1]};
    if (biasSizes != nullptr && biasSizes->Size() != 0 && !std::ranges::equal(*biasSizes, shape))
      Refuse("biasSizes is {}, but must be {}", *biasSizes, shape);
    call.RequireShape(of_bias, shape);
    call.Store(l0op::Reduce({kernels::Opcode::kAdd, DT_FLOAT}, gradOutput, ~level0::AxisSet().set(1), false,
                            of_bias->GetDataType(), call),
               of_bias);
  }
}

FOOTHILL_OPERATOR(Im2col,
                  kFloats | From(Family::k950, (kStandard | kWideUnsigned).On(Family::k950) - TypeSet{DT_COMPLEX128}) |
                      From(Family::k950, {DT_COMPLEX32}),
                  (const aclTensor* self, const aclIntArray* kernelSize, const aclIntArray* dilation,
                   const aclIntArray* padding, const aclIntArray* stride, const aclTensor* out),
                  (self, kernelSize, dilation, padding, stride, out)) {
  call.RequireTypes({self});
  call.RequireSameType(self, {out});
  call.RequireRank(self, 3, 4);
  RequireValues(call, kernelSize, 2, 1);
  const ConvolutionParams params = RequireSlide(call, self, *kernelSize, {stride, padding, dilation}, false);
  const bool batched = RankOf(self) == 4;
  op::Shape shape = batched ? op::Shape{self->GetViewShape()[0]} : op::Shape();
  int64_t rows = 0;
  int64_t cols = 0;
  if (__builtin_mul_overflow(self->GetViewShape()[RankOf(self) - 3], params.Taps(), &rows) ||
      __builtin_mul_overflow(params.axes[1].positions, params.axes[2].positions, &cols)) {
    Refuse("the patches of {} have more elements than 64 bits can count", call.Describe(self));
  }
  call.RequireShape(out, shape.AppendDim(rows).AppendDim(cols));
  const aclTensor* patches = l0op::Im2col(batched ? self : l0op::Unsqueezed(self, 0, call), params, call);
  call.Store(batched ? patches : l0op::Selected(patches, 0, 0, call), out);
}

}  // namespace foothill::level2
