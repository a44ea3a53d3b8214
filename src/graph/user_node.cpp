#include "graph/user_node.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "register/op_impl_registry.h"
#include "runtime/synchronise.h"

namespace foothill::graph {
namespace {

using Register = gert::OpImplRegisterV2;
using Context = gert::ExtendedKernelContext;
using Workspaces = std::vector<BlockHold>;

struct Implementation {
  Register::OpExecFunc execute = nullptr;
  Register::InferShapeKernelFunc infer_shape = nullptr;
  Register::InferDataTypeKernelFunc infer_dtype = nullptr;
  std::vector<int32_t> host_inputs;
};

struct Registry {
  std::mutex mutex;
  std::map<std::string, Implementation> by_type;
};

Registry& TheRegistry() {
  static auto* const registry = new Registry;
  return *registry;
}

template <class Use>
void WithImplementation(std::string_view type, const Use& use) {
  const std::lock_guard guard(TheRegistry().mutex);
  use(TheRegistry().by_type[std::string(type)]);
}

gert::Tensor TensorOf(const Value& value) {
  return {value.shape, value.format, value.on_host ? gert::kOnHost : gert::kOnDeviceHbm,
          value.dtype, value.data,   value.Bytes()};
}

// The declared attributes, as gert::RuntimeAttrs points to them.
class AttributeTable {
 public:
  explicit AttributeTable(Attributes attributes) : attributes_(std::move(attributes)) {
    for (const Attribute& attribute : attributes_) {
      if (attribute.declared)
        pointers_.push_back(std::visit([&](const auto& value) { return PointTo(value); }, attribute.value.value));
    }
  }
  gert::RuntimeAttrs View() const { return {pointers_.data(), pointers_.size()}; }

 private:
  template <class T>
  const void* Keep(T object) {
    return kept_.emplace_back(std::make_shared<T>(std::move(object))).get();
  }
  template <class T>
  const void* PointTo(const T& number) {
    return &number;
  }
  template <class T>
  const void* PointTo(const std::vector<T>& list) {
    return Keep(gert::TypedContinuousVector<T>(list.data(), list.size()));
  }
  const void* PointTo(const ge::AscendString& text) { return text.GetString(); }
  const void* PointTo(const ge::Tensor& tensor) { return Keep(TensorOf(HostValueOf(tensor))); }

  Attributes attributes_;
  std::vector<std::shared_ptr<void>> kept_;
  std::vector<const void*> pointers_;
};

class UserStage final : public Stage {
 public:
  UserStage(const Node& node, Implementation implementation)
      : name_(node.name),
        type_(node.type),
        signature_(*node.signature),
        declared_(node.outputs),
        implementation_(std::move(implementation)),
        attribute_table_(node.attributes),
        attributes_(attribute_table_.View()) {
    for (size_t port = 0; port < node.inputs.size(); ++port) {
      const size_t count =
          std::ranges::count_if(node.inputs[port], [](const Edge& edge) { return edge.node != nullptr; });
      input_members_.push_back({input_ports_.size(), count});
      input_ports_.insert(input_ports_.end(), count, port);
    }
    for (size_t port = 0; port < node.output_counts.size(); ++port) {
      output_members_.push_back({output_ports_.size(), node.output_counts[port]});
      output_ports_.insert(output_ports_.end(), node.output_counts[port], port);
    }
  }

  void Execute(const Run& run, Inputs inputs, Values& outputs) override {
    try {
      if (!implementation_.host_inputs.empty()) run.Wait();
      Values placed;
      for (size_t index = 0; index < inputs.size(); ++index) placed.push_back(Placed(run, *inputs[index], index));
      InferOutputs(placed, outputs);
      for (Value& output : outputs) run.pool.Place(output);
      CallExecute(run, placed, outputs);
      if (run.synchronous) runtime::Synchronise(*run.stream, std::nullopt);
    } catch (const Error& error) {
      Blame(TitleOf(name_, type_), error);
    }
  }

  bool Infer(Inputs inputs, Values& outputs) override {
    if (!implementation_.host_inputs.empty()) return false;
    Values described;
    for (const Value* input : inputs) described.push_back(input->WithoutData());
    try {
      InferOutputs(described, outputs);
    } catch (const Error& error) {
      Blame(TitleOf(name_, type_), error);
    }
    return true;
  }

 private:
  // The tensors and slots behind a context.
  struct Operands {
    Operands(const Values& inputs, const Values& outputs) {
      for (const Values* side : {&inputs, &outputs}) {
        for (const Value& value : *side) tensors.push_back(TensorOf(value));
      }
      for (gert::Tensor& tensor : tensors) slots.push_back(&tensor);
    }

    SmallVector<gert::Tensor, 6> tensors;
    SmallVector<void*, 10> slots;
  };

  template <class Derived>
  void Call(const char* what, ge::graphStatus (*function)(Derived*), std::span<void* const> slots,
            std::span<void* const> own_slots) const {
    Derived context;
    context.frame_ = {name_.c_str(),
                      type_.c_str(),
                      &attributes_,
                      {input_members_.data(), input_members_.size(), input_ports_.size()},
                      {output_members_.data(), output_members_.size(), output_ports_.size()},
                      slots.data(),
                      slots.size(),
                      own_slots.data(),
                      own_slots.size()};
    ge::graphStatus status = ge::GRAPH_FAILED;
    try {
      status = function(&context);
    } catch (const std::exception& error) {
      Refuse("its {} function threw: {}", what, error.what());
    }
    if (status != ge::GRAPH_SUCCESS) Refuse("its {} function returned {}", what, static_cast<int32_t>(status));
  }

