#include <algorithm>
#include <cmath>

#include "aclnnop/aclnn_bernoulli.h"
#include "aclnnop/aclnn_dropout_do_mask.h"
#include "aclnnop/aclnn_dropout_gen_mask.h"
#include "aclnnop/aclnn_multinomial.h"
#include "aclnnop/aclnn_normal.h"
#include "aclnnop/aclnn_normal_out.h"
#include "aclnnop/aclnn_random.h"
#include "aclnnop/aclnn_randperm.h"
#include "aclnnop/aclnn_uniform.h"
#include "level0/random.h"
#include "level0/views.h"
#include "level2/elementwise.h"

namespace foothill::level2 {
namespace {

using kernels::Distribution;
using kernels::RandomParams;
using l0op::Seed;

Seed Given(uint64_t seed, uint64_t offset) { return {{seed, offset}}; }

Seed Stored(const Call& call, const aclTensor* seed, const aclTensor* base, uint64_t offset) {
  for (const aclTensor* tensor : {seed, base}) {
    call.RequireType(tensor, DT_INT64);
    call.RequireShape(tensor, {1});
  }
  return {{0, offset}, seed, base};
}

void Fill(const Call& call, const Seed& seed, const RandomParams& params, const aclTensor* out) {
  call.RequireTypes({out});
  call.Store(l0op::Random(seed, params, out->GetViewShape(), out->GetDataType(), call), out);
}

double RequireProbability(double prob) {
  if (!(prob >= 0 && prob <= 1)) Refuse("prob is {}, but must be from 0 to 1", prob);
  return prob;
}

void RequireMask(const Call& call, const aclTensor* mask, int64_t elements) {
  call.RequireType(mask, DT_UINT8);
  const int64_t bytes = (elements / 128 + (elements % 128 != 0 ? 1 : 0)) * 16;
  if (mask->Numel() != bytes)
    Refuse("{} must have {} bytes, which is a bit for each of {} elements, padded to 128 bits", call.Describe(mask),
           bytes, elements);
}

float RequireDeviation(float std) {
  if (!(std >= 0)) Refuse("std is {}, but must not be negative", std);
  return std;
}

void FillNormal(const Call& call, const Seed& seed, float mean, float std, const aclTensor* out) {
  Fill(call, seed, {.distribution = Distribution::kNormal, .location = mean, .scale = RequireDeviation(std)}, out);
}

// The mean and the deviation broadcast to `out`.
void FillEachNormal(const Call& call, const Seed& seed, const aclTensor* mean, const aclTensor* std,
                    const aclTensor* out) {
  call.RequireTypes({mean, std, out});
  const DType lane = LaneOf(out->GetDataType());
  const aclTensor* standard =
      l0op::Random(seed, {.distribution = Distribution::kNormal, .scale = 1}, out->GetViewShape(), lane, call);
  call.Store(l0op::Elementwise(Opcode::kAddScaled, lane, {mean, standard, std}, call), out);
}

void FillIntegers(const Call& call, const Seed& seed, int64_t from, int64_t to, const aclTensor* out) {
  if (from >= to) Refuse("there is no integer from {} up to {}", from, to);
  Fill(call, seed,
       {.distribution = Distribution::kInteger,
        .first = from,
        .count = static_cast<uint64_t>(to) - static_cast<uint64_t>(from)},
       out);
}

// How many integers from 0 on the dtype holds without a gap.
uint64_t CountOfNaturals(DType dtype) {
  switch (dtype) {
    case DT_BOOL:
      return 2;
    case DT_UINT8:
      return 256;
    case DT_BF16:
      return (1 << 8) + 1;
    case DT_FLOAT16:
      return (1 << 11) + 1;
    case DT_FLOAT:
      return (1 << 24) + 1;
    default:
      return uint64_t{1} << (BitsOf(dtype) - 1);
  }
}

void FillNaturals(const Call& call, const Seed& seed, const aclTensor* out) {
  call.RequireTypes({out});
  Fill(call, seed, {.distribution = Distribution::kInteger, .count = CountOfNaturals(out->GetDataType())}, out);
}

void FillUniform(const Call& call, const Seed& seed, double from, double to, const aclTensor* out) {
  if (!(from <= to) || !std::isfinite(to - from)) Refuse("from is {} and to is {}, which is no finite range", from, to);
  if (IsInteger(out->GetDataType())) {
    const auto whole = [](double bound) {
      return static_cast<int64_t>(std::clamp(std::ceil(bound), -0x1p63, 0x1p63 - 1024));
    };
    return FillIntegers(call, seed, whole(from), whole(to), out);
  }
  Fill(call, seed, {.distribution = Distribution::kUniform, .location = from, .scale = to - from, .limit = to}, out);
}

void DrawCategories(const Call& call, const Seed& seed, const aclTensor* self, int64_t samples, bool replacement,
                    const aclTensor* out) {
  call.RequireTypes({self});
  call.RequireRank(self, 1, 2);
  const bool is_one_row = RankOf(self) == 1;
  const int64_t categories = self->GetViewShape()[is_one_row ? 0 : 1];
  if (samples <= 0 || categories < (replacement ? 1 : samples))
    Refuse("{} samples cannot be drawn from {} {} replacement", samples, call.Describe(self),
           replacement ? "with" : "without");
  const aclTensor* drawn =
      l0op::Multinomial(seed, is_one_row ? l0op::Unsqueezed(self, 0, call) : self, samples, replacement, call);
  call.StoreAlike(is_one_row ? l0op::Selected(drawn, 0, 0, call) : drawn, out);
}

void FillMask(const Call& call, const Seed& seed, const aclIntArray* shape, double prob, const aclTensor* out) {
  const int64_t elements = opdev::ShapeOf(*shape).GetShapeSize();
  if (shape->Size() > kernels::kMaxRank || elements < 0 ||
      std::ranges::any_of(*shape, [](int64_t extent) { return extent < 0; }))
    Refuse("shape is {}, which no tensor has", *shape);
  RequireMask(call, out, elements);
  Fill(call, seed, {.distribution = Distribution::kBits, .location = 1 - RequireProbability(prob)}, out);
}

// It only permits a rounder probability, so the exact one is kept.
void RequireProbabilityType(const Call& call, aclDataType dtype) {
  const TypeSet floats = kFloats.On(call.chip().family);
  if (!floats.Has(static_cast<DType>(dtype)))
    Refuse("probDataType is {}, but must be one of {}", static_cast<DType>(dtype), NameOf(floats));
}

}  // namespace

FOOTHILL_OPERATOR(InplaceNormal, kOrdered,
                  (const aclTensor* selfRef, float mean, float std, int64_t seed, int64_t offset),
                  (selfRef, mean, std, seed, offset)) {
  FillNormal(call, Given(seed, offset), mean, std, selfRef);
}

FOOTHILL_OPERATOR(InplaceNormalTensor, kOrdered,
                  (const aclTensor* selfRef, float mean, float std, const aclTensor* seedTensor,
                   const aclTensor* offsetTensor, int64_t offset),
                  (selfRef, mean, std, seedTensor, offsetTensor, offset)) {
  FillNormal(call, Stored(call, seedTensor, offsetTensor, offset), mean, std, selfRef);
}

FOOTHILL_OPERATOR(NormalFloatFloat, kReals, (float mean, float std, int64_t seed, int64_t offset, aclTensor* out),
                  (mean, std, seed, offset, out)) {
  FillNormal(call, Given(seed, offset), mean, std, out);
}

FOOTHILL_OPERATOR(NormalTensorTensor, kReals,
                  (const aclTensor* mean, const aclTensor* std, int64_t seed, int64_t offset, aclTensor* out),
                  (mean, std, seed, offset, out)) {
  call.RequireBroadcastInto({mean, std}, out);
  FillEachNormal(call, Given(seed, offset), mean, std, out);
}

FOOTHILL_OPERATOR(NormalTensorFloat, kReals,
                  (const aclTensor* mean, float std, int64_t seed, int64_t offset, aclTensor* out),
                  (mean, std, seed, offset, out)) {
  call.RequireShape(out, mean->GetViewShape());
  FillEachNormal(call, Given(seed, offset), mean, l0op::Constant(RequireDeviation(std), DT_FLOAT, call), out);
}

FOOTHILL_OPERATOR(NormalFloatTensor, kReals,
                  (float mean, const aclTensor* std, int64_t seed, int64_t offset, aclTensor* out),
                  (mean, std, seed, offset, out)) {
  call.RequireShape(out, std->GetViewShape());
  FillEachNormal(call, Given(seed, offset), l0op::Constant(mean, DT_FLOAT, call), std, out);
}

FOOTHILL_OPERATOR(InplaceRandom, kStandard,
                  (const aclTensor* selfRef, int64_t from, int64_t to, int64_t seed, int64_t offset),
                  (selfRef, from, to, seed, offset)) {
  FillIntegers(call, Given(seed, offset), from, to, selfRef);
}

FOOTHILL_OPERATOR(InplaceRandomTensor, kStandard,
                  (const aclTensor* selfRef, int64_t from, int64_t to, const aclTensor* seedTensor,
                   const aclTensor* offsetTensor, int64_t offset),
                  (selfRef, from, to, seedTensor, offsetTensor, offset)) {
  FillIntegers(call, Stored(call, seedTensor, offsetTensor, offset), from, to, selfRef);
}

FOOTHILL_OPERATOR(InplaceRandomWithoutFromTo, kFloats | kIntegers | kBool,
                  (const aclTensor* selfRef, int64_t seed, int64_t offset), (selfRef, seed, offset)) {
  FillNaturals(call, Given(seed, offset), selfRef);
}

FOOTHILL_OPERATOR(InplaceRandomWithoutFromToTensor, kFloats | kIntegers | kBool,
                  (const aclTensor* selfRef, const aclTensor* seedTensor, const aclTensor* offsetTensor,
                   int64_t offset),
                  (selfRef, seedTensor, offsetTensor, offset)) {
  FillNaturals(call, Stored(call, seedTensor, offsetTensor, offset), selfRef);
}

FOOTHILL_OPERATOR(InplaceUniform, kReals | kIntegers,
                  (const aclTensor* selfRef, double from, double to, uint64_t seed, uint64_t offset),
                  (selfRef, from, to, seed, offset)) {
  FillUniform(call, Given(seed, offset), from, to, selfRef);
}

FOOTHILL_OPERATOR(InplaceUniformTensor, kReals | kIntegers,
                  (const aclTensor* selfRef, double from, double to, const aclTensor* seedTensor,
                   const aclTensor* offsetTensor, uint64_t offset),
                  (selfRef, from, to, seedTensor, offsetTensor, offset)) {
  FillUniform(call, Stored(call, seedTensor, offsetTensor, offset), from, to, selfRef);
}

FOOTHILL_OPERATOR(Bernoulli, kOrdered,
                  (const aclTensor* self, const aclScalar* prob, int64_t seed, int64_t offset, aclTensor* out),
                  (self, prob, seed, offset, out)) {
  call.RequireTypes({self});
  call.RequireShape(out, self->GetViewShape());
  Fill(call, Given(seed, offset),
       {.distribution = Distribution::kBernoulli, .location = RequireProbability(call.RequireReal(prob))}, out);
}

FOOTHILL_OPERATOR(InplaceBernoulli, kOrdered,
                  (const aclTensor* selfRef, const aclScalar* prob, int64_t seed, int64_t offset),
                  (selfRef, prob, seed, offset)) {
  RecordBernoulli(call, selfRef, prob, seed, offset, const_cast<aclTensor*>(selfRef));
}

FOOTHILL_OPERATOR(BernoulliTensor, kOrdered,
                  (const aclTensor* self, const aclTensor* prob, int64_t seed, int64_t offset, aclTensor* out),
                  (self, prob, seed, offset, out)) {
  call.RequireTypes({self, out});
  call.RequireTypes(kReals, {prob});
  call.RequireBroadcastInto({self, prob}, self);
  call.RequireShape(out, self->GetViewShape());
  const DType lane = LaneOf(prob->GetDataType());
  const aclTensor* fractions =
      l0op::Random(Given(seed, offset), {.distribution = Distribution::kUniform, .scale = 1, .limit = 1},
                   self->GetViewShape(), lane, call);
  call.Store(l0op::Elementwise(Opcode::kLt, lane, out->GetDataType(), {fractions, prob}, call), out);
}

FOOTHILL_OPERATOR(InplaceBernoulliTensor, kOrdered,
                  (const aclTensor* selfRef, const aclTensor* prob, int64_t seed, int64_t offset),
                  (selfRef, prob, seed, offset)) {
  RecordBernoulliTensor(call, selfRef, prob, seed, offset, const_cast<aclTensor*>(selfRef));
}

FOOTHILL_OPERATOR(Randperm, kReals | kIntegers, (int64_t n, int64_t seed, int64_t offset, aclTensor* out),
                  (n, seed, offset, out)) {
  call.RequireTypes({out});
  call.RequireShape(out, {n});
  call.Store(l0op::Shuffled(Given(seed, offset).source, n, call), out);
}

FOOTHILL_OPERATOR(Multinomial, kReals,
                  (const aclTensor* self, int64_t numsamples, bool replacement, int64_t seed, int64_t offset,
                   aclTensor* out),
                  (self, numsamples, replacement, seed, offset, out)) {
  DrawCategories(call, Given(seed, offset), self, numsamples, replacement, out);
}

FOOTHILL_OPERATOR(MultinomialTensor, kReals,
                  (const aclTensor* self, int64_t numsamples, bool replacement, const aclTensor* seedTensor,
                   const aclTensor* offsetTensor, int64_t offset, aclTensor* out),
                  (self, numsamples, replacement, seedTensor, offsetTensor, offset, out)) {
  DrawCategories(call, Stored(call, seedTensor, offsetTensor, offset), self, numsamples, replacement, out);
}

FOOTHILL_OPERATOR(DropoutGenMask, Everywhere({DT_UINT8}),
                  (const aclIntArray* shape, double prob, int64_t seed, int64_t offset, aclTensor* out),
                  (shape, prob, seed, offset, out)) {
  FillMask(call, Given(seed, offset), shape, prob, out);
}

FOOTHILL_OPERATOR(DropoutGenMaskV2, Everywhere({DT_UINT8}),
                  (const aclIntArray* shape, double prob, int64_t seed, int64_t offset, aclDataType probDataType,
                   aclTensor* out),
                  (shape, prob, seed, offset, probDataType, out)) {
  RequireProbabilityType(call, probDataType);
  FillMask(call, Given(seed, offset), shape, prob, out);
}

FOOTHILL_OPERATOR(DropoutGenMaskV2Tensor, Everywhere({DT_UINT8}),
                  (const aclIntArray* shape, double prob, const aclTensor* seedTensor, const aclTensor* offsetTensor,
                   int64_t offset, aclDataType probDataType, aclTensor* out),
                  (shape, prob, seedTensor, offsetTensor, offset, probDataType, out)) {
  RequireProbabilityType(call, probDataType);
  FillMask(call, Stored(call, seedTensor, offsetTensor, offset), shape, prob, out);
}

FOOTHILL_OPERATOR(DropoutDoMask, kFloats, (const aclTensor* self, const aclTensor* mask, double prob, aclTensor* out),
                  (self, mask, prob, out)) {
  const DType dtype = RequireUnary(call, self, out);
  RequireMask(call, mask, self->Numel());
  if (RequireProbability(prob) == 1)
    return call.Store(l0op::Full(self->GetViewShape(), l0op::Constant(0, dtype, call), call), out);
  call.Store(prob == 0 ? self : l0op::Dropout(self, mask, static_cast<float>(1 / (1 - prob)), call), out);
}

}  // namespace foothill::level2
