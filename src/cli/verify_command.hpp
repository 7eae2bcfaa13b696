#pragma once

#include "cli/commands.hpp"

namespace goishi {

// `goishi verify`, which only the command line has.
Command verify_command();

}  // namespace goishi
