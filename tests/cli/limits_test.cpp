// Every question, for every game, has to end by its own budget before the system steps in.
// bench/limits.cpp shows by how many seconds and bytes.
#include <gtest/gtest.h>

#include <set>

#include "ask/question.hpp"
#include "base/typed_text.hpp"
#include "support/hard_certificates.hpp"
#include "support/hard_requests.hpp"
#include "support/sanitizer.hpp"
#include "support/trial.hpp"

namespace goishi::limits {
namespace {

std::vector<Json> small_and_hard_requests() {
  std::vector<Json> requests = requests_without_a_game();
  for (const std::vector<Json>& more :
       {solve_requests(hard_games()), range_requests(hard_games())}) {
    requests.insert(requests.end(), more.begin(), more.end());
  }
  return requests;
}

TEST(Limits, AreTriedOnEveryGameAndEveryQuestion) {
  const Catalogue catalogue;
  std::set<std::string> tried;
  for (const HardGame& hard : hard_games()) {
    const Entry& entry = catalogue.entry_for(hard.game);
    tried.emplace(entry.name);
    for (const std::string& position : hard.positions) {
      EXPECT_NO_THROW(catalogue.make(hard.game, false)->parse(position)) << hard.game;
    }
  }
  for (const Json& request : small_and_hard_requests()) {
    tried.insert(request["ask"].get<std::string>());
  }
  for (const Entry& entry : catalogue.entries()) {
    EXPECT_TRUE(tried.contains(std::string(entry.name))) << entry.name;
  }
  for (const Question& question : all_questions()) {
    EXPECT_TRUE(tried.contains(std::string(question.name))) << question.name;
  }
}

class LimitsUnderACap : public testing::Test {
 protected:
  void SetUp() override {
    if (is_sanitized) {
      GTEST_SKIP() << "The sanitizer maps terabytes, and holds on to what is freed.";
    }
  }

  // Each must end by itself. Returns how many of them the budget stopped.
  static int count_stopped(const std::vector<Json>& requests, std::string_view time,
                           std::uint64_t memory) {
    constexpr std::uint64_t fixed_buffers = 3 << 20;
    int stopped = 0;
    for (Json request : requests) {
      request.update({{"time", time}, {"memory", memory}, {"threads", 1}});
      const Trial trial = try_request(request, true, memory + memory / 10 + fixed_buffers);
      const std::string name = request.dump().substr(0, 200);
      EXPECT_TRUE(trial.has_ended) << name;
      EXPECT_FALSE(trial.was_refused_memory) << name;
      stopped += trial.exit == Exit::budget_ended ? 1 : 0;
    }
    return stopped;
  }
};

TEST_F(LimitsUnderACap, HoldForEveryQuestion) {
  EXPECT_GT(count_stopped(small_and_hard_requests(), "10ms", 1 << 20), 500);
}

TEST_F(LimitsUnderACap, HoldForTheChecker) {
  EXPECT_GT(count_stopped(verify_requests(), "10ms", 1 << 20), 50);
}

TEST_F(LimitsUnderACap, TimeAndMemoryEachStopTheChecker) {
  const Json period{{"game", "0.354"},
                    {"of", "values"},
                    {"period", 1180},
                    {"preperiod", 10'061'916},
                    {"saltus", 0}};
  EXPECT_EQ(count_stopped({verifying("period", period)}, "10ms", 1 << 30), 1);
  EXPECT_EQ(count_stopped({verifying("period", period)}, "1h", 1 << 20), 1);
  EXPECT_EQ(count_stopped({long_strategy(100'000)}, "1h", 8 << 20), 1);
  EXPECT_EQ(try_request(long_strategy(100'000), true, 1 << 30).exit, Exit::answered);
}

// Without this, the tests above could pass because nothing is seen.
TEST_F(LimitsUnderACap, ACapBelowTheBudgetIsNoticed) {
  for (Json request : {Json{{"ask", "tait-solve"}, {"n", "1e7"}}, long_strategy(100'000)}) {
    request["memory"] = "8G";
    const Trial trial = try_request(request, true, 4 << 20);
    EXPECT_TRUE(trial.was_refused_memory) << request["ask"];
    EXPECT_EQ(trial.exit, Exit::budget_ended) << request["ask"];
  }
}

}  // namespace
}  // namespace goishi::limits