  Value Placed(const Run& run, const Value& input, size_t index) const {
    const bool on_host = std::ranges::count(implementation_.host_inputs, input_ports_[index]) != 0;
    if (input.on_host == on_host) return input;
    if (on_host) return Copied(input, runtime::kHost);
    // Only a synchronous run has host values, so no queued work can be using the block.
    Value copy = input.WithoutData();
    run.pool.Place(copy);
    CopyBytes(copy.data, input.data, input.Bytes());
    return copy;
  }

  static void RequireType(const Port& port, DType dtype) {
    if (!port.types.Has(dtype)) Refuse("{} is {}, which its declaration does not list", port.name, dtype);
  }

  void InferOutputs(const Values& inputs, Values& outputs) const {
    for (size_t index = 0; index < inputs.size(); ++index)
      RequireType(signature_.inputs[input_ports_[index]], inputs[index].dtype);
    for (const Declared& declared : declared_) {
      if ((!declared.dims && implementation_.infer_shape == nullptr) ||
          (!declared.dtype && implementation_.infer_dtype == nullptr)) {
        Refuse(
            "the shape or dtype of {} is unknown\nGive IMPL_OP an InferShape and an InferDataType, or declare the "
            "output.",
            signature_.outputs[output_ports_[outputs.size()]].name);
      }
      Value& output = outputs.emplace_back();
      if (declared.dims && implementation_.infer_shape == nullptr)
        output = Described(*declared.dims, DT_FLOAT, declared.format);
      output.dtype = declared.dtype.value_or(DT_UNDEFINED);
      output.format = declared.format;
    }
    Operands operands(inputs, outputs);
    const std::span<void* const> results = std::span(operands.slots).subspan(inputs.size());
    if (implementation_.infer_shape != nullptr)
      Call("InferShape", implementation_.infer_shape, operands.slots, results);
    if (implementation_.infer_dtype != nullptr)
      Call("InferDataType", implementation_.infer_dtype, operands.slots, results);
    for (size_t index = 0; index < outputs.size(); ++index) {
      const gert::Tensor& inferred = operands.tensors[inputs.size() + index];
      outputs[index] = Described(inferred.GetOriginShape(), inferred.GetDataType(), inferred.GetOriginFormat());
      RequireType(signature_.outputs[output_ports_[index]], outputs[index].dtype);
    }
  }

  void CallExecute(const Run& run, const Values& inputs, const Values& outputs) const {
    Operands operands(inputs, outputs);
    gert::rtStream stream = run.stream->handle();
    gert::OpExecuteOptions options = run.options;
    void* function = reinterpret_cast<void*>(implementation_.execute);
    // In the order of OpExecuteInputExtendIndex.
    for (void* slot : std::initializer_list<void*>{&run.workspaces, &stream, &options, &function})
      operands.slots.push_back(slot);
    Workspaces workspaces;
    void* const own_slots[] = {&workspaces};
    Call("execute", implementation_.execute, operands.slots, own_slots);
  }

  std::string name_;
  std::string type_;
  Signature signature_;
  std::vector<Declared> declared_;
  Implementation implementation_;
  AttributeTable attribute_table_;
  gert::RuntimeAttrs attributes_;
  std::vector<Context::Members> input_members_;
  std::vector<Context::Members> output_members_;
  std::vector<size_t> input_ports_;  // for each slot
  std::vector<size_t> output_ports_;
};

}  // namespace

std::unique_ptr<Stage> MakeUserStage(const Node& node) {
  Implementation implementation;
  WithImplementation(node.type, [&](const Implementation& known) { implementation = known; });
  if (implementation.execute == nullptr) {
    Refuse("there is no operator {}\nIt is not built in, and IMPL_OP has given it no OpExecuteFunc.",
           Quoted(node.type));
  }
  if (!node.subgraphs.empty()) Refuse("only If, Case and While can have subgraphs");
  return std::make_unique<UserStage>(node, std::move(implementation));
}

}  // namespace foothill::graph

namespace gert {

using foothill::graph::Implementation;
using foothill::graph::WithImplementation;
using foothill::graph::Workspaces;

OpImplRegisterV2& OpImplRegisterV2::OpExecuteFunc(OpExecFunc function) {
  WithImplementation(type_.View(), [&](Implementation& known) { known.execute = function; });
  return *this;
}

OpImplRegisterV2& OpImplRegisterV2::InferShape(InferShapeKernelFunc function) {
  WithImplementation(type_.View(), [&](Implementation& known) { known.infer_shape = function; });
  return *this;
}

OpImplRegisterV2& OpImplRegisterV2::InferDataType(InferDataTypeKernelFunc function) {
  WithImplementation(type_.View(), [&](Implementation& known) { known.infer_dtype = function; });
  return *this;
}

OpImplRegisterV2& OpImplRegisterV2::HostInputs(std::initializer_list<int32_t> inputs) {
  WithImplementation(type_.View(),
                     [&](Implementation& known) { known.host_inputs.insert(known.host_inputs.end(), inputs); });
  return *this;
}

void* OpExecuteContext::MallocWorkspace(size_t size) {
  void* address = nullptr;
  foothill::graph::Guard(__func__, [&] {
    auto& allocator = const_cast<ge::Allocator&>(Extra<ge::Allocator>(OpExecuteInputExtendIndex::kAllocate));
    auto& blocks = *GetOutputPointer<Workspaces>(static_cast<size_t>(OpExecuteOutputIndex::kBlockMemory));
    address = blocks.emplace_back(foothill::graph::TakeBlock(allocator, std::max<size_t>(size, 1)))->GetAddr();
  });
  return address;
}

void OpExecuteContext::FreeWorkspace() {
  GetOutputPointer<Workspaces>(static_cast<size_t>(OpExecuteOutputIndex::kBlockMemory))->clear();
}

}  // namespace gert

void ResetCacheThreadLocal() {}
