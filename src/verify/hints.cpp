#include "verify/hints.hpp"

#include <algorithm>
#include <bit>

namespace goishi::verify {

Label mask_with_few_rare_heaps(const Labels& values, Budget& budget) {
  const Label largest = *std::max_element(values.data(), values.data() + values.size());
  Row heaps_with(std::bit_ceil(largest + 1));
  for (std::size_t heap = 0; heap < values.size(); ++heap) {
    ++heaps_with[values[heap]];
  }
  Row rare_with_mask(heaps_with.size());
  for (Label mask = 0; mask < heaps_with.size(); ++mask) {
    budget.spend(heaps_with.size());
    for (Label value = 0; value < heaps_with.size(); ++value) {
      rare_with_mask[mask] += std::popcount(value & mask) % 2 == 0 ? heaps_with[value] : 0;
    }
  }
  return std::min_element(rare_with_mask.begin(), rare_with_mask.end()) - rare_with_mask.begin();
}

void try_to_refute_early(const HeapGame& game, const Period& claim, Budget& budget) {
  constexpr Number count = 16'384;
  if (!game.is_finite_code() || game.most_parts > 2 || heaps_that_prove(game, claim) < 4 * count) {
    return;
  }
  Labels values = nim_values(game, count, budget);
  for (Number length = 1; length < count; ++length) {
    Number start = count - length;
    for (; start > 0 && values[start - 1] == values[start - 1 + length]; --start) {
      budget.spend();
    }
    if (heaps_that_prove(game, {length, start}) <= count) {
      require_least({std::move(values), {length, start}}, claim, budget);
      return;
    }
  }
}

}  // namespace goishi::verify
