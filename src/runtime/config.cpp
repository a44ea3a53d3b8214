#include "runtime/config.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

#include "acl/acl_base.h"
#include "base/error.h"

namespace foothill::runtime {
namespace {

using nlohmann::json;

constexpr size_t kLargestFile = size_t{10} << 20;

const json& Member(const json& object, const char* key) {
  static const auto* const absent = new json;
  const auto found = object.find(key);
  return found != object.end() ? *found : *absent;
}

std::string Show(const json& value) {
  return value.is_structured() ? fmt::format("an {}", value.type_name()) : value.dump();
}

int ReadDefaultDevice(const json& section) {
  if (section.is_null()) return -1;
  const json& value = Member(section, "default_device");
  if (section.is_object() && value.is_null()) return -1;
  const std::string text = value.is_string() ? value.get<std::string>() : "";
  int device = -1;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, device).ptr != end || device < 0) {
    Fail(ACL_ERROR_FAILURE, "defaultDevice.default_device is {}\nGive a device's id as a string, such as \"0\".",
         Show(value));
  }
  return device;
}

bool ReadErrorMode(const json& mode) {
  if (mode.is_null() || mode == "0") return false;
  if (mode == "1") return true;
  Fail(ACL_ERROR_INVALID_PARAM, "err_msg_mode is {}\nGive the string \"0\" (per thread) or \"1\" (per process).",
       Show(mode));
}

// The scenes that dump only after a hardware exception are accepted: there are none to dump.
void CheckDump(const json& dump) {
  if (dump.is_null()) return;
  if (!dump.is_object()) Fail(ACL_ERROR_INVALID_DUMP_CONFIG, "dump is {}, not an object", Show(dump));
  const auto refuse = [](const char* key) {
    Fail(ACL_ERROR_FEATURE_UNSUPPORTED,
         "dump.{} asks for dumps, which Foothill does not write\nRemove the dump section.", key);
  };
  const json& scene = Member(dump, "dump_scene");
  if (scene == "watcher") refuse("dump_scene");
  for (const char* key : {"dump_op_switch", "dump_debug"}) {
    if (!Member(dump, key).is_null() && Member(dump, key) != "off") refuse(key);
  }
  for (const char* key : {"dump_list", "dump_kernel_data"}) {
    if (!Member(dump, key).empty()) refuse(key);
  }
  constexpr const char* kScenes[] = {"aic_err_brief_dump", "aic_err_norm_dump", "aic_err_detail_dump",
                                     "lite_exception"};
  if (!scene.is_null() && std::ranges::none_of(kScenes, [&](const char* name) { return scene == name; })) {
    Fail(ACL_ERROR_INVALID_DUMP_CONFIG, "dump.dump_scene is {}\nAccepted: {}.", Show(scene), fmt::join(kScenes, ", "));
  }
}

}  // namespace

std::string ReadConfigFile(const char* path) {
  if (path == nullptr || *path == '\0') return {};
  std::ifstream file(path, std::ios::binary);
  std::string text;
  for (char chunk[4096]; file && text.size() <= kLargestFile;)
    text.append(chunk, file.read(chunk, sizeof(chunk)).gcount());
  if (text.size() > kLargestFile) Fail(ACL_ERROR_INVALID_FILE_SIZE, "\"{}\" is larger than 10 MiB", path);
  if (!file.eof()) Fail(ACL_ERROR_INVALID_FILE, "cannot read \"{}\": {}", path, std::strerror(errno));
  return text;
}

Config ParseConfig(const std::string& text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const size_t start = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  if (text.find_first_not_of(" \t\r\n", start) == std::string::npos) return {};
  json root;
  try {
    root = json::parse(text);
  } catch (const json::exception& error) {
    Fail(ACL_ERROR_PARSE_FILE, "the configuration is not JSON in UTF-8\n{}", error.what());
  }
  if (!root.is_object()) Fail(ACL_ERROR_PARSE_FILE, "the configuration is {}, not an object", Show(root));
  CheckDump(Member(root, "dump"));
  return {.default_device = ReadDefaultDevice(Member(root, "defaultDevice")),
          .shares_error_text = ReadErrorMode(Member(root, "err_msg_mode"))};
}

}  // namespace foothill::runtime
