#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/commands.hpp"

namespace goishi {

struct Completion {
  std::string word;
  Text description;
};

// What the last of `words`, which is being typed, may become. The shell offers files if nothing.
std::vector<Completion> complete(const std::vector<Command>& commands, const Catalogue& catalogue,
                                 std::span<const std::string> words);

}  // namespace goishi
