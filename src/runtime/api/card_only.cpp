// Every symbol that a client must find in order to load, but that has no meaning without a card.
#include "foothill/card_only.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <mutex>
#include <string>
#include <vector>

#include "acl/acl_op_compiler.h"
#include "base/dtype.h"
#include "base/spin_lock.h"
#include "runtime/api/guard.h"
#include "runtime/enqueue.h"
#include "runtime/errors.h"
#include "runtime/memory/transfer.h"

using namespace foothill;
using namespace foothill::runtime;

// Only what a message about the call, and Identity, need.
struct aclTensorDesc {
  aclDataType dtype;
  aclFormat format;
  std::vector<int64_t> shape;
  aclFormat storage_format = format;
};
struct aclDataBuffer {
  void* data;
  size_t size;
};
struct aclopAttr {};

namespace {

constexpr int kHcclNotSupported = 5;

int NoKernels(const char* call) {
  return Report(call, ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "Foothill runs no Ascend C kernels");
}

int NoSharing(const char* call) {
  return Report(call, ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "Foothill does not share device memory between processes");
}

int NoProfiler(const char* call) {
  return Report(call, ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "Foothill does not have the card's profiler");
}

int NoCollectives(const char* call) { return Report(call, kHcclNotSupported, "Foothill has no collective operations"); }

std::vector<int64_t> ShapeOf(int rank, const int64_t* dims) {
  if (rank < 0) Fail(ACL_ERROR_INVALID_PARAM, "numDims is {}", rank);
  if (rank > 0) NOT_NULL(dims);
  return {dims, dims + rank};
}

bool AreStoredAlike(const aclTensorDesc& a, const aclTensorDesc& b) {
  const auto is_row_major = [](aclFormat format) {
    return format == ACL_FORMAT_ND || format == ACL_FORMAT_NCHW || format == ACL_FORMAT_NCDHW;
  };
  return a.dtype == b.dtype && a.shape == b.shape && is_row_major(a.storage_format) && is_row_major(b.storage_format);
}

void CopyTensor(const char* call, const aclTensorDesc& desc, const aclDataBuffer& from, const aclDataBuffer& to,
                aclrtStream stream) {
  double bits = BitsOf(static_cast<DType>(desc.dtype));
  for (const int64_t extent : desc.shape) bits *= static_cast<double>(extent);
  const size_t room = std::min(from.size, to.size);
  if (bits < 0 || bits / 8 > static_cast<double>(room))
    Fail(ACL_ERROR_INVALID_PARAM, "a buffer of {} bytes cannot hold {} [{}]", room, static_cast<DType>(desc.dtype),
         fmt::join(desc.shape, ", "));
  if (const auto bytes = static_cast<size_t>(std::ceil(bits / 8)); bytes != 0)
    CopyAsync(call, {NOT_NULL(to.data), bytes, NOT_NULL(from.data), bytes, bytes, 1}, ACL_MEMCPY_DEVICE_TO_DEVICE,
              stream);
}

// What it says cannot matter, as an operator that would need it is refused.
aclError Describes(const char* call, const void* object) {
  return Guard(call, [&] { NotNull(object, "the object to change"); });
}

struct CompileOptions {
  CompileOptions() { values[ACL_OP_JIT_COMPILE] = "disable"; }

  SpinLock lock;
  std::string values[ACL_OP_DEBUG_OPTION + 1];
};

// Outside the template, or each of its instances would have options of its own.
CompileOptions& Options() {
  static auto& options = *new CompileOptions;
  return options;
}

template <class Use>
aclError WithOption(const char* call, const aclCompileOpt& opt, const Use& use) {
  return Guard(call, [&] {
    CompileOptions& options = Options();
    std::string& value = options.values[IN_RANGE(opt, ACL_PRECISION_MODE, ACL_OP_DEBUG_OPTION)];
    const std::lock_guard guard(options.lock);
    use(value);
  });
}

}  // namespace

