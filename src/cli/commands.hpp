#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ask/question.hpp"

namespace goishi {

// A question, or something that only the command line does and that has no `answer`.
struct Command : Question {
  // Takes the flags and arguments as fields. Throws InputError.
  std::function<Exit(const Json& fields, Engine& engine, const Door& door)> run;
};

std::vector<Command> all_commands();

// As it is typed: "tait solve".
std::string spoken_name(const Question& command);

}  // namespace goishi
