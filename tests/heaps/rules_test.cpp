#include <map>
#include <set>

#include "heaps/sequence_helpers.hpp"

namespace goishi::heap_tests {
namespace {

using testing::HasSubstr;
using Spellings = std::vector<std::pair<std::string, std::string>>;

std::multiset<std::string> options_of(std::string_view game, const Integer& heap) {
  Budget budget;
  std::multiset<std::string> options;
  rules_of(game)->options(heap, budget,
                          [&](const Heaps& parts) { options.insert(show_heaps(parts)); });
  return options;
}

TEST(HeapRules, ListEachOptionOnce) {
  using Options = std::multiset<std::string>;
  EXPECT_EQ(options_of("nim", 3), (Options{"", "1", "2"}));
  EXPECT_EQ(options_of("grundy", 6), (Options{"1 5", "2 4"}));
  EXPECT_EQ(options_of("0.77", 4), (Options{"3", "1 2", "2", "1 1"}));
  EXPECT_EQ(options_of("0.12", 2), Options{});
  EXPECT_EQ(options_of("0.21", 2), (Options{"1", ""}));
  EXPECT_EQ(options_of("8.0", 7), (Options{"1 1 5", "1 2 4", "1 3 3", "2 2 3"}));
  EXPECT_EQ(options_of("0.3[04]", 7), (Options{"6", "1 3", "2 2", "1 1"}));
  EXPECT_EQ(options_of("subtraction:2,4..5", 4), (Options{"2", ""}));
  EXPECT_EQ(options_of("subtraction:cubes", 27), (Options{"26", "19", ""}));
  EXPECT_EQ(options_of("subtraction:fibonacci", 9), (Options{"8", "7", "6", "4", "1"}));
  EXPECT_EQ(options_of("subtraction:primes", 200'000).size(), 17984U);
  EXPECT_EQ(options_of("subtraction:1,10^30", pow(Integer(10), 30)),
            (Options{std::string(30, '9'), ""}));
}

TEST(HeapRules, HaveOneNameThatReadsBack) {
  const Spellings spellings{{".77", "0.77"},
                            {"0.7700", "0.77"},
                            {"０．３ｆ", "0.3F"},
                            {"c.", "C.0"},
                            {"0.77[0]", "0.77"},
                            {"4.33[333]", "4.[3]"},
                            {"0.30[7070]", "0.3[07]"},
                            {"4.4[4]", "4.[4]"},
                            {"0.(3)", "0.[3]"},
                            {"subtraction: 4, 1, 3, 3", "subtraction:1,3,4"},
                            {"subtraction:{1,3,4}", "subtraction:1,3,4"},
                            {"subtraction:１、３、４", "subtraction:1,3,4"},
                            {"subtraction:1 3;4", "subtraction:1,3,4"},
                            {"subtraction:1-5", "subtraction:1..5"},
                            {"subtraction:1 - 5", "subtraction:1..5"},
                            {"subtraction:1 .. 5", "subtraction:1..5"},
                            {"subtraction:1...5", "subtraction:1..5"},
                            {"subtraction:1〜5", "subtraction:1..5"},
                            {"subtraction:1,...,5", "subtraction:1..5"},
                            {"subtraction:{1, 2, …, 5}", "subtraction:1..5"},
                            {"subtraction:4..5,1,3..4", "subtraction:1,3..5"},
                            {"subtraction:1,100", "subtraction:1,100"},
                            {"subtraction:1..3,100", "subtraction:1..3,100"},
                            {"subtraction:1..2, 500", "subtraction:1,2,500"},
                            {"subtraction:2^4-1", "subtraction:15"},
                            {"subtraction:1..2^4-1", "subtraction:1..15"},
                            {"subtraction:1-1e3", "subtraction:1..1000"},
                            {"subtraction:2..10^18", "subtraction:2..1000000000000000000"},
                            {"subtraction:Squares", "subtraction:squares"},
                            {"subtraction:素数", "subtraction:primes"}};
  for (const auto& [typed, name] : spellings) {
    EXPECT_EQ(rules_of(typed)->name(), name) << typed;
    EXPECT_EQ(rules_of(name)->name(), name);
  }
}

TEST(HeapRules, NameWhatIsWrong) {
  const Spellings faults{{"0.7G", "\"G\""},
                         {"0.7g", "\"g\""},
                         {"0.7あ", "\"あ\""},
                         {"3.7", "\"3\" before the point"},
                         {"44.7", "\"44\" before the point"},
                         {"77", "not a take-and-break code"},
                         {"0.[]", "not a take-and-break code"},
                         {"0.[3", "not a take-and-break code"},
                         {"0.[3]7", "not a take-and-break code"},
                         {"0." + std::string(1001, '7'), "1000 digits"},
                         {"subtraction:0,2", "contains 0"},
                         {"subtraction:0..2", "contains 0"},
                         {"subtraction:", "empty"},
                         {"subtraction:{}", "empty"},
                         {"subtraction:5..1", "\"5..1\""},
                         {"subtraction:5-1", "\"5-1\""},
                         {"subtraction:2..", "each end"},
                         {"subtraction:1,2,...", "each end"},
                         {"subtraction:1,3,...,9", "consecutive"},
                         {"subtraction:1 -2", "\"-2\" is negative"},
                         {"subtraction:1,2.5", "2.5"},
                         {"subtraction:1..1,000", "one number or several"},
                         {"subtraction:1..1,200", "one number or several"},
                         {"subtraction:7, 1-2,500", "one number or several"},
                         {"subtraction:sqares", "Did you mean \"squares\""}};
  for (const auto& fault : faults) {
    EXPECT_THAT(failure_of([&] { rules_of(fault.first); }), HasSubstr(fault.second)) << fault.first;
  }
}

// Whether the first player wins two heaps and a nim-heap in misère play, by plain search.
class MisereTable {
 public:
  static constexpr int largest = 20;
  static constexpr int largest_nim_heap = 3;

  explicit MisereTable(const HeapRules& rules) {
    Budget budget;
    for (int heap = 0; heap <= largest; ++heap) {
      rests_.emplace_back();
      rules.options(heap, budget, [&](const Heaps& parts) {
        rests_.back().push_back(parts.empty() ? 0 : *parts[0].narrow<int>());
      });
    }
    for (int a = 0; a <= largest; ++a) {
      for (int b = 0; b <= largest; ++b) {
        for (int nim = 0; nim <= largest_nim_heap; ++nim) {
          wins[{a, b, nim}] = decide(a, b, nim);
        }
      }
    }
  }

  std::map<std::array<int, 3>, bool> wins;

 private:
  bool decide(int a, int b, int nim) const {
    bool won = rests_[a].empty() && rests_[b].empty() && nim == 0;
    for (const int rest : rests_[a]) {
      won = won || !wins.at({rest, b, nim});
    }
    for (const int rest : rests_[b]) {
      won = won || !wins.at({a, rest, nim});
    }
    for (int rest = 0; rest < nim; ++rest) {
      won = won || !wins.at({a, b, rest});
    }
    return won;
  }

  std::vector<std::vector<int>> rests_;
};

TEST(HeapRules, SubtractionGamesAreNimInMisere) {
  std::vector<std::string> games{"nim",   "0.[3]",  "0.303", "0.0[30]", "subtraction:primes",
                                 "0.003", "0.3033", "0.0",   "0.00[3]", "subtraction:squares"};
  std::mt19937 random(1);
  while (games.size() < 50) {
    games.push_back(random_set(random, 9, 2));
  }
  for (const std::string& game : games) {
    const SharedHeapRules rules = rules_of(game);
    ASSERT_TRUE(rules->is_nim_in_misere()) << game;
    const Values values = plain_values(*rules, MisereTable::largest + 1);
    const MisereTable table(*rules);
    for (const auto& [position, wins] : table.wins) {
      const Nimber a = values[position[0]];
      const Nimber b = values[position[1]];
      const Nimber nim = position[2];
      ASSERT_EQ(wins, (a ^ b ^ nim) != (std::max({a, b, nim}) <= 1 ? 1U : 0U)) << game;
    }
  }
  for (const char* game : {"grundy", "0.77", "0.31", "0.32", "4.[3]", "4.3", "0.3[1]"}) {
    EXPECT_FALSE(rules_of(game)->is_nim_in_misere()) << game;
  }
}

}  // namespace
}  // namespace goishi::heap_tests
