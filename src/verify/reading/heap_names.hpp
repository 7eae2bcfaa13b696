#pragma once

#include "verify/theorems/heap_game.hpp"

// Heap games by their names. A game is Left's moves and then Right's, or only one if they are the
// same. Each of these throws InputError.
namespace goishi::verify {

// Empty for another kind of game.
std::vector<HeapGame> read_heap_game(std::string_view name);

// The games whose periods are covered, and those whose quotients are.
std::vector<HeapGame> read_periodic_game(std::string_view name);
HeapGame read_impartial_game(std::string_view name);

}  // namespace goishi::verify
