#include "aclnnop/aclnn_grouped_matmul_v3.h"
#include "harness/check.h"

namespace harness {
namespace {

const Api kApi = API(GroupedMatmulV3);
constexpr Tolerance kSums = {.ulps = 8, .absolute = 2e-5};
constexpr int64_t kDepth = 64;
constexpr int64_t kCols = 19;
// The second of three groups is empty.
const Array kEnds({3}, ACL_INT64, {2, 2, 17});

int64_t GroupOf(int64_t position) { return position < 2 ? 0 : 2; }

// Of [rows, kDepth] and [3, kDepth, kCols], with a bias [3, kCols].
Array GroupedProduct(const Array& x, const std::function<Real(const Dims&)>& weight, const Array& bias) {
  return Generate({x.shape[0], kCols}, x.dtype, [&](const Dims& i) {
    Real sum = bias({GroupOf(i[0]), i[1]});
    for (int64_t k = 0; k < kDepth; ++k) sum += x({i[0], k}) * weight({GroupOf(i[0]), k, i[1]});
    return sum;
  });
}

// A tensor for each index of the first axis, or for each group of rows.
std::vector<Arg> Apart(const Array& whole, bool by_rows = false) {
  std::vector<Arg> parts;
  const int64_t pitch = whole.size() / whole.shape[0];
  for (int64_t group = 0, first = 0; group < 3; ++group) {
    const int64_t end = by_rows ? static_cast<int64_t>(kEnds[group]) : group + 1;
    Dims shape(whole.shape.begin() + 1, whole.shape.end());
    if (by_rows) shape.insert(shape.begin(), end - first);
    parts.emplace_back(
        Array(shape, whole.dtype, {whole.real.begin() + first * pitch, whole.real.begin() + end * pitch}));
    first = end;
  }
  return parts;
}

TEST(GroupedMatmulV3, GroupsOfRows) {
  for (const aclDataType dtype : TypesOf(kApi)) {
    const Array x = Random({17, kDepth}, dtype, {-1, 1});
    const Array weight = Random({3, kDepth, kCols}, dtype, {-1, 1});
    const Array bias = Random({3, kCols}, dtype);
    const Array product = GroupedProduct(x, weight, bias);
    const auto check = [&](const Arg& xs, bool stacked, const Arg& ends, int type, const Arg& ys) {
      Check(kApi, {xs, stacked ? List({weight}) : List(Apart(weight)), stacked ? List({bias}) : List(Apart(bias)),
                   nullptr, nullptr, nullptr, nullptr, ends, type == 0 ? 3 : 0, type, ys});
    };
    const Arg y = List({Out(product, kSums)});
    check(List({x}), true, kEnds, 0, y);
    check(List({x}), false, kEnds, 0, y);
    check(List(Apart(x, true)), false, kEnds, 0, y);
    check(List(Apart(x, true)), false, nullptr, 0, y);
    std::vector<Arg> ys = Apart(product, true);
    for (Arg& each : ys) each = Out(each.array, kSums);
    check(List(Apart(x, true)), false, nullptr, -1, List(ys));
  }
}

TEST(GroupedMatmulV3, QuantisedWeights) {
  if (CurrentChip() < Chip::k910B) GTEST_SKIP();
  for (const aclDataType dtype : {ACL_INT8, ACL_INT4}) {
    const bool has_runs = dtype == ACL_INT4;
    const Array x = Random({17, kDepth}, ACL_FLOAT16, {-1, 1});
    const Array weight = Random({3, kDepth, kCols}, dtype, {-8, 7});
    const Array scales = Random({3, has_runs ? 2 : 1, kCols}, ACL_FLOAT16, {0.05, 0.1});
    const Array offsets = Random(scales.shape, ACL_FLOAT16);
    const auto restored = [&](const Dims& i) {
      return (weight(i) + offsets({i[0], i[1] / 32, i[2]})) * scales({i[0], i[1] / 32, i[2]});
    };
    const Dims shape = has_runs ? scales.shape : Dims{3, kCols};
    Check(kApi, {List({x}), List({weight}), nullptr, nullptr, nullptr, List({scales.Reshaped(shape)}),
                 List({offsets.Reshaped(shape)}), kEnds, 2, 0,
                 List({Out(GroupedProduct(x, restored, Array({}, ACL_FLOAT)), kSums)})});
  }
}

TEST(GroupedMatmulV3, GroupsOfDepth) {
  const Array x = Random({5, 17}, ACL_FLOAT16, {-1, 1});
  const Array weight = Random({17, kCols}, ACL_FLOAT16, {-1, 1});
  Array y({3, 5, kCols}, ACL_FLOAT16);
  ForEachIndex({5, 17, kCols}, [&](const Dims& i) {
    y({GroupOf(i[1]), i[0], i[2]}) += x({i[0], i[1]}) * weight({i[1], i[2]});
  });
  Check(kApi,
        {List({x}), List({weight}), nullptr, nullptr, nullptr, nullptr, nullptr, kEnds, 3, 2, List({Out(y, kSums)})});
}

TEST(GroupedMatmulV3, Refusals) {
  const Args good = {List({Array({17, 4}, ACL_FLOAT16)}),
                     List({Array({3, 4, 5}, ACL_FLOAT16)}),
                     nullptr,
                     nullptr,
                     nullptr,
                     nullptr,
                     nullptr,
                     kEnds,
                     3,
                     0,
                     List({AnyOut({17, 5}, ACL_FLOAT16)})};
  const auto refuses = [&](int position, const Arg& arg, const char* words, int code = ACLNN_ERR_PARAM_INVALID) {
    Args args = good;
    args[position] = arg;
    Refuses(kApi, args, words, code);
  };
  refuses(1, List({Array({3, 6, 5}, ACL_FLOAT16)}), "x[0] [17, 4] has 4 columns, but weight[0] [3, 6, 5] has 6 rows");
  refuses(2, List({Array({2, 5}, ACL_FLOAT16)}), "its first axis for the 3 groups");
  refuses(3, List({Array({3, 5}, ACL_UINT64)}), "scaleOptional is given, but Foothill does not implement");
  refuses(7, nullptr, "groupListOptional is null", ACLNN_ERR_PARAM_NULLPTR);
  refuses(7, Array({3}, ACL_INT64, {4, 2, 17}), "group 1 the span 4 to 2", ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
  refuses(8, 0, "splitItem is 0");
  refuses(9, 1, "groupType is 1");
  refuses(10, List({AnyOut({18, 5}, ACL_FLOAT16)}), "a row for each row of x");
}

}  // namespace
}  // namespace harness
