#pragma once

#include "engine/catalogue.hpp"
#include "support/hard_requests.hpp"

// Certificates that press on the limits of `verify`. Most are false, but that takes long to see.
namespace goishi::limits {

// try_request() puts the certificate into a file.
inline Json verifying(std::string_view kind, const Json& claim) {
  Json certificate{{"format", 1}, {"kind", kind}};
  certificate.update(claim);
  return {{"ask", "verify"}, {"certificate", std::move(certificate)}};
}

// A long one ends the memory at once, and a shorter one the time.
inline void add_periods(const std::string& game, std::vector<Json>& requests) {
  for (const int length : {20'011, 1'000'003, 1'000'000'007}) {
    const Json period{{"period", length}, {"preperiod", 5}};
    Json by_values{{"by", "values"}, {"saltus", 0}};
    by_values.update(period);
    Json by_tameness{{"by", "tameness"}};
    by_tameness.update(period);
    for (const Json& variety :
         std::vector<Json>{{{"of", "values"}},
                           {{"of", "values"}, {"saltus", 4}},
                           {{"of", "outcomes"}, {"misere", true}},
                           {{"of", "outcomes"}, {"proof", by_values}},
                           {{"of", "outcomes"}, {"misere", true}, {"proof", by_tameness}}}) {
      Json claim{{"game", game}, {"saltus", 0}};
      claim.update(period);
      claim.update(variety);
      requests.push_back(verifying("period", claim));
    }
  }
}

// A monoid of 2^generators elements.
inline Json large_quotient(int generators) {
  Json claim{{"game", "kayles"},         {"to", 1},
             {"order", 1 << generators}, {"p_order", 1},
             {"p_portion", {"a"}},       {"pretending", {"1", "a"}}};
  for (int index = 0; index < generators; ++index) {
    const std::string name(1, static_cast<char>('a' + index));
    claim["generators"].push_back(name);
    claim["relations"].push_back(name + "^2=1");
  }
  return verifying("quotient", claim);
}

// True, and as long as one likes.
inline Json long_strategy(int lines) {
  Json claim{{"game", "subtraction:1"}, {"position", std::to_string(2 * lines)}, {"outcome", "P"}};
  for (int line = 1; line <= lines; ++line) {
    claim["strategy"].push_back({0, 1, 2 * line});
  }
  return verifying("strategy", claim);
}

// Without lines, so that the checker lists every move of the start.
inline void add_strategies(const Game& game, const std::string& position,
                           std::vector<Json>& requests) {
  for (const bool misere : {false, true}) {
    requests.push_back(verifying("strategy", {{"game", game.traits().name()},
                                              {"position", game.show(game.parse(position))},
                                              {"misere", misere},
                                              {"outcome", "N"},
                                              {"strategy", Json::array()}}));
  }
}

inline std::vector<Json> verify_requests() {
  std::vector<Json> requests{large_quotient(11), large_quotient(22), long_strategy(3000),
                             long_strategy(100'000)};
  for (const char* game :
       {"0.007", "0.F7", "0.0[7]", "officers", "lasker", "subtraction:1,30000,70001,900003",
        "subtraction:1,400,6001/2,300,5000"}) {
    add_periods(game, requests);
  }
  const Catalogue catalogue;
  for (const HardGame& hard : hard_games()) {
    const SharedGame game = catalogue.make(hard.game, false);
    for (const std::string& position : hard.positions) {
      add_strategies(*game, position, requests);
    }
  }
  return requests;
}

}  // namespace goishi::limits
