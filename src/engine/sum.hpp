#pragma once

#include <string>
#include <vector>

#include "engine/engine.hpp"

namespace goishi {

// A game and a position as they are typed, or as they were understood.
struct TypedPart {
  std::string game;
  std::string position;
};

struct Part {
  SharedGame game;
  Position position;

  TypedPart show() const { return {game->traits().name(), game->show(position)}; }
};

// Positions that are played side by side: a move is a move in one of them.
using Sum = std::vector<Part>;

// These throw InputError, also for games that cannot be played together. Reading also throws
// BudgetEnded. The lease, if one is given, pays for working on a sum of that size.
Sum read_sum(Engine& engine, const std::vector<TypedPart>& typed, const Settings& settings,
             MemoryLease* lease = nullptr);
Ending ending_of(const Sum& sum, const Settings& settings);

bool is_partisan(const Sum& sum);

}  // namespace goishi
