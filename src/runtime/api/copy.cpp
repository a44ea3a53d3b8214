#include <optional>

#include "runtime/api/guard.h"
#include "runtime/memory/transfer.h"

using namespace foothill;
using namespace foothill::runtime;

namespace {

// These make the card's checks in its order, and give nothing if there is nothing to copy.
std::optional<CopyShape> CheckCopy(void* dst, size_t destMax, const void* src, size_t count,
                                   const aclrtMemcpyKind& kind) {
  if (count == 0) return std::nullopt;
  NOT_NULL(dst);
  NOT_NULL(src);
  IN_RANGE(kind, ACL_MEMCPY_HOST_TO_HOST, ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE);
  if (count > destMax) Fail(ACL_ERROR_RT_PARAM_INVALID, "count is {}, more than destMax, {}", count, destMax);
  if (dst == src) return std::nullopt;
  return CopyShape{dst, count, src, count, count, 1};
}

std::optional<CopyShape> CheckCopy2d(const CopyShape& shape, const aclrtMemcpyKind& kind) {
  if (shape.width == 0 || shape.height == 0) return std::nullopt;
  NotNull(shape.target, "dst");
  NotNull(shape.source, "src");
  if (shape.width > shape.target_pitch || shape.width > shape.source_pitch) {
    Fail(ACL_ERROR_INVALID_PARAM, "width is {}, more than a pitch: dpitch is {} and spitch is {}", shape.width,
         shape.target_pitch, shape.source_pitch);
  }
  IN_RANGE(kind, ACL_MEMCPY_HOST_TO_DEVICE, ACL_MEMCPY_DEFAULT);
  return shape;
}

bool CheckFill(void* devPtr, size_t maxCount, size_t count) {
  if (count == 0) return false;
  NOT_NULL(devPtr);
  if (count > maxCount) Fail(ACL_ERROR_RT_PARAM_INVALID, "count is {}, more than maxCount, {}", count, maxCount);
  return true;
}

}  // namespace

aclError aclrtMemcpy(void* dst, size_t destMax, const void* src, size_t count, aclrtMemcpyKind kind) {
  return Guard(__func__, [&] {
    if (const auto shape = CheckCopy(dst, destMax, src, count, kind)) Copy(*shape, kind);
  });
}

aclError aclrtMemcpyAsync(void* dst, size_t destMax, const void* src, size_t count, aclrtMemcpyKind kind,
                          aclrtStream stream) {
  const char* call = __func__;
  return Guard(call, [&] {
    if (const auto shape = CheckCopy(dst, destMax, src, count, kind)) CopyAsync(call, *shape, kind, stream);
  });
}

aclError aclrtMemcpy2d(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height,
                       aclrtMemcpyKind kind) {
  return Guard(__func__, [&] {
    if (const auto shape = CheckCopy2d({dst, dpitch, src, spitch, width, height}, kind)) Copy(*shape, kind);
  });
}

aclError aclrtMemcpy2dAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height,
                            aclrtMemcpyKind kind, aclrtStream stream) {
  const char* call = __func__;
  return Guard(call, [&] {
    const auto shape = CheckCopy2d({dst, dpitch, src, spitch, width, height}, kind);
    if (shape) CopyAsync(call, *shape, kind, stream);
  });
}

aclError aclrtMemset(void* devPtr, size_t maxCount, int32_t value, size_t count) {
  return Guard(__func__, [&] {
    if (CheckFill(devPtr, maxCount, count)) Fill(devPtr, value, count);
  });
}

aclError aclrtMemsetAsync(void* devPtr, size_t maxCount, int32_t value, size_t count, aclrtStream stream) {
  return Guard(__func__, [&] {
    if (CheckFill(devPtr, maxCount, count)) FillAsync(devPtr, value, count, stream);
  });
}
