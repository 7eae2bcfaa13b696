#pragma once

#include <optional>
#include <span>

#include "heaps/octal/dense/byte_table.hpp"
#include "heaps/octal/dense/lap.hpp"
#include "heaps/octal/mask.hpp"

// The search for one heap's value. Once the splits with a pivot are marked, it goes round the lap
// watching for the lowest values still missing. It is settled when the least has stayed missing for
// a whole lap, so that no far split has that value.
namespace goishi::octal {

// What the searches for the heaps of one batch read.
struct Batch {
  const OctalRule& rule;
  Values values;  // Those that are final when the batch begins. The rest follow them in memory.
  const ByteTable& bytes;
  Lap lap;
  Nimber pivot_limit;        // Pivots mark all their values below this, a multiple of mark_row.
  std::optional<Mask> mask;  // If there is one, every rare part of a far split is a pivot.
};

void begin_search(Watch& watch, Heap heap);

// The searches must have equal times. They keep in step, and each drops out when it is settled.
void settle_searches(const Batch& batch, std::span<Watch> watches);

// The heap's value. The search must be settled, and all smaller heaps must have their values.
Nimber finish_search(const Batch& batch, Watch& watch);

}  // namespace goishi::octal
