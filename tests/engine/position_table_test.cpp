#include "engine/position_table.hpp"

#include <gtest/gtest.h>

#include "base/numbers.hpp"
#include "engine/count.hpp"
#include "games/heap_position.hpp"
#include "selftest/oracle.hpp"
#include "support/sanitizer.hpp"

namespace goishi {
namespace {

TEST(Box, IsInOrderOfStonesAndThenOfHeaps) {
  for (const bool sorted : {false, true}) {
    std::vector<Heaps> expected;
    for (int code = 0; code < 4 * 4 * 4 * 4; ++code) {
      const Heaps heaps{2 + code / 64, 2 + code / 16 % 4, 2 + code / 4 % 4, 2 + code % 4};
      if (!sorted || std::is_sorted(heaps.begin(), heaps.end())) {
        expected.push_back(heaps);
      }
    }
    std::sort(expected.begin(), expected.end(), [](const Heaps& a, const Heaps& b) {
      return total_stones(a) == total_stones(b) ? a < b : total_stones(a) < total_stones(b);
    });
    std::vector<Heaps> visited;
    for_each_position({2, 5, sorted}, 4, [&](const Heaps& heaps) { visited.push_back(heaps); });
    EXPECT_EQ(visited, expected);
  }
}

void expect_table_as_defined(const char* game, std::size_t heaps, bool misere) {
  Engine engine;
  Budget budget;
  PositionTable table(engine, game, heaps, {.misere = misere});
  Oracle oracle(table.subject().ending);
  const Box box{1, heaps == 3 ? 4 : full_or_sanitized(9, 5)};
  table.stream(box, Sequence::outcomes, budget, [&](const TableRow& row) {
    EXPECT_EQ(row.outcome, oracle.outcome(table.position_of(row.heaps)))
        << game << " at " << show_heaps(row.heaps);
  });
  if (table.subject().has_values) {
    table.stream(box, Sequence::values, budget, [&](const TableRow& row) {
      EXPECT_EQ(*row.value, oracle.value(table.position_of(row.heaps))) << game;
    });
  }
}

TEST(PositionTable, AgreesWithTheDefinitionFromEverySource) {
  for (const char* game :
       {"nim", "subtraction:1,4", "take k if k <= n / 2", "a, b -> a - 2k, b + k",
        "[a, b] -> [a + k, b - k]", "Left: take 1; Right: a, b -> a - 2, b + 1",
        "n -> n + 1; n -> 3n; ends when total >= 15", "opening: take 1..3; take k if k <= last"}) {
    for (const std::size_t heaps : {1, 2, 3}) {
      expect_table_as_defined(game, heaps, false);
      expect_table_as_defined(game, heaps, true);
    }
  }
}

// The last three games leave the dense table, so that the solver takes over.
TEST(PositionTable, AgreesWithTheDefinitionWhereThePreviousMoveMatters) {
  for (const char* game :
       {"opening: take 1..3; take k if k <= 3 and k != last", "opening: take 2 or 3; take 1 or 4",
        "opening: take 1; Left: take k if k <= last + 1; Right: take k if k >= last",
        "take 1; a, b -> a - k, b + 1 if k > 1 and k != last",
        "opening: take 2; [a, b] -> [a + k, b - k] if k != last + 1; ends when last = 2 * total",
        "opening: n -> n + 1; take 1 if last < 0; take 2", "opening: n -> 5n; take k if k > last",
        "opening: n -> n + 1 if n < 20; n -> n + k if k <= 3 and k != -last and n < 20"}) {
    for (const std::size_t heaps : {1, 2}) {
      expect_table_as_defined(game, heaps, false);
      expect_table_as_defined(game, heaps, true);
    }
  }
}

TEST(Count, ByAPeriodAgreesWithGoingThroughThePositions) {
  Engine engine;
  const auto expect_same = [&](const char* game, int to, const Selection& selection) {
    const CountAnswer quick = count(engine, {game, 3, to}, selection);
    const CountAnswer plain = count(engine, {game, 3, to, {.plain = true}}, selection);
    EXPECT_NE(quick.evidence.method.english.find("period"), std::string::npos) << game;
    EXPECT_EQ(quick.counts, plain.counts) << game;
    EXPECT_TRUE(quick.counts);
  };
  expect_same("subtraction:2,4,7", 100'500, {.where = "n mod 4 = 1 and n > 77 or n < 20"});
  expect_same("subtraction:2,4,7", 320, {.heaps = 2, .where = "odd(a + b) and a > 11"});
}

}  // namespace
}  // namespace goishi
