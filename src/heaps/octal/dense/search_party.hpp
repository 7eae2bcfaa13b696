#pragma once

#include <span>
#include <vector>

#include "base/metered_vector.hpp"
#include "heaps/octal/dense/heap_search.hpp"
#include "heaps/octal/dense/pivots.hpp"

namespace goishi::octal {

// Settles the searches for consecutive heaps together, on one thread. They share the splits of each
// rest, and scan each stretch while it is in the nearest cache. A party learns its own pivots, so
// that parties have nothing but the values in common.
class alignas(64) SearchParty {
 public:
  // Every value that it reads must be below `bound`, a power of two from mark_row on.
  SearchParty(Nimber bound, Budget& budget);

  // All that it allocates, as the other calls may run on a thread that has no budget. They may
  // reach `end` and meet `rare_heaps` in all.
  void prepare(Values values, Heap end, std::size_t rare_heaps, std::size_t learned_pivots,
               Budget& budget);

  // The settled searches for at most most_scans heaps of the batch.
  std::span<Watch> settle(const Batch& batch, Heap first, std::size_t count);

  // Credits the parts of the splits that the pivots missed, and says how many those were.
  std::size_t learn(const Value* values, std::span<const Watch> finished);

 private:
  std::size_t learn_from(const Value* values, const Watch& finished);
  void list_rare_heaps(const Batch& batch);
  void mark_pivots(const Batch& batch, std::span<Watch> watches);
  void mark_rest(const Batch& batch, Heap rest, std::size_t place, std::span<Watch> watches);

  MemoryLease lease_;
  std::vector<Watch> watches_;
  std::vector<std::uint32_t> scratch_;
  Pivots pivots_;
  Heap rare_listed_ = near_parts + 1;  // The rare heaps below this are pivots, or near.
  MeteredVector<Value> gathered_;
};

}  // namespace goishi::octal
