#include "graph/options.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <span>
#include <utility>

#include "base/settings.h"
#include "graph/errors.h"
#include "runtime/context.h"
#include "runtime/errors.h"

namespace foothill::graph {
namespace {

using Word = std::pair<std::string_view, int>;

constexpr Word kPrecisionModes[] = {{"force_fp16", 0},
                                    {"allow_fp32_to_fp16", 1},
                                    {"allow_mix_precision", 2},
                                    {"allow_mix_precision_fp16", 2},
                                    {"must_keep_origin_dtype", 3},
                                    {"force_fp32", 4},
                                    {"cube_fp16in_fp32out", 4},
                                    {"force_lowerprecision", 5},
                                    {"allow_fp32_to_bf16", 6},
                                    {"allow_fp32_to_lowprecision", 7},
                                    {"allow_mix_precision_bf16", 8}};
constexpr Word kPrecisionModesV2[] = {
    {"fp16", 0},           {"mixed_float16", 2}, {"origin", 3},     {"cube_fp16in_fp32out", 4},
    {"mixed_bfloat16", 8}, {"cube_hif8", 9},     {"mixed_hif8", 10}};
constexpr Word kDigits[] = {{"0", 0}, {"1", 1}};
constexpr Word kHf32Modes[] = {{"true", 3}, {"1", 3},  {"false", 0}, {"0", 0},
                               {"00", 0},   {"01", 1}, {"10", 2},    {"11", 3}};

thread_local std::string warnings;

std::string Normalised(std::string_view text) {
  std::string word;
  for (const unsigned char letter : text) {
    if (std::isspace(letter) == 0) word.push_back(static_cast<char>(std::tolower(letter)));
  }
  return word;
}

int Lookup(std::string_view key, std::string_view value, std::span<const Word> words) {
  const auto found = std::ranges::find(words, Normalised(value), &Word::first);
  if (found != words.end()) return found->second;
  std::string accepted;
  for (const Word& word : words) accepted.append(accepted.empty() ? "" : ", ").append(word.first);
  Refuse("{} is {}\nAccepted: {}.", key, Quoted(value), accepted);
}

int ParseDevice(std::string_view value) {
  const std::string digits = Normalised(value);
  int device = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), device);
  if (error != std::errc() || end != digits.data() + digits.size())
    Refuse("ge.exec.deviceId is {}, which is not a number", Quoted(value));
  runtime::RequireDevice(device);
  return device;
}

void Warn(const std::string& text) {
  constexpr size_t kMostKept = 1 << 16;
  runtime::Log(runtime::LogLevel::kWarning, text);
  if (warnings.size() < kMostKept) warnings += text + "\n";
}

}  // namespace

void Options::Apply(const OptionMap& options) {
  // Backwards, so that precision_mode overrides precision_mode_v2.
  for (auto each = options.rbegin(); each != options.rend(); ++each) Set(each->first.View(), each->second.View());
}

void Options::Set(std::string_view key, std::string_view value) {
  if (value.empty()) return;
  if (key == "ge.exec.deviceId") {
    device_ = ParseDevice(value);
  } else if (key == "ge.graphRunMode") {
    infers_ = Lookup(key, value, kDigits) == 0;
  } else if (key == "ge.deterministic") {
    deterministic_ = Lookup(key, value, kDigits) == 1;
  } else if (key == "ge.exec.precision_mode") {
    precision_mode_ = Lookup(key, value, kPrecisionModes);
  } else if (key == "ge.exec.precision_mode_v2") {
    precision_mode_ = Lookup(key, value, kPrecisionModesV2);
  } else if (key == "ge.exec.allow_hf32") {
    allow_hf32_ = fmt::format("{:02b}", Lookup(key, value, kHf32Modes));
  } else {
    Warn(fmt::format("The option {} has no effect in Foothill.", Quoted(key)));
  }
}

gert::OpExecuteOptions Options::ForUserNodes() const {
  const int when_training = GetSettings().chip->family >= Family::k910B ? 3 : 1;
  gert::OpExecuteOptions options = {precision_mode_.value_or(infers_ ? 0 : when_training), deterministic_ ? 1 : 0};
  std::ranges::copy(allow_hf32_, options.allow_hf32);
  return options;
}

std::string TakeWarnings() { return std::exchange(warnings, {}); }

}  // namespace foothill::graph
