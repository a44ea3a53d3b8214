#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <exception>
#include <string>
#include <vector>

#include "base/settings.h"
#include "cli/environment.h"
#include "cli/info.h"

namespace foothill::cli {
namespace {

constexpr int kBadUsage = 2;

// The option sets the variable, so that both are read by the same code and the command inherits the choice.
CLI::Option* AddChipOption(CLI::App* command, const std::string& description) {
  const auto choose = [](const std::string& name) { setenv("FOOTHILL_SOC", name.c_str(), 1); };
  return command->add_option_function<std::string>("--soc", choose, description)->type_name("NAME");
}

int Main(int argc, char** argv) {
  CLI::App app("Runs Ascend programs without an Ascend card.", "foothill");
  app.set_version_flag("--version", "Foothill " FOOTHILL_VERSION);
  app.require_subcommand(0, 1);

  std::vector<std::string> command;
  CLI::App* run = app.add_subcommand("run", "Run a command in the toolkit's environment")->positionals_at_end();
  AddChipOption(run, "The chip or family to stand in for, such as Ascend310P3 or 910B");
  run->add_option("command", command, "The program and its arguments, after --")->required();

  CLI::App* info = app.add_subcommand("info", "Show the chip and the settings in force");
  AddChipOption(info, "Show them for this chip or family");

  const CLI::App* env = app.add_subcommand("env", "Print the toolkit's environment as shell commands");

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kBadUsage;
  }

  if (*run) {
    // A bad setting is reported here, because many programs print no more than aclInit's status.
    GetSettings();
    return RunInEnvironment(command);
  }
  if (*info) {
    PrintInfo();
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
