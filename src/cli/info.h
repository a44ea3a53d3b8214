#pragma once

namespace foothill::cli {

// Prints the toolkit's place and what the settings amount to.
void PrintInfo();

}  // namespace foothill::cli
