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

kernels::RandomSource Source(uint64_t seed, uint64_t offset) { return {seed, offset}; }

void Fill(const Call& call, const RandomParams& params, const aclTensor* out) {
  call.RequireTypes({out});
  call.Store(l0op::Random(params, out->GetViewShape(), out->GetDataType(), call), out);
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

}  // namespace

FOOTHILL_OPERATOR(InplaceNormal, kOrdered,
                  (const aclTensor* selfRef, float mean, float std, int64_t seed, int64_t offset),
                  (selfRef, mean, std, seed, offset)) {
  if (!(std >= 0)) Refuse("std is {}, but must not be negative", std);
  Fill(call, {.source = Source(seed, offset), .distribution = Distribution::kNormal, .location = mean, .scale = std},
       selfRef);
}

FOOTHILL_OPERATOR(NormalFloatFloat, kReals, (float mean, float std, int64_t seed, int64_t offset, aclTensor* out),
                  (mean, std, seed, offset, out)) {
  RecordInplaceNormal(call, out, mean, std, seed, offset);
}

FOOTHILL_OPERATOR(InplaceRandom, kStandard,
                  (const aclTensor* selfRef, int64_t from, int64_t to, int64_t seed, int64_t offset),
                  (selfRef, from, to, seed, offset)) {
  if (from >= to) Refuse("there is no integer from {} up to {}", from, to);
  Fill(call,
       {.source = Source(seed, offset),
        .distribution = Distribution::kInteger,
        .first = from,
        .count = static_cast<uint64_t>(to) - static_cast<uint64_t>(from)},
       selfRef);
}

FOOTHILL_OPERATOR(InplaceUniform, kReals | kIntegers,
                  (const aclTensor* selfRef, double from, double to, uint64_t seed, uint64_t offset),
                  (selfRef, from, to, seed, offset)) {
  if (!(from <= to) || !std::isfinite(to - from)) Refuse("from is {} and to is {}, which is no finite range", from, to);
  if (IsInteger(selfRef->GetDataType())) {
    const auto whole = [](double bound) {
      return static_cast<int64_t>(std::clamp(std::ceil(bound), -0x1p63, 0x1p63 - 1024));
    };
    return RecordInplaceRandom(call, selfRef, whole(from), whole(to), seed, offset);
  }
  Fill(call,
       {.source = {seed, offset},
        .distribution = Distribution::kUniform,
        .location = from,
        .scale = to - from,
        .limit = to},
       selfRef);
}

FOOTHILL_OPERATOR(Bernoulli, kOrdered,
                  (const aclTensor* self, const aclScalar* prob, int64_t seed, int64_t offset, aclTensor* out),
                  (self, prob, seed, offset, out)) {
  call.RequireTypes({self});
  call.RequireShape(out, self->GetViewShape());
  Fill(call,
       {.source = Source(seed, offset),
        .distribution = Distribution::kBernoulli,
        .location = RequireProbability(call.RequireReal(prob))},
       out);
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
      l0op::Random({.source = Source(seed, offset), .distribution = Distribution::kUniform, .scale = 1, .limit = 1},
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
  call.Store(l0op::Shuffled(Source(seed, offset), n, call), out);
}

FOOTHILL_OPERATOR(Multinomial, kReals,
                  (const aclTensor* self, int64_t numsamples, bool replacement, int64_t seed, int64_t offset,
                   aclTensor* out),
                  (self, numsamples, replacement, seed, offset, out)) {
  call.RequireTypes({self});
  call.RequireRank(self, 1, 2);
  const bool is_one_row = RankOf(self) == 1;
  const int64_t categories = self->GetViewShape()[is_one_row ? 0 : 1];
  if (numsamples <= 0 || categories < (replacement ? 1 : numsamples))
    Refuse("{} samples cannot be drawn from {} {} replacement", numsamples, call.Describe(self),
           replacement ? "with" : "without");
  const aclTensor* drawn = l0op::Multinomial(Source(seed, offset), is_one_row ? l0op::Unsqueezed(self, 0, call) : self,
                                             numsamples, replacement, call);
  call.StoreAlike(is_one_row ? l0op::Selected(drawn, 0, 0, call) : drawn, out);
}

FOOTHILL_OPERATOR(DropoutGenMask, Everywhere({DT_UINT8}),
                  (const aclIntArray* shape, double prob, int64_t seed, int64_t offset, aclTensor* out),
                  (shape, prob, seed, offset, out)) {
  const int64_t elements = opdev::ShapeOf(*shape).GetShapeSize();
  if (shape->Size() > kernels::kMaxRank || elements < 0 ||
      std::ranges::any_of(*shape, [](int64_t extent) { return extent < 0; }))
    Refuse("shape is {}, which no tensor has", *shape);
  RequireMask(call, out, elements);
  Fill(call,
       {.source = Source(seed, offset), .distribution = Distribution::kBits, .location = 1 - RequireProbability(prob)},
       out);
}

// probDataType only permits a rounder probability, so the exact one is kept.
FOOTHILL_OPERATOR(DropoutGenMaskV2, Everywhere({DT_UINT8}),
                  (const aclIntArray* shape, double prob, int64_t seed, int64_t offset, aclDataType probDataType,
                   aclTensor* out),
                  (shape, prob, seed, offset, probDataType, out)) {
  if (!kFloats.On(call.chip().family).Has(static_cast<DType>(probDataType)))
    Refuse("probDataType is {}, but must be one of {}", static_cast<DType>(probDataType),
           NameOf(kFloats.On(call.chip().family)));
  RecordDropoutGenMask(call, shape, prob, seed, offset, out);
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
