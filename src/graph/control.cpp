#include "graph/control.h"

#include <algorithm>
#include <utility>

#include "graph/errors.h"
#include "opdev/scalar.h"

namespace foothill::graph {
namespace {

aclScalar ReadScalar(const Run& run, const Value& value) {
  run.Wait();
  aclScalar scalar;
  unsigned char bytes[sizeof(scalar.bytes)];
  CopyBytes(bytes, value.data, value.Bytes());
  opdev::SetScalar(scalar, bytes, value.dtype);
  return scalar;
}

bool IsTrue(const Run& run, const Value& value) {
  return value.shape.IsScalar() ? ReadScalar(run, value).ToBool() : value.Count() != 0;
}

bool SameShapes(const Values& a, const Values& b) { return std::ranges::equal(a, b, {}, &Value::shape, &Value::shape); }

class ControlStage : public Stage {
 protected:
  explicit ControlStage(std::string title) : title_(std::move(title)) {}

  template <class Body>
  auto Within(const Subprogram& subgraph, const Body& body) const {
    try {
      return body(subgraph.program);
    } catch (const Error& error) {
      Blame(fmt::format("{}, {}", title_, subgraph.name), error);
    }
  }
  Values Call(const Run& run, const Subprogram& subgraph, Inputs inputs) const {
    Values outputs;
    Within(subgraph, [&](const Program& program) { program.Execute(run, inputs, outputs); });
    return outputs;
  }

  std::string title_;
};

class Choice final : public ControlStage {
 public:
  Choice(std::string title, bool by_index, std::vector<Subprogram> branches)
      : ControlStage(std::move(title)), by_index_(by_index), branches_(std::move(branches)) {}

  void Execute(const Run& run, Inputs inputs, Values& outputs) override {
    if (Values inferred; !compared_) Infer(inputs, inferred);
    outputs = Call(run, branches_[Chosen(run, *inputs[0])], inputs.subspan(1));
  }

  bool Infer(Inputs inputs, Values& outputs) override {
    const Subprogram* model = nullptr;
    bool known = true;
    for (const Subprogram& branch : branches_) {
      Values results;
      if (!TryInfer(branch, inputs.subspan(1), results)) {
        known = false;
      } else if (model == nullptr) {
        model = &branch;
        outputs = std::move(results);
      } else {
        RequireSameTypes(*model, outputs, branch, results);
        known = known && SameShapes(outputs, results);
      }
    }
    compared_ = true;
    return known;
  }

 private:
  // The condition may be there to keep these very inputs from a branch.
  static bool TryInfer(const Subprogram& branch, Inputs inputs, Values& results) {
    try {
      return branch.program.Infer(inputs, results);
    } catch (const Error&) {
      return false;
    }
  }

  void RequireSameTypes(const Subprogram& a, const Values& of_a, const Subprogram& b, const Values& of_b) const {
    for (size_t index = 0; index < of_a.size(); ++index) {
      if (of_a[index].dtype == of_b[index].dtype) continue;
      Refuse("{}: output {} is {} in {}, but {} in {}", title_, index, of_a[index].dtype, a.name, of_b[index].dtype,
             b.name);
    }
  }

  size_t Chosen(const Run& run, const Value& selector) const {
    if (!by_index_) return IsTrue(run, selector) ? 0 : 1;
    if (selector.Count() != 1 || (selector.dtype != DT_INT32 && selector.dtype != DT_INT64))
      Refuse("{}: branch_index is {}, but must be one INT32 or INT64", title_, selector.Describe());
    return std::min(static_cast<size_t>(ReadScalar(run, selector).ToInt64()), branches_.size() - 1);
  }

  bool by_index_;
  std::vector<Subprogram> branches_;
  bool compared_ = false;
};

class Loop final : public ControlStage {
 public:
  Loop(std::string title, Subprogram condition, Subprogram body)
      : ControlStage(std::move(title)), condition_(std::move(condition)), body_(std::move(body)) {}

  void Execute(const Run& run, Inputs inputs, Values& values) override {
    for (const Value* input : inputs) values.push_back(*input);
    while (IsTrue(run, Call(run, condition_, PointersTo(values))[0])) {
      Values next = Call(run, body_, PointersTo(values));
      RequireSameTypes(values, next);
      values = std::move(next);
    }
  }

  bool Infer(Inputs inputs, Values& values) override {
    for (const Value* input : inputs) values.push_back(input->WithoutData());
    Values truth;
    Values next;
    Within(condition_, [&](const Program& program) { return program.Infer(inputs, truth); });
    if (!Within(body_, [&](const Program& program) { return program.Infer(inputs, next); })) return false;
    RequireSameTypes(values, next);
    return SameShapes(values, next);
  }

 private:
  void RequireSameTypes(const Values& values, const Values& next) const {
    for (size_t index = 0; index < values.size(); ++index) {
      if (values[index].dtype == next[index].dtype) continue;
      Refuse("{}: value {} enters the body as {}, but leaves it as {}", title_, index, values[index].dtype,
             next[index].dtype);
    }
  }

  Subprogram condition_;
  Subprogram body_;
};

}  // namespace

std::unique_ptr<Stage> MakeChoice(std::string title, bool by_index, std::vector<Subprogram> branches) {
  return std::make_unique<Choice>(std::move(title), by_index, std::move(branches));
}

std::unique_ptr<Stage> MakeLoop(std::string title, Subprogram condition, Subprogram body) {
  return std::make_unique<Loop>(std::move(title), std::move(condition), std::move(body));
}

}  // namespace foothill::graph
