#include "opdev/arena.h"

#include <algorithm>
#include <utility>

namespace foothill::opdev {

void Arena::Reset() {
  for (; cleanups_ != nullptr; cleanups_ = cleanups_->next) cleanups_->destroy(cleanups_->object);
  while (chunks_ != nullptr) operator delete(std::exchange(chunks_, chunks_->next));
  next_ = buffer_;
  end_ = buffer_ + sizeof(buffer_);
}

void Arena::Extend(size_t bytes) {
  const size_t size = std::max<size_t>(bytes, 32768);
  chunks_ = new (operator new(sizeof(Chunk) + size)) Chunk{chunks_};
  next_ = reinterpret_cast<std::byte*>(chunks_ + 1);
  end_ = next_ + size;
}

}  // namespace foothill::opdev
