#pragma once

#include "cli/commands.hpp"

namespace goishi {

Lines general_help(const std::vector<Command>& commands);
Lines command_help(const Question& command);

}  // namespace goishi
