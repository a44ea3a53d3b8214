#pragma once

#include <cstddef>

#include "acl/acl_rt.h"

// Copies and memsets. The direction of a copy follows from its addresses, as on the card.
namespace foothill::runtime {

// `height` rows of `width` bytes, neither of them 0.
struct CopyShape {
  void* target;
  size_t target_pitch;
  const void* source;
  size_t source_pitch;
  size_t width;
  size_t height;
};

void Copy(const CopyShape& shape, aclrtMemcpyKind kind);
void CopyAsync(const char* call, const CopyShape& shape, aclrtMemcpyKind kind, aclrtStream handle);

void Fill(void* target, int value, size_t count);
void FillAsync(void* target, int value, size_t count, aclrtStream handle);

// For the library's own use: at once, on any kind of memory, and with no need of a context.
void CopyBytes(void* target, const void* source, size_t bytes);
void ClearBytes(void* target, size_t bytes);

}  // namespace foothill::runtime
