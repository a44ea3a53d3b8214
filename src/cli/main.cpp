#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <string>

#include "base/settings.h"
#include "cli/environment.h"
#include "cli/info.h"
#include "cli/operators.h"

namespace foothill::cli {
namespace {

constexpr int kBadUsage = 2;

// The option sets the variable, so that both are read by the same code and the command inherits the choice.
CLI::Option* AddChipOption(CLI::App* command, const std::string& description) {
  const auto choose = [](const std::string& name) { setenv("FOOTHILL_SOC", name.c_str(), 1); };
  return command->add_option_function<std::string>("--soc", choose, description)->type_name("NAME");
}

void AddDebuggingOptions(CLI::App* run) {
  const auto add_mode = [&](const char* flag, const char* mode, const char* description) {
    run->add_flag_callback(
        flag, [=] { setenv("FOOTHILL_CHECK", mode, 1); }, description);
  };
  add_mode("--check", "on", "Report hazards, misused memory, leaks and the first NaN; errors fail the run");
  add_mode("--strict", "strict", "Like --check, and warnings fail the run too");
  const auto add_file = [&](const char* option, const char* variable, bool checks, const char* description) {
    const auto set = [=](const std::string& file) {
      // Absolute, so that every process of the command means the same file.
      setenv(variable, std::filesystem::absolute(file).c_str(), 1);
      if (checks) setenv("FOOTHILL_CHECK", "on", /*replace=*/0);
    };
    run->add_option_function<std::string>(option, set, description)->type_name("FILE");
  };
  add_file("--report", "FOOTHILL_CHECK_REPORT", true, "Check, and write the findings as JSON");
  add_file("--suppress", "FOOTHILL_CHECK_SUPPRESS", true, "Check, leaving out the findings that the file lists");
  add_file("--trace", "FOOTHILL_TRACE", false, "Write a timeline for Perfetto, and list the costliest operators");
}

// Where the command after `run` and its options starts. CLI11 must not see it, since it would split a word like [1,2].
int StartOfCommand(const CLI::App& run, int argc, char** argv) {
  if (argc < 2 || !run.check_name(argv[1])) return argc;
  int word = 2;
  while (word < argc && argv[word][0] == '-') {
    const std::string name = argv[word++];
    if (name == "--") break;
    const CLI::Option* option = run.get_option_no_throw(name);
    if (option != nullptr) word += option->get_items_expected_min();
  }
  return std::min(word, argc);
}

int Main(int argc, char** argv) {
  CLI::App app("Runs Ascend programs without an Ascend card.", "foothill");
  app.set_version_flag("--version", "Foothill " FOOTHILL_VERSION);
  app.require_subcommand(0, 1);

  CLI::App* run = app.add_subcommand("run", "Run a command in the toolkit's environment");
  AddChipOption(run, "The chip or family to stand in for, such as Ascend310P3 or 910B");
  AddDebuggingOptions(run);
  run->footer("The command follows the options: foothill run --soc 310P -- ./program argument");

  CLI::App* info = app.add_subcommand("info", "Show the chip and the settings in force");
  AddChipOption(info, "Show them for this chip or family");

  std::string part;
  CLI::App* ops = app.add_subcommand("ops", "List the implemented operators, with the dtypes of their main input");
  const CLI::Option* one_chip = AddChipOption(ops, "Show only this chip or family");
  ops->add_option("name", part, "Show only operators whose name contains this");

  const CLI::App* env = app.add_subcommand("env", "Print the toolkit's environment as shell commands");

  const int command = StartOfCommand(*run, argc, argv);
  try {
    app.parse(command, argv);
    if (*run && command == argc) throw CLI::RequiredError("A command to run");
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kBadUsage;
  }

  if (*run) {
    // A bad setting is reported here, because many programs print no more than aclInit's status.
    GetSettings();
    return RunInEnvironment(argv + command);
  }
  if (*info) {
    PrintInfo();
  } else if (*ops) {
    if (PrintOperators(part, *one_chip ? std::optional(GetSettings().chip->family) : std::nullopt) == 0) {
      fmt::print(stderr, "foothill: no implemented operator has \"{}\" in its name\n", part);
      return 1;
    }
  } else if (*env) {
    PrintEnvironment();
  } else {
    fmt::print(stderr, "{}", app.help());
    return kBadUsage;
  }
  return 0;
}

}  // namespace
}  // namespace foothill::cli

int main(int argc, char** argv) {
  try {
    return foothill::cli::Main(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "foothill: {}\n", error.what());
    return foothill::cli::kBadUsage;
  }
}