aclError aclopCompileAndExecute(const char* opType, int numInputs, const aclTensorDesc* const inputDesc[],
                                const aclDataBuffer* const inputs[], int numOutputs,
                                const aclTensorDesc* const outputDesc[], aclDataBuffer* const outputs[],
                                const aclopAttr*, aclopEngineType, aclopCompileType, const char*, aclrtStream stream) {
  const char* call = __func__;
  return Guard(call, [&] {
    std::vector<std::string> described;
    for (int i = 0; i < numInputs; ++i) {
      const aclTensorDesc& input = *NotNull(NOT_NULL(inputDesc)[i], "an entry of inputDesc");
      described.push_back(fmt::format("{} [{}]", static_cast<DType>(input.dtype), fmt::join(input.shape, ", ")));
    }
    if (std::string_view(NOT_NULL(opType)) == "Identity" && numInputs == 1 && numOutputs == 1 &&
        AreStoredAlike(*inputDesc[0], *NotNull(NOT_NULL(outputDesc)[0], "outputDesc[0]"))) {
      return CopyTensor(call, *inputDesc[0], *NotNull(NOT_NULL(inputs)[0], "inputs[0]"),
                        *NotNull(NOT_NULL(outputs)[0], "outputs[0]"), stream);
    }
    Fail(ACL_ERROR_OP_NOT_FOUND,
         "{}({}) is a legacy operator, and Foothill runs only aclnn operators\n"
         "torch-npu takes this path when the aclnn operator is missing (see `foothill ops`), when a tensor has an "
         "internal format, or with jit_compile=True.",
         opType, fmt::join(described, ", "));
  });
}

aclError aclopCompileAndExecuteV2(const char* opType, int numInputs, aclTensorDesc* inputDesc[],
                                  aclDataBuffer* inputs[], int numOutputs, aclTensorDesc* outputDesc[],
                                  aclDataBuffer* outputs[], aclopAttr* attr, aclopEngineType engineType,
                                  aclopCompileType compileFlag, const char* opPath, aclrtStream stream) {
  return aclopCompileAndExecute(opType, numInputs, inputDesc, inputs, numOutputs, outputDesc, outputs, attr, engineType,
                                compileFlag, opPath, stream);
}

aclError aclSetCompileopt(aclCompileOpt opt, const char* value) {
  return WithOption(__func__, opt, [&](std::string& stored) { stored = NOT_NULL(value); });
}

size_t aclGetCompileoptSize(aclCompileOpt opt) {
  size_t size = 0;
  WithOption(__func__, opt, [&](const std::string& stored) { size = stored.size() + 1; });
  return size;
}

aclError aclGetCompileopt(aclCompileOpt opt, char* value, size_t length) {
  return WithOption(__func__, opt, [&](const std::string& stored) {
    if (length <= stored.size())
      Fail(ACL_ERROR_INVALID_PARAM, "length is {}, but the value needs {}", length, stored.size() + 1);
    std::memcpy(NOT_NULL(value), stored.c_str(), stored.size() + 1);
  });
}

aclTensorDesc* aclCreateTensorDesc(aclDataType dataType, int numDims, const int64_t* dims, aclFormat format) {
  aclTensorDesc* desc = nullptr;
  Guard(__func__, [&] { desc = new aclTensorDesc{dataType, format, ShapeOf(numDims, dims)}; });
  return desc;
}

void aclDestroyTensorDesc(const aclTensorDesc* desc) { delete desc; }
aclDataType aclGetTensorDescType(const aclTensorDesc* desc) { return desc != nullptr ? desc->dtype : ACL_DT_UNDEFINED; }
aclFormat aclGetTensorDescFormat(const aclTensorDesc* desc) {
  return desc != nullptr ? desc->format : ACL_FORMAT_UNDEFINED;
}
size_t aclGetTensorDescNumDims(const aclTensorDesc* desc) { return desc != nullptr ? desc->shape.size() : 0; }

aclError aclGetTensorDescDimV2(const aclTensorDesc* desc, size_t index, int64_t* dimSize) {
  return Guard(__func__, [&] {
    if (index >= NOT_NULL(desc)->shape.size())
      Fail(ACL_ERROR_INVALID_PARAM, "index is {}, but the rank is {}", index, desc->shape.size());
    *NOT_NULL(dimSize) = desc->shape[index];
  });
}

void aclSetTensorDescName(aclTensorDesc* desc, const char*) { Describes(__func__, desc); }
aclError aclSetTensorFormat(aclTensorDesc* desc, aclFormat format) {
  return Guard(__func__, [&] { NOT_NULL(desc)->storage_format = format; });
}
aclError aclSetTensorShape(aclTensorDesc* desc, int, const int64_t*) { return Describes(__func__, desc); }
aclError aclSetTensorPlaceMent(aclTensorDesc* desc, aclMemType) { return Describes(__func__, desc); }

aclDataBuffer* aclCreateDataBuffer(void* data, size_t size) { return new (std::nothrow) aclDataBuffer{data, size}; }

aclError aclDestroyDataBuffer(const aclDataBuffer* dataBuffer) {
  return Guard(__func__, [&] { delete NOT_NULL(dataBuffer); });
}

