#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "graph/dump.h"
#include "graph/errors.h"
#include "graph/value.h"

namespace foothill::graph {
namespace {

namespace fs = std::filesystem;

fs::path DumpFolder() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value != nullptr ? value : "");
  };
  if (const fs::path root = variable("NPU_COLLECT_PATH"); !root.empty())
    return root / "extra-info/graph" / fmt::format("{}_{}", getpid(), CurrentDeviceOrFirst());
  if (const fs::path root = variable("DUMP_GRAPH_PATH"); !root.empty())
    return root / fmt::format("pid_{}_deviceid_{}", getpid(), CurrentDeviceOrFirst());
  const fs::path root = variable("ASCEND_WORK_PATH");
  return root.empty() ? "." : root;
}

// It cannot leave the folder, or be too long for a file system.
std::string PartOfFileName(std::string_view suffix) {
  constexpr size_t kLongest = 200;
  size_t length = std::min(suffix.size(), kLongest);
  while (length > 0 && length < suffix.size() && (suffix[length] & 0xC0) == 0x80) --length;
  std::string part(suffix.substr(0, length));
  std::ranges::replace_if(
      part, [](unsigned char letter) { return letter < ' ' || letter == '/' || letter == '\\'; }, '_');
  return part;
}

}  // namespace

void WriteDump(std::string_view text, ge::Graph::DumpFormat format, std::string_view suffix) {
  constexpr const char* kKinds[] = {"onnx", "proto", "readable"};
  static constinit std::atomic<uint64_t> counts[std::size(kKinds)] = {};
  const auto kind = static_cast<size_t>(format);
  const fs::path folder = DumpFolder();
  fs::create_directories(folder);
  const fs::path path =
      folder / fmt::format("ge_{}_{:08}_graph_0_{}.{}", kKinds[kind], counts[kind]++, PartOfFileName(suffix),
                           format == ge::Graph::DumpFormat::kOnnx ? "pbtxt" : "txt");
  std::ofstream file(path, std::ios::binary);
  if (!(file << text << std::flush)) Refuse("{} cannot be written: {}", Quoted(path.native()), std::strerror(errno));
}

}  // namespace foothill::graph
