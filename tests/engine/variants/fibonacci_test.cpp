#include "engine/variants/variant_checks.hpp"
#include "games/variants/fibonacci_base.hpp"
#include "support/sanitizer.hpp"

namespace goishi {
namespace {

Texts limited_heaps(int most) {
  Texts heaps = numbered("", 0, most);
  for (int stones = 1; stones <= most; ++stones) {
    const Texts more = numbered(std::to_string(stones) + ":", 0, stones);
    heaps.insert(heaps.end(), more.begin(), more.end());
  }
  return heaps;
}

TEST(Fibonacci, AgreesWithPlainSearch) {
  for (const std::string factor : {"1", "2", "3", "4", "7", "1e30"}) {
    expect_as_plain_search("fibonacci:factor=" + factor, limited_heaps(24));
    expect_as_plain_search("fibonacci:factor=" + factor, numbered("", 25, 90));
  }
  expect_as_plain_search("fibonacci", limited_heaps(12), "2");
  expect_as_plain_search("fibonacci", numbered("8 7:3 ", 0, 13));
}

// CGSuite's tests, and Larsson and Rubinstein-Salzedo's table of values.
TEST(Fibonacci, MatchesPublishedValues) {
  EXPECT_EQ(solved("fibonacci", "10:6").value, Integer(2));
  EXPECT_EQ(solved("fibonacci", "20:14").value, Integer(7));
  EXPECT_EQ(solved("fibonacci:factor=3", "10:9").value, Integer(6));
  EXPECT_THAT(targets_of(solved("fibonacci", "17")), ElementsAre("13:8", "16:2"));
  EXPECT_THAT(explanation_of(solved("fibonacci", "1000")), HasSubstr("1000 = 987 + 13"));
}

// A sum of Fibonacci numbers of which no two are neighbours is the Zeckendorf sum.
void expect_zeckendorf_sum(const Integer& number) {
  Budget budget;
  BaseWalk walk(2, budget);
  Integer sum = 0;
  for (const std::uint64_t index : greedy_sum(number, 2, budget)) {
    ASSERT_TRUE(sum == 0 || index >= walk.index() + 2);
    walk.go_to(index);
    sum += walk.term();
  }
  EXPECT_EQ(sum, number);
}

TEST(Fibonacci, SplitsLongNumbersIntoTheSameSum) {
  Integer before = 1;
  Integer term = 2;
  for (int index = 1; index < 5000; ++index) {
    before = std::exchange(term, term + before);
    if (index % 499 == 0) {
      for (const Integer& number : {term - 1, term, term + 1, term * 7 / 5}) {
        expect_zeckendorf_sum(number);
      }
      EXPECT_EQ(solved("fibonacci", term.to_string()).outcome, Outcome::previous);
    }
  }
}

TEST(Fibonacci, AnswersHugePositionsAtOnce) {
  for (const Ending ending : {Ending::normal, Ending::misere}) {
    for (const std::string& game : numbered("fibonacci:factor=", 1, 5)) {
      expect_won_at_once(game, full_or_sanitized("1e100", "1e30"), ending);
    }
  }
  expect_won_at_once("fibonacci", full_or_sanitized("1e5000", "1e500"), Ending::normal, 10'000'000);
}

TEST(Fibonacci, ReadsPositionsAndMoves) {
  EXPECT_EQ(solved("fibonacci", "（８：６、 5 : 9, 7, 0:3）").parts[0].position, "8:6 5:5 7 0");
  EXPECT_EQ(after_move("fibonacci", "20", "take 2"), "18:4");
  EXPECT_THAT(after_move("fibonacci", "18:4", "5個取る"), HasSubstr("At most 4"));
  for (const std::string position : {"8:", ":6", "8:6:2"}) {
    EXPECT_THAT(refusal_of("fibonacci", position), HasSubstr("colon")) << position;
  }
  EXPECT_THAT(refusal_of("fibonacci", ""), HasSubstr("missing"));
  EXPECT_THAT(refusal_of("fibonacci:factor=0", "8"), HasSubstr("factor"));
}

}  // namespace
}  // namespace goishi
