// The observer behind the dump section of aclInit's file. It writes operators' tensors as NumPy files.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "kernels/map.h"
#include "runtime/config.h"
#include "runtime/errors.h"
#include "runtime/observer.h"

namespace foothill::trace {
namespace {

using runtime::Access;
using runtime::Activity;

// NumPy lacks some dtypes. Those are widened, which loses nothing.
DType StoredTypeOf(DType dtype) {
  if (dtype == DT_BF16 || kMinifloatTypes.Has(dtype)) return DT_FLOAT;
  return dtype == DT_COMPLEX32 ? DT_COMPLEX64 : dtype == DT_INT4 ? DT_INT8 : dtype;
}

// Version 1.0 of the format: a magic string, the header's length, and a Python dictionary padded to 64 bytes.
std::string NpyHeader(DType dtype, std::span<const int64_t> shape) {
  const char kind = dtype == DT_BOOL          ? 'b'
                    : IsComplex(dtype)        ? 'c'
                    : IsFloat(dtype)          ? 'f'
                    : kSignedTypes.Has(dtype) ? 'i'
                                              : 'u';
  std::string text = fmt::format("{{'descr': '<{}{}', 'fortran_order': False, 'shape': ({}{}), }}", kind, SizeOf(dtype),
                                 fmt::join(shape, ", "), shape.size() == 1 ? "," : "");
  constexpr size_t kPrefix = 10;
  text.append(63 - (kPrefix + text.size()) % 64, ' ').push_back('\n');
  return std::string("\x93NUMPY\x01\x00", 8) + static_cast<char>(text.size() % 256) +
         static_cast<char>(text.size() / 256) + text;
}

void WriteNpy(const std::string& path, const Access& tensor) {
  kernels::View source = {{}, tensor.data, tensor.dtype, tensor.nibble};
  for (size_t axis = 0; axis < tensor.shape.size(); ++axis) source.Append(tensor.shape[axis], tensor.strides[axis]);
  const DType dtype = StoredTypeOf(tensor.dtype);
  std::vector<std::byte> bytes(source.Count() * SizeOf(dtype));
  const kernels::View dense = {kernels::Layout::Dense(source.Shape()), bytes.data(), dtype};
  kernels::Copy(source, dense);
  std::ofstream file(path, std::ios::binary);
  file << NpyHeader(dtype, source.Shape());
  if (file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size())).flush())
    return;
  runtime::Log(runtime::LogLevel::kError, fmt::format("cannot write the dump \"{}\": {}.", path, std::strerror(errno)));
}

// A program's own operators can have any name.
std::string ForFileName(std::string_view name) {
  std::string safe(name.substr(0, 80));
  std::ranges::replace_if(
      safe, [](unsigned char character) { return std::isalnum(character) == 0; }, '_');
  return safe.substr(0, safe.find_last_not_of('_') + 1);
}

bool IsChosen(const runtime::DumpConfig& config, std::string_view name) {
  if (name.starts_with("aclnn")) name.remove_prefix(5);
  const auto is_it = [&](const std::string& chosen) {
    return std::ranges::equal(chosen, name, {}, {}, [](unsigned char character) { return std::tolower(character); });
  };
  return config.operators.empty() || std::ranges::any_of(config.operators, is_it);
}

class Dumper final : public runtime::Observer {
 public:
  // The settings of the moment of the launch apply, whenever it runs.
  void Described(Activity& activity) override {
    std::shared_ptr<const runtime::DumpConfig> config = runtime::CurrentDump();
    if (config != nullptr && activity.kind == Activity::Kind::kOperator && IsChosen(*config, activity.name))
      activity.dump = std::move(config);
  }
  void Starting(const runtime::Place& /*place*/, const Activity& activity) override {
    if (activity.dump == nullptr) return;
    number_ = next_number_++;
    if (activity.dump->inputs) Dump(activity, &Access::reads, "input");
  }
  void Finished(const runtime::Place& /*place*/, const Activity& activity) override {
    if (activity.dump != nullptr && activity.dump->outputs) Dump(activity, &Access::writes, "output");
  }

 private:
  static void Dump(const Activity& activity, bool Access::*role, const char* role_name) {
    for (const Access& tensor : activity.tensors) {
      if (!(tensor.*role) || tensor.data == nullptr || !kNumericTypes.Has(tensor.dtype)) continue;
      WriteNpy(fmt::format("{}/{:06}.{}.{}.{}.npy", activity.dump->folder, number_, ForFileName(activity.name),
                           role_name, ForFileName(tensor.argument)),
               tensor);
    }
  }

  std::atomic<uint64_t> next_number_ = 0;
  static inline thread_local uint64_t number_ = 0;
};

const runtime::ObserverFactory kFactory([]() -> runtime::Observer* {
  return runtime::CurrentDump() != nullptr ? new Dumper : nullptr;
});

}  // namespace
}  // namespace foothill::trace
