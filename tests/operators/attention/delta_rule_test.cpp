#include "aclnnop/aclnn_recurrent_gated_delta_rule.h"
#include "harness/check.h"

namespace harness {
namespace {

const Api kApi = API(RecurrentGatedDeltaRule);

// Two sequences, of two tokens and of three.
Args ArgsOf(int64_t size, int64_t value_size, aclDataType state_dtype, bool has_options) {
  const Array query = Random({5, 2, size}, ACL_BF16, {-1, 1});
  const Array key = Random({5, 2, size}, ACL_BF16, {-0.3, 0.3});
  const Array value = Random({5, 4, value_size}, ACL_BF16, {-1, 1});
  const Array beta = Random({5, 4}, ACL_BF16, {0, 1});
  const Array g = Random({5, 4}, ACL_FLOAT, {-1, 0});
  const Array gk = Random({5, 4, size}, ACL_FLOAT, {-1, 0});
  const Array before = Random({7, 4, value_size, size}, state_dtype, {-1, 1});
  const Dims slots = {3, 0, 6, 1, 4};
  Array states = before;
  Array out(value.shape, ACL_BF16);
  ForEachIndex({2, 4, value_size}, [&](const Dims& i) {
    const int64_t first = 2 * i[0];
    const int64_t head = i[1];
    const int64_t start = slots[first + (has_options ? 1 + i[0] : 0)];
    std::vector<Real> row(size);
    for (int64_t d = 0; d < size; ++d) row[d] = before({start, head, i[2], d});
    for (int64_t t = first; t < first + 2 + i[0]; ++t) {
      Real error = value({t, head, i[2]});
      for (int64_t d = 0; d < size; ++d) {
        if (has_options) row[d] *= std::exp(g({t, head})) * std::exp(gk({t, head, d}));
        error -= row[d] * key({t, head / 2, d});
      }
      for (int64_t d = 0; d < size; ++d) {
        states({slots[t], head, i[2], d}) = row[d] += beta({t, head}) * error * key({t, head / 2, d});
        out({t, head, i[2]}) += 0.5 * row[d] * query({t, head / 2, d});
      }
    }
  });
  const auto option = [&](const Array& array) { return has_options ? Arg(array) : nullptr; };
  constexpr Tolerance kTolerance = {.absolute = 2e-6};
  return {query,
          key,
          value,
          beta,
          InOut(before, states, kTolerance),
          Array({2}, ACL_INT32, {2, 3}),
          Array({5}, ACL_INT32, {slots.begin(), slots.end()}),
          option(g),
          option(gk),
          option(Array({2}, ACL_INT32, {2, 3})),
          0.5,
          Out(out, kTolerance)};
}

TEST(RecurrentGatedDeltaRule, Values) {
  if (!Accepts(kApi, ACL_BF16)) return Refuses(kApi, ArgsOf(2, 2, ACL_FLOAT, false), "query is BF16");
  Check(kApi, ArgsOf(19, 35, ACL_FLOAT, true));
  Check(kApi, ArgsOf(32, 4, ACL_BF16, false));
}

TEST(RecurrentGatedDeltaRule, Refusals) {
  if (!Accepts(kApi, ACL_BF16)) GTEST_SKIP();
  const auto refuses = [](int position, const Arg& arg, const char* words, int code) {
    Args args = ArgsOf(2, 2, ACL_FLOAT, true);
    args[position] = arg;
    Refuses(kApi, args, words, code);
  };
  constexpr int kFault = ACL_ERROR_RT_VECTOR_CORE_EXCEPTION;
  refuses(3, Array({5, 2}, ACL_BF16), "beta is [5, 2], but must be [5, 4]", ACLNN_ERR_PARAM_INVALID);
  refuses(5, Array({2}, ACL_INT32, {3, 3}), "add up to 6, but there are 5 tokens", kFault);
  refuses(6, Array({5}, ACL_INT32, {0, 1, 7, 2, 3}), "ssmStateIndices[2] is 7", kFault);
  refuses(9, Array({2}, ACL_INT32, {3, 1}), "numAcceptedTokens[0] is 3", kFault);
}

}  // namespace
}  // namespace harness
