#include "runtime/config.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <nlohmann/json.hpp>

#include "acl/acl_base.h"
#include "base/error.h"
#include "base/spin_lock.h"
#include "runtime/observer.h"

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

std::string InLowerCase(std::string text) {
  for (char& character : text) character = static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
  return text;
}

// The first choice is the default.
std::string ReadChoice(const json& dump, const char* key, std::initializer_list<const char*> choices) {
  const json& value = Member(dump, key);
  const std::string text = value.is_null() ? *choices.begin() : value.is_string() ? InLowerCase(value) : "";
  if (std::ranges::count(choices, text) != 0) return text;
  Fail(ACL_ERROR_INVALID_DUMP_CONFIG, "dump.{} is {}\nAccepted: {}.", key, Show(value), fmt::join(choices, ", "));
}

// Empty for all of them, which an entry without layers asks for.
std::vector<std::string> ReadOperators(const json& list) {
  if (!list.is_null() && !list.is_array())
    Fail(ACL_ERROR_INVALID_DUMP_CONFIG, "dump.dump_list is {}, not an array", Show(list));
  std::vector<std::string> operators;
  for (const json& entry : list) {
    const json& layers = Member(entry, "layer");
    if (!entry.is_object() || !(layers.is_null() || layers.is_array()) ||
        !std::ranges::all_of(layers, &json::is_string)) {
      Fail(ACL_ERROR_INVALID_DUMP_CONFIG,
           "dump.dump_list holds {}\nAn entry is {{}}, or {{\"layer\": [\"aclnnAdd\"]}}.", Show(entry));
    }
    if (layers.empty()) return {};
    for (const json& layer : layers) {
      const std::string name = InLowerCase(layer);
      operators.push_back(name.substr(name.starts_with("aclnn") ? 5 : 0));
    }
  }
  return operators;
}

std::shared_ptr<const DumpConfig> ReadDump(const json& dump) {
  if (dump.is_null()) return nullptr;
  if (!dump.is_object()) Fail(ACL_ERROR_INVALID_DUMP_CONFIG, "dump is {}, not an object", Show(dump));
  const auto refuse_if = [](bool asked, const char* key) {
    if (asked)
      Fail(ACL_ERROR_FEATURE_UNSUPPORTED,
           "dump.{} asks for a kind of dump that Foothill does not write\nIt dumps operators' inputs and outputs.",
           key);
  };
  // The other scenes dump only after a hardware exception, and there are none.
  refuse_if(ReadChoice(dump, "dump_scene",
                       {"lite_exception", "aic_err_brief_dump", "aic_err_norm_dump", "aic_err_detail_dump",
                        "watcher"}) == "watcher",
            "dump_scene");
  refuse_if(ReadChoice(dump, "dump_debug", {"off", "on"}) == "on", "dump_debug");
  refuse_if(ReadChoice(dump, "dump_data", {"tensor", "stats"}) == "stats", "dump_data");
  refuse_if(ReadChoice(dump, "dump_level", {"op", "all", "kernel"}) == "kernel", "dump_level");
  refuse_if(!Member(dump, "dump_kernel_data").empty(), "dump_kernel_data");
  if (ReadChoice(dump, "dump_op_switch", {"off", "on"}) == "off" && Member(dump, "dump_list").empty()) return nullptr;

  const json& path = Member(dump, "dump_path");
  if (!path.is_string() || path.get<std::string>().empty())
    Fail(ACL_ERROR_INVALID_DUMP_CONFIG, "dump.dump_path is {}, not a folder's name", Show(path));
  const std::string mode = ReadChoice(dump, "dump_mode", {"output", "input", "all"});
  DumpConfig config = {
      .inputs = mode != "output", .outputs = mode != "input", .operators = ReadOperators(Member(dump, "dump_list"))};
  std::error_code error;
  config.folder = std::filesystem::absolute(path.get<std::string>());
  std::filesystem::create_directories(config.folder, error);
  if (error)
    Fail(ACL_ERROR_INVALID_DUMP_CONFIG, "dump.dump_path is {}, which cannot be made: {}", Show(path), error.message());
  return std::make_shared<DumpConfig>(std::move(config));
}

struct DumpState {
  SpinLock lock;
  std::shared_ptr<const DumpConfig> config;
};

DumpState& TheDump() {
  static auto* const state = new DumpState;
  return *state;
}

}  // namespace

void SetDump(std::shared_ptr<const DumpConfig> dump) {
  {
    const std::lock_guard guard(TheDump().lock);
    TheDump().config.swap(dump);
  }
  StartObservers();
}

std::shared_ptr<const DumpConfig> CurrentDump() {
  const std::lock_guard guard(TheDump().lock);
  return TheDump().config;
}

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
  return {.default_device = ReadDefaultDevice(Member(root, "defaultDevice")),
          .shares_error_text = ReadErrorMode(Member(root, "err_msg_mode")),
          .dump = ReadDump(Member(root, "dump"))};
}

}  // namespace foothill::runtime
