#include "graph/segment.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "graph/recipe.h"
#include "opdev/describe.h"
#include "runtime/observed_work.h"

namespace foothill::graph {
namespace {

class Launch final : public runtime::Work {
 public:
  Launch(const std::shared_ptr<const Recipe>& recipe, std::span<const opdev::Address> addresses, void* workspace,
         const graph::Run& run)
      : recipe_(recipe),
        binding_(*recipe->plan, addresses, {workspace}),
        overflow_(run.overflow),
        name_(run.synchronous ? "RunGraph" : "RunGraphWithStreamAsync") {}

  const char* Name() const override { return name_; }
  void Run() override { recipe_->Replay(binding_, overflow_); }
  int64_t EstimatedNanoseconds() const override { return recipe_->plan->estimated_nanoseconds(); }
  std::span<const runtime::ByteRange> Memory() const override { return binding_.device_memory(); }
  std::unique_ptr<Task> Keep() override { return std::make_unique<Launch>(*this); }
  void Describe(runtime::Activity& activity) const override {
    activity.overflow = overflow_;
    opdev::DescribeLaunch(*recipe_->plan, binding_, activity);
  }

 private:
  std::shared_ptr<const Recipe> recipe_;
  opdev::Binding binding_;
  Overflow overflow_;
  const char* name_;
};

void Place(const Run& run, const Segment::Output& output, Value& value) {
  if (output.graph_output) return run.place_output(*output.graph_output, value);
  if (!output.assignment) return run.pool.Place(value);
  try {
    output.assignment->variable->Place(value, output.assignment->validates_shape, run.device);
  } catch (const Error& error) {
    Blame(output.assignment->title, error);
  }
}

std::vector<Symbol> Fold(Recorder& recorder, const Operation& operation, std::span<const Symbol> operands) {
  std::vector<Value> values;
  for (const Symbol& operand : operands) values.push_back(ValueOf(operand));
  std::vector<Symbol> results;
  if (const auto folded = Evaluate(operation, values, SIZE_MAX, Overflow::kInfNan)) {
    for (const Value& result : *folded) results.push_back(recorder.Constant(result));
  }
  return results;
}

}  // namespace

void Segment::Execute(const Run& run, Inputs values, Values& results) {
  if (ReadsData()) run.Wait();
  const std::shared_ptr<const Recipe>& recipe = RecipeFor(values);
  SmallVector<opdev::Address, 8> addresses;
  for (const Value* value : values) addresses.push_back({value->data, value->on_host});
  for (size_t index = 0; index < outputs.size(); ++index) {
    Value& result = results.emplace_back(recipe->outputs[index]);
    Place(run, outputs[index], result);
    addresses.push_back({result.data, result.on_host});
  }
  const size_t bytes = recipe->plan->workspace_bytes();
  const BlockHold workspace(bytes != 0 ? run.pool.Malloc(bytes) : nullptr);
  Launch launch(recipe, addresses, bytes != 0 ? workspace->GetAddr() : nullptr, run);
  if (run.synchronous) {
    runtime::RunOnHost(launch, run.device);
  } else {
    runtime::Submit(*run.stream, launch);
  }
  for (size_t index = 0; index < outputs.size(); ++index) {
    if (const auto& assignment = outputs[index].assignment) assignment->variable->Assign(results[index]);
  }
}

bool Segment::Infer(Inputs values, Values& results) {
  if (ReadsData()) return false;
  for (const Value& output : RecipeFor(values)->outputs) results.push_back(output);
  return true;
}

bool Segment::ReadsData() const { return std::ranges::any_of(inputs, &Input::on_host); }

Segment::Key Segment::KeyOf(Inputs values) const {
  Key key;
  for (size_t index = 0; index < values.size(); ++index) {
    const Value& value = *values[index];
    key.push_back(int64_t{value.format} << 32 | value.dtype << 8 | static_cast<int64_t>(value.shape.GetDimNum()));
    for (const int64_t extent : value.shape) key.push_back(extent);
    // A longer one is refused when it is lowered.
    if (!inputs[index].on_host || value.Count() > kernels::kMaxRank) continue;
    const size_t first = key.size();
    key.resize(first + (value.Bytes() + 7) / 8);
    CopyBytes(key.data() + first, value.data, value.Bytes());
  }
  return key;
}

const std::shared_ptr<const Recipe>& Segment::RecipeFor(Inputs values) {
  Key key = KeyOf(values);
  auto found = std::ranges::find_if(plans_, [&](const Cached& plan) { return std::ranges::equal(plan.key, key); });
  if (found == plans_.end()) {
    auto recipe = std::make_shared<const Recipe>(Record(values));
    if (plans_.size() == kMostPlans) plans_.pop_back();
    found = plans_.insert(plans_.end(), {std::move(key), std::move(recipe)});
  }
  std::rotate(plans_.begin(), found, found + 1);
  return plans_.front().recipe;
}

// The compiler has cut the segments so that each of these operations depends only on constants and shapes.
std::vector<bool> Segment::NeededOnHost() const {
  std::vector<bool> needed(operations.size());
  std::unordered_set<int> values;
  for (size_t index = operations.size(); index-- > 0;) {
    const Operation& operation = operations[index];
    for (int result = 0; result < std::ssize(operation.result_formats); ++result)
      needed[index] = needed[index] || values.contains(operation.first_result + result);
    for (const Operation::Operand& operand : operation.operands) {
      if (operation.PortOf(operand).on_host || (needed[index] && operation.ReadsData())) values.insert(operand.value);
    }
  }
  return needed;
}

Recipe Segment::Record(Inputs values) const {
  Recorder recorder;
  std::unordered_map<int, Symbol> symbols;
  for (size_t index = 0; index < inputs.size(); ++index) {
    Symbol& symbol = symbols[inputs[index].value] = recorder.Input(*values[index]);
    if (!inputs[index].on_host) continue;
    const auto address = reinterpret_cast<uintptr_t>(values[index]->data);
    symbol.data = runtime::FindRegion(address).Reach(address);
  }
  for (const auto& [number, value] : constants) symbols[number] = recorder.Constant(value);
  const std::vector<bool> on_host = NeededOnHost();
  std::vector<Symbol> operands;
  for (size_t index = 0; index < operations.size(); ++index) {
    const Operation& operation = operations[index];
    operands.clear();
    for (const Operation::Operand& operand : operation.operands) operands.push_back(symbols.at(operand.value));
    int number = operation.first_result;
    for (const Symbol& result :
         on_host[index] ? Fold(recorder, operation, operands) : recorder.Lower(operation, operands))
      symbols[number++] = result;
  }
  for (const Output& output : outputs) recorder.Output(symbols.at(output.value));
  return recorder.Finish();
}

}  // namespace foothill::graph
