#include "heaps/octal/dense/search_party.hpp"

#include <algorithm>
#include <array>

namespace goishi::octal {

SearchParty::SearchParty(Nimber bound, Budget& budget)
    : lease_(most_scans * (sizeof(Watch) + bound) + bound * sizeof(std::uint32_t), budget),
      watches_(most_scans, Watch(bound)),
      scratch_(bound) {}

void SearchParty::prepare(Values values, Heap end, std::size_t rare_heaps,
                          std::size_t learned_pivots, Budget& budget) {
  const std::size_t room = Pivots::room_for(rare_heaps, learned_pivots);
  pivots_.make_room(end, room, budget);
  gathered_.pad_to(gathered_rests * room, 0, budget);
  pivots_.resize(values, learned_pivots);
}

std::span<Watch> SearchParty::settle(const Batch& batch, Heap first, std::size_t count) {
  const std::span<Watch> watches = std::span(watches_).first(count);
  for (std::size_t index = 0; index < count; ++index) {
    begin_search(watches[index], first + index);
  }
  list_rare_heaps(batch);
  mark_pivots(batch, watches);
  settle_searches(batch, watches);
  return watches;
}

std::size_t SearchParty::learn(const Value* values, std::span<const Watch> finished) {
  std::size_t lessons = 0;
  for (const Watch& watch : finished) {
    lessons += learn_from(values, watch);
  }
  return lessons;
}

// Only values below the heap's own had to be found.
std::size_t SearchParty::learn_from(const Value* values, const Watch& finished) {
  const std::size_t finds = std::min<std::size_t>(finished.find_count, Watch::finds_kept);
  std::array<const Find*, Watch::finds_kept> lessons;
  std::size_t count = 0;
  for (const Find& find : std::span(finished.finds).first(finds)) {
    lessons[count] = &find;
    count += find.value < values[finished.heap] ? 1 : 0;
  }
  for (const Find* lesson : std::span(lessons).first(count)) {
    pivots_.credit(values, lesson->part);
    pivots_.credit(values, lesson->other_part);
  }
  return count;
}

void SearchParty::list_rare_heaps(const Batch& batch) {
  for (; batch.mask && rare_listed_ < batch.values.size(); ++rare_listed_) {
    if (!batch.mask->is_common(batch.values[rare_listed_], rare_listed_)) {
      pivots_.keep_for_good(batch.values, rare_listed_);
    }
  }
}

// Goes up through the rests that the heaps can leave, and takes each only once.
void SearchParty::mark_pivots(const Batch& batch, std::span<Watch> watches) {
  const std::span<const Heap> amounts = batch.lap.amounts();
  const Heap first = watches.front().heap;
  const Heap end = first + watches.size();
  Heap rest = 0;
  Heap gathered_from = 0;
  for (auto amount = amounts.rbegin(); amount != amounts.rend(); ++amount) {
    for (rest = std::max(rest, first - *amount); rest < end - *amount; ++rest) {
      if (rest >= gathered_from + gathered_rests) {
        // Rests past the party's own could have parts that another thread is writing.
        gathered_from = std::min(rest, end - gathered_rests);
        gather_splits(batch.values.data(), gathered_from, pivots_.list(), gathered_.data());
      }
      mark_rest(batch, rest, rest - gathered_from, watches);
    }
  }
}

void SearchParty::mark_rest(const Batch& batch, Heap rest, std::size_t place,
                            std::span<Watch> watches) {
  const std::span<const Heap> amounts = batch.lap.amounts();
  const Heap first = watches.front().heap;
  std::array<std::uint8_t*, most_scans> marks;
  std::size_t count = 0;
  for (auto amount =
           std::lower_bound(amounts.begin(), amounts.end(), first - std::min(first, rest));
       amount != amounts.end() && rest + *amount < first + watches.size(); ++amount) {
    marks[count++] = watches[rest + *amount - first].marks.data();
  }
  mark_splits({gathered_.data(), gathered_rests * pivots_.list().size()}, place, batch.pivot_limit,
              std::span(marks).first(count), scratch_.data());
}

}  // namespace goishi::octal
