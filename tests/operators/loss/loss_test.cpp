#include "aclnnop/aclnn_binary_cross_entropy_with_logits.h"
#include "aclnnop/aclnn_binary_cross_entropy_with_logits_backward.h"
#include "aclnnop/aclnn_binary_cross_entropy_with_logits_target_backward.h"
#include "aclnnop/aclnn_l1_loss.h"
#include "aclnnop/aclnn_l1_loss_backward.h"
#include "aclnnop/aclnn_mse_loss.h"
#include "aclnnop/aclnn_mse_loss_backward.h"
#include "aclnnop/aclnn_nll_loss.h"
#include "aclnnop/aclnn_nll_loss2d.h"
#include "aclnnop/aclnn_nll_loss2d_backward.h"
#include "aclnnop/aclnn_nll_loss_backward.h"
#include "harness/check.h"

namespace harness {
namespace {

enum Reduction : uint8_t { kNone, kMean, kSum };
constexpr Tolerance kTolerance = {.ulps = 8};
constexpr int kIgnored = 100;

Array Reduced(const Array& losses, Reduction reduction, Real count) {
  if (reduction == kNone) return losses;
  Real total = 0;
  for (const Real loss : losses.real) total += loss;
  return {{}, losses.dtype, {reduction == kMean ? total / count : total}};
}

void CheckLikelihood(const Dims& shape, aclDataType dtype, aclDataType target_dtype, Reduction reduction) {
  const int64_t classes = shape.back();
  const Dims samples(shape.begin(), shape.end() - 1);
  const Array logs = Random(shape, dtype, {-4, 0});
  const Array weights = Random({classes}, dtype, {0.5, 1});
  const Array targets = Generate(samples, target_dtype,
                                 [&](const Dims& i) { return i == Dims{1} ? kIgnored : RandomInt(0, classes - 1); });
  const Array gradient = Random(reduction == kNone ? samples : Dims{}, dtype);
  Array losses(samples, dtype);
  Array total_weight({}, dtype);
  for (int64_t i = 0; i < targets.size(); ++i) {
    if (targets[i] == kIgnored) continue;
    losses[i] = -logs[i * classes + targets[i]] * weights[targets[i]];
    if (reduction != kNone || samples.empty()) total_weight[0] += weights[targets[i]];
  }
  Check(API(NLLLoss), {logs, targets, weights, reduction, kIgnored,
                       Out(Reduced(losses, reduction, total_weight[0]), kTolerance), Out(total_weight, kTolerance)});

  total_weight = total_weight.As(dtype);
  const Array expected = Generate(shape, dtype, [&](const Dims& i) {
    const Dims sample(i.begin(), i.end() - 1);
    return targets(sample) != i.back()
               ? 0
               : -gradient(sample) * weights[i.back()] / (reduction == kMean ? total_weight[0] : 1);
  });
  Check(API(NLLLossBackward),
        {gradient, logs, targets, weights, reduction, kIgnored, total_weight, Out(expected, kTolerance)});
}

TEST(NLLLoss, ValuesAndGradients) {
  for (const aclDataType dtype : TypesOf(API(NLLLoss))) {
    for (const Reduction reduction : {kNone, kMean, kSum}) {
      CheckLikelihood({6, 5}, dtype, ACL_INT64, reduction);
      CheckLikelihood({4}, dtype, ACL_UINT8, reduction);
      CheckLikelihood({0, 3}, dtype, ACL_INT32, reduction);
    }
  }
  CheckLikelihood({300, 3}, ACL_FLOAT, ACL_INT32, kMean);
}

TEST(NLLLoss, Refusals) {
  const Array logs({2, 3}, ACL_FLOAT);
  const Array weights({3}, ACL_FLOAT);
  const Array bad({2}, ACL_INT64, {0, 3});
  const Array one({}, ACL_FLOAT);
  Refuses(API(NLLLoss), {logs, bad, weights, kSum, -1, Out(one), Out(one)},
          "target[1] is 3, but there are only 3 classes", ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
  Refuses(API(NLLLoss), {logs, bad, weights, 3, -1, Out(one), Out(one)}, "reduction is 3");
  Refuses(API(NLLLoss), {logs, bad, one, kSum, -1, Out(one), Out(one)}, "weight is [], but must be [3]");
  Refuses(API(NLLLossBackward), {one, logs, bad, weights, kNone, -1, one, Out(logs)},
          "gradOutput is [], but must be [2]");
}

TEST(MseLoss, ValuesAndGradients) {
  const std::pair<Dims, Dims> cases[] = {{{5, 7}, {5, 7}}, {{3, 20}, {20}}, {{3, 35}, {3, 35}},
                                         {{96}, {96}},     {{}, {}},        {{0}, {0}}};
  for (const aclDataType dtype : TypesOf(API(MseLoss))) {
    for (const auto& [shape, target_shape] : cases) {
      const Array x = Random(shape, dtype);
      const Array target = Random(target_shape, dtype);
      const Array squares = Generate(shape, dtype, [&](const Dims& i) { return std::pow(x(i) - target(i), 2); });
      for (const Reduction reduction : {kNone, kMean, kSum}) {
        Check(API(MseLoss), {x, target, reduction, Out(Reduced(squares, reduction, x.size()), kTolerance)});
        const Array gradient = Random(reduction == kNone ? shape : Dims{}, dtype);
        const Array expected = Generate(shape, dtype, [&](const Dims& i) {
          return 2 * (x(i) - target(i)) * gradient(i) / (reduction == kMean ? x.size() : 1);
        });
        Check(API(MseLossBackward), {gradient, x, target, reduction, Out(expected, kTolerance)});
      }
    }
  }
  const Array x({2, 3}, ACL_FLOAT);
  Refuses(API(MseLoss), {x, x, kMean, Out(x)}, "out is [2, 3], but must be []");
  Refuses(API(MseLossBackward), {x, x, Array({2}, ACL_FLOAT), kMean, Out(x)}, "do not broadcast");
}

// The terms as the reduction 0, 1 or 2 leaves them.
Arg Reduced(const Array& terms, int reduction) {
  Real sum = 0;
  for (const Real term : terms.real) sum += term;
  return Out(reduction == 0 ? terms : Array({}, terms.dtype, {reduction == 1 ? sum / terms.size() : sum}),
             {.ulps = 16});
}

TEST(PointwiseLosses, Values) {
  for (const aclDataType dtype : TypesOf(API(L1Loss))) {
    for (const int reduction : {0, 1, 2}) {
      const Array x = Random({3, 7}, dtype, {-30, 30});
      const Array y = Random({3, 7}, dtype, {0, 1});
      const Array weight = Random({3, 1}, dtype, {1, 2});
      const Array bias = Random({7}, dtype, {1, 2});
      const Array gradient = Random(reduction == 0 ? x.shape : Dims{}, dtype);
      const auto each = [&](const std::function<Real(const Dims&)>& term) { return Generate(x.shape, dtype, term); };
      const auto chained = [&](const std::function<Real(const Dims&)>& slope) {
        return Out(each([&](const Dims& i) { return slope(i) * gradient(i) / (reduction == 1 ? 21 : 1); }),
                   {.ulps = 16, .absolute = 4e-6});
      };
      Check(API(L1Loss),
            {x, y, reduction, Reduced(each([&](const Dims& i) { return std::abs(x(i) - y(i)); }), reduction)});
      Check(API(L1LossBackward), {gradient, x, y, reduction, chained([&](const Dims& i) {
                                    return x(i) > y(i) ? 1 : x(i) < y(i) ? -1 : 0;
                                  })});

      const auto cost = [](Real logit) { return std::log1p(std::exp(-logit)); };
      const auto chance = [](Real logit) { return 1 / (1 + std::exp(-logit)); };
      Check(API(BinaryCrossEntropyWithLogits),
            {x, y, nullptr, nullptr, reduction,
             Reduced(each([&](const Dims& i) { return y(i) * cost(x(i)) + (1 - y(i)) * cost(-x(i)); }), reduction)});
      Check(API(BinaryCrossEntropyWithLogits),
            {x, y, weight, bias, reduction,
             Reduced(each([&](const Dims& i) {
                       return weight(i) * (bias(i) * y(i) * cost(x(i)) + (1 - y(i)) * cost(-x(i)));
                     }),
                     reduction)});
      Check(API(BinaryCrossEntropyWithLogitsBackward),
            {gradient, x, y, weight, bias, reduction, chained([&](const Dims& i) {
               return weight(i) * ((bias(i) * y(i) + 1 - y(i)) * chance(x(i)) - bias(i) * y(i));
             })});
      Check(API(BinaryCrossEntropyWithLogitsTargetBackward),
            {gradient, x, y, weight, bias, reduction,
             chained([&](const Dims& i) { return weight(i) * (bias(i) * cost(x(i)) - cost(-x(i))); })});
    }
  }
  const Array x({2}, ACL_FLOAT);
  Refuses(API(BinaryCrossEntropyWithLogits), {x, x, Array({3}, ACL_FLOAT), nullptr, 1, AnyOut({}, ACL_FLOAT)},
          "weightOptional [3] does not broadcast to [2]");
  Refuses(API(L1Loss), {x, x, 3, AnyOut({}, ACL_FLOAT)}, "reduction is 3");
}

TEST(NllLossOfPixels, Values) {
  const Array target({2, 1, 3}, ACL_INT64, {0, 3, 1, 2, 1, 3});
  constexpr int kIgnored = 1;
  for (const aclDataType dtype : TypesOf(API(NLLLoss2d))) {
    const Array x = Random({2, 4, 1, 3}, dtype, {-4, 0});
    const Array weight({4}, dtype, {1, 2, 3, 2});
    const Array total({1}, dtype, {8});
    const auto weight_at = [&](const Dims& i) {
      return target(i) == kIgnored ? 0 : weight[static_cast<int64_t>(target(i))];
    };
    const Array terms = Generate(target.shape, dtype, [&](const Dims& i) {
      return -weight_at(i) * x({i[0], static_cast<int64_t>(target(i)), i[1], i[2]});
    });
    Check(API(NLLLoss2d), {x, target, weight, 2, kIgnored, Reduced(terms, 2), Out(total, {})});
    Check(API(NLLLoss2d), {x, target, weight, 0, kIgnored, Reduced(terms, 0), AnyOut({1}, dtype)});
    for (const int reduction : {0, 1}) {
      const Array gradient = Random(reduction == 0 ? target.shape : Dims{}, dtype);
      const Array expected = Generate(x.shape, dtype, [&](const Dims& i) {
        const Dims pixel = {i[0], i[2], i[3]};
        return target(pixel) == i[1] ? -weight_at(pixel) * gradient(pixel) / (reduction == 1 ? 8 : 1) : 0;
      });
      Check(API(NLLLoss2dBackward),
            {gradient, x, target, weight, reduction, kIgnored, total, Out(expected, {.ulps = 4})});
    }
  }
  Refuses(API(NLLLoss2d),
          {Array({2, 4, 3, 1}, ACL_FLOAT), target, Array({4}, ACL_FLOAT), 1, 0, AnyOut({}, ACL_FLOAT),
           AnyOut({1}, ACL_FLOAT)},
          "must be [2, 3, 1]");
}

}  // namespace
}  // namespace harness
