#pragma once

#include "games/entry.hpp"

namespace goishi::words {

// The game of a rule in words. Its name is the rule as understood. Throws InputError and
// BudgetEnded.
SharedGame make_rule_game(std::string_view typed, bool plain, Budget& budget);

Entry rules_entry();

}  // namespace goishi::words
