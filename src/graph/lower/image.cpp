// Convolution and pooling.
#include <algorithm>

#include "base/integers.h"
#include "graph/lowering.h"
#include "level0/convolution.h"
#include "level0/pooling.h"
#include "level0/views.h"
#include "level2/convolution/checks.h"
#include "level2/pooling/checks.h"

namespace foothill::graph {
namespace {

using level2::Pair;

// The input x, whose own format outranks the attribute data_format.
class Images {
 public:
  explicit Images(const Lowering& node) : node_(node) {
    const bool labelled_last = node.Choice("data_format", {"NHWC", "NCHW"}) == 0;
    const ge::Format format = node.FormatOf("x");
    channels_last = format == ge::FORMAT_NHWC || (format != ge::FORMAT_NCHW && labelled_last);
    const aclTensor* x = node.Input("x");
    node.RequireTypes(level2::kFloats, {x});
    node.RequireRank(x, 4, 4);
    channels_first = channels_last ? l0op::MovedAxis(x, 3, 1, node) : x;
  }

  // Height and width, from an attribute with a value for each axis.
  Pair PairOf(const char* attribute) const {
    const aclIntArray values = node_.List(attribute);
    const auto is_fit = [](int64_t value) { return value >= 1 && value <= INT32_MAX; };
    if (values.Size() != 4 || !std::ranges::all_of(values, is_fit) || values[0] != 1 ||
        values[channels_last ? 3 : 1] != 1) {
      Refuse("{} is {}, but must be {} with positive values", attribute, values,
             channels_last ? "[1, height, width, 1]" : "[1, 1, height, width]");
    }
    return channels_last ? Pair{values[1], values[2]} : Pair{values[2], values[3]};
  }

  const aclTensor* InOwnOrder(const aclTensor* result) const {
    return channels_last ? l0op::MovedAxis(result, 1, 3, node_) : result;
  }

  bool channels_last;
  const aclTensor* channels_first;

