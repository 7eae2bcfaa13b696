#pragma once

#include "cli/commands.hpp"

// `goishi survey`. Its flags are read here, like any question's, and the Python package does the
// work.
namespace goishi {

Command survey_command();

}  // namespace goishi