aclopAttr* aclopCreateAttr() { return new (std::nothrow) aclopAttr; }
void aclopDestroyAttr(const aclopAttr* attr) { delete attr; }
aclError aclopSetAttrBool(aclopAttr* attr, const char*, uint8_t) { return Describes(__func__, attr); }
aclError aclopSetAttrInt(aclopAttr* attr, const char*, int64_t) { return Describes(__func__, attr); }
aclError aclopSetAttrFloat(aclopAttr* attr, const char*, float) { return Describes(__func__, attr); }
aclError aclopSetAttrString(aclopAttr* attr, const char*, const char*) { return Describes(__func__, attr); }
aclError aclopSetAttrDataType(aclopAttr* attr, const char*, aclDataType) { return Describes(__func__, attr); }
aclError aclopSetAttrListBool(aclopAttr* attr, const char*, int, const uint8_t*) { return Describes(__func__, attr); }
aclError aclopSetAttrListInt(aclopAttr* attr, const char*, int, const int64_t*) { return Describes(__func__, attr); }
aclError aclopSetAttrListFloat(aclopAttr* attr, const char*, int, const float*) { return Describes(__func__, attr); }
aclError aclopSetAttrListListInt(aclopAttr* attr, const char*, int, const int*, const int64_t* const*) {
  return Describes(__func__, attr);
}

aclError aclrtBinaryLoadFromData(const void*, size_t, const aclrtBinaryLoadOptions*, aclrtBinHandle*) {
  return NoKernels(__func__);
}
aclError aclrtBinaryGetFunction(aclrtBinHandle, const char*, aclrtFuncHandle*) { return NoKernels(__func__); }
aclError aclrtGetFunctionAddr(aclrtFuncHandle, void**, void**) { return NoKernels(__func__); }
int rtDevBinaryRegister(const void*, void**) { return NoKernels(__func__); }
int rtFunctionRegister(void*, const void*, const char*, const void*, uint32_t) { return NoKernels(__func__); }
int rtKernelLaunch(const void*, uint32_t, void*, uint32_t, void*, void*) { return NoKernels(__func__); }
int rtGetC2cCtrlAddr(uint64_t*, uint32_t*) { return NoKernels(__func__); }

aclError aclrtDeviceGetBareTgid(int32_t*) { return NoSharing(__func__); }
aclError aclrtMemExportToShareableHandle(aclrtDrvMemHandle, aclrtMemHandleType, uint64_t, uint64_t*) {
  return NoSharing(__func__);
}
aclError aclrtMemImportFromShareableHandle(uint64_t, int32_t, aclrtDrvMemHandle*) { return NoSharing(__func__); }
aclError aclrtMemSetPidToShareableHandle(uint64_t, int32_t*, size_t) { return NoSharing(__func__); }

aclError aclrtSetStreamAttribute(aclrtStream stream, aclrtStreamAttr stmAttrType, aclrtStreamAttrValue* value) {
  return Guard(__func__, [&] {
    AnyStream(stream);
    NOT_NULL(value);
    if (IN_RANGE(stmAttrType, ACL_STREAM_ATTR_FAILURE_MODE, ACL_STREAM_ATTR_PRIORITY) != ACL_STREAM_ATTR_CACHE_OP_INFO)
      Fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "stmAttrType is {}, but Foothill takes only ACL_STREAM_ATTR_CACHE_OP_INFO",
           static_cast<int>(stmAttrType));
  });
}

int HcclSetConfig(int, int32_t) { return 0; }
int HcclGetRootInfo(void*) { return NoCollectives(__func__); }
int HcclCommInitRootInfo(uint32_t, const void*, uint32_t, void**) { return NoCollectives(__func__); }
int HcclCommInitAll(uint32_t, int32_t*, void**) { return NoCollectives(__func__); }

uint64_t MsprofSysCycleTime() { return std::chrono::steady_clock::now().time_since_epoch().count(); }

uint64_t MsprofGetHashId(const char*, uint64_t) {
  NoProfiler(__func__);
  return 0;
}

int MsprofRegisterCallback(uint32_t, void*) { return NoProfiler(__func__); }
int MsprofReportApi(uint32_t, const void*) { return NoProfiler(__func__); }
int MsprofReportCompactInfo(uint32_t, const void*, uint32_t) { return NoProfiler(__func__); }
int MsprofReportAdditionalInfo(uint32_t, const void*, uint32_t) { return NoProfiler(__func__); }