 private:
  const Lowering& node_;
};

aclIntArray RequirePads(const Lowering& node) {
  aclIntArray pads = node.List("pads");
  if (pads.Size() != 4 || std::ranges::any_of(pads, [](int64_t pad) { return pad < 0 || pad > INT32_MAX; }))
    Refuse("pads is {}, but must be [top, bottom, left, right], none of them negative", pads);
  return pads;
}

aclIntArray ArrayOf(Pair pair) {
  aclIntArray array;
  array.values = {pair[0], pair[1]};
  return array;
}

// As [F, C, H, W]. Without a format of its own, it has the one that goes with the images'.
const aclTensor* RequireFilter(const Lowering& node, const Images& images) {
  const aclTensor* filter = node.Input("filter");
  node.RequireRank(filter, 4, 4);
  ge::Format format = node.FormatOf("filter");
  if (format == ge::FORMAT_ND) format = images.channels_last ? ge::FORMAT_HWCN : ge::FORMAT_NCHW;
  if (format == ge::FORMAT_NCHW) return filter;
  if (format == ge::FORMAT_NHWC) return l0op::MovedAxis(filter, 3, 1, node);
  if (format != ge::FORMAT_HWCN) Refuse("filter has the format {}, but must be NCHW, NHWC or HWCN", format);
  return l0op::Permuted(filter, op::Shape{3, 2, 0, 1}, node);
}

enum Padding { kSame, kValid, kCalculated };

kernels::PoolParams RequirePooling(const Lowering& node, const Images& images, size_t padding) {
  level2::Windows windows = {images.PairOf("ksize"), images.PairOf("strides"), {}, {}};
  const Pair plane = level2::PlaneOf(images.channels_first);
  for (const int axis : {0, 1}) {
    if (padding == kSame) {
      const int64_t reach =
          (CeilDiv(plane[axis], windows.stride[axis]) - 1) * windows.stride[axis] + windows.taps[axis];
      const int64_t total = std::max<int64_t>(reach - plane[axis], 0);
      windows.padding[axis] = total / 2;
      windows.padding_after[axis] = total - total / 2;
    } else if (padding == kCalculated) {
      const aclIntArray pads = RequirePads(node);
      windows.padding[axis] = pads[2 * axis];
      windows.padding_after[axis] = pads[2 * axis + 1];
      windows.rounds_up = node.Get<bool>("ceil_mode");
      if (std::max(pads[2 * axis], pads[2 * axis + 1]) >= windows.taps[axis])
        Refuse("pads is {}, but each must be less than the window", pads);
    }
  }
  return level2::RequirePooling(level2::RequireImages(node, images.channels_first), windows);
}

kernels::PoolParams RequirePlainPooling(const Lowering& node, const Images& images) {
  return RequirePooling(node, images, node.Choice("padding", {"SAME", "VALID"}));
}

kernels::PoolParams RequireFullPooling(const Lowering& node, const Images& images) {
  const size_t padding = node.Choice("padding_mode", {"SAME", "VALID", "CALCULATED"});
  if (!node.Get<bool>("global_pooling")) return RequirePooling(node, images, padding);
  const aclTensor* checked = level2::RequireImages(node, images.channels_first);
  return level2::RequirePooling(checked, {level2::PlaneOf(checked), {1, 1}, {}, {}});
}

void GiveMaxima(Lowering& node, const Images& images, const kernels::PoolParams& params) {
  node.Give(images.InOwnOrder(l0op::MaxPool(images.channels_first, params, DT_UNDEFINED, node).values));
}

void GiveMeans(Lowering& node, const Images& images, const kernels::PoolParams& params) {
  node.Give(images.InOwnOrder(l0op::AveragePool(images.channels_first, params, node)));
}

}  // namespace

void LowerConv2D(Lowering& node) {
  if (node.Input("offset_w") != nullptr || node.Get<int64_t>("offset_x") != 0)
    Refuse("offset_w and offset_x are for quantised convolutions, which Foothill does not support");
  const Images images(node);
  const aclTensor* bias = node.Input("bias");
  node.RequireTypes(level2::kFloats, {node.Input("filter"), bias});
  const aclTensor* filter = RequireFilter(node, images);
  if (bias != nullptr) node.RequireShape(bias, {filter->GetViewShape()[0]});
  const aclIntArray strides = ArrayOf(images.PairOf("strides"));
  const aclIntArray dilations = ArrayOf(images.PairOf("dilations"));
  const aclIntArray pads = RequirePads(node);
  const opdev::Argument arguments[] = {images.channels_first, filter, &strides, &pads, &dilations};
  const level2::Call call(node, node.chip(), level2::kFloats, "x, filter, strides, pads, dilations", arguments);
  const kernels::ConvolutionParams params = level2::RequireFilters(
      call, images.channels_first, filter, {&strides, &pads, &dilations}, node.Get<int64_t>("groups"));
  const DType dtype = images.channels_first->GetDataType();
  node.Give(images.InOwnOrder(l0op::Convolution(images.channels_first, filter, bias, params, dtype, node)));
}

void LowerMaxPool(Lowering& node) {
  const Images images(node);
  GiveMaxima(node, images, RequirePlainPooling(node, images));
}

void LowerMaxPoolV3(Lowering& node) {
  const Images images(node);
  GiveMaxima(node, images, RequireFullPooling(node, images));
}

void LowerAvgPool(Lowering& node) {
  const Images images(node);
  GiveMeans(node, images, RequirePlainPooling(node, images));
}

void LowerAvgPoolV2(Lowering& node) {
  const Images images(node);
  kernels::PoolParams params = RequireFullPooling(node, images);
  params.counts_padding = !node.Get<bool>("exclusive");
  params.divisor = node.Get<int64_t>("divisor_override");
  GiveMeans(node, images, params);
}

}  // namespace foothill::graph
