// Sessions on different threads must share nothing that they write.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <future>
#include <goishi/goishi.hpp>

#include "engine/catalogue.hpp"

namespace goishi {
namespace {

using Lines = std::vector<std::string>;

// Every example of every game, and every question.
Lines varied_requests() {
  Lines requests;
  const Catalogue catalogue;
  for (const Entry& entry : catalogue.entries()) {
    for (const Example& example : entry.examples) {
      requests.push_back(fmt::format(R"({{"ask":"solve","game":"{}","position":"{}"}})",
                                     example.game, example.position));
    }
  }
  std::ifstream seeds(GOISHI_SOURCE_DIR "/fuzz/seeds/request.txt");
  for (std::string line; std::getline(seeds, line);) {
    requests.push_back(line);
  }
  requests.insert(requests.end(),
                  {R"({"ask":"solve","game":"wythoff","position":"10^40 2^200","lang":"ja"})",
                   R"({"ask":"solve","game":"kayles","position":"9 4","misere":true})",
                   R"({"ask":"stats","game":"0.007","to":4000,"threads":2})"});
  return requests;
}

Lines answers_of_a_new_session(const Lines& requests) {
  Session session;
  Lines answers;
  for (const std::string& request : requests) {
    answers.push_back(session.ask(request));
  }
  return answers;
}

TEST(Sessions, AnswerSideBySideAsTheyDoAlone) {
  const Lines requests = varied_requests();

  // The threads come first, so that they also meet over whatever is set up on its first use.
  std::vector<std::future<Lines>> threads(3);
  for (std::future<Lines>& thread : threads) {
    thread = std::async(std::launch::async, answers_of_a_new_session, requests);
  }
  for (const std::future<Lines>& thread : threads) {
    thread.wait();
  }

  const Lines alone = answers_of_a_new_session(requests);
  EXPECT_THAT(alone, testing::Each(testing::Not(testing::HasSubstr(R"("error":)"))));
  for (std::future<Lines>& thread : threads) {
    EXPECT_EQ(thread.get(), alone);
  }
}

}  // namespace
}  // namespace goishi
