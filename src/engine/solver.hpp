#pragma once

#include <map>
#include <set>

#include "engine/findings.hpp"
#include "search/outcome_search.hpp"
#include "search/retrograde_search.hpp"
#include "search/value_search.hpp"

namespace goishi {

class PartisanTheory;

struct Judgement {
  Outcome outcome;
  Text method;
  bool needed_search;
  Fate left_starting;
  Fate right_starting;

  Fate fate_of(Player starter) const {
    return starter == Player::left ? left_starting : right_starting;
  }
};

// A draw if either start leads to one.
Outcome outcome_from(Fate left_starting, Fate right_starting);

// Answers about sums, from the shortcuts where they reach and by search where they do not. It
// keeps what it has searched, so questions about related positions get cheaper. Every result is
// exact; short of that, a function throws BudgetEnded.
class Solver {
 public:
  Solver(Ending ending, bool is_partisan, bool plain);
  // For the sum and all that can follow from it. Only its games are looked at.
  Solver(const Sum& sum, const Settings& settings);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  Ending ending() const { return ending_; }
  bool has_values() const { return ending_ == Ending::normal && !is_partisan_ && !is_endless_; }
  bool has_forms() const { return ending_ == Ending::normal && is_partisan_ && !is_endless_; }
  bool is_endless() const { return is_endless_; }
  std::size_t positions_met() const { return graph_.size(); }

  Judgement judge(const Sum& sum, Budget& budget);
  Fate fate(const Sum& sum, Player player, Budget& budget);

  // Both are false for a draw.
  bool mover_wins(const Sum& sum, Player player, Budget& budget);
  bool mover_loses(const Sum& sum, Player player, Budget& budget);

  // The moves that the game lasts, the winner hurrying and the loser delaying. Empty for a draw.
  // No shortcut knows it, so it always takes a search.
  std::optional<std::uint32_t> remoteness(const Sum& sum, Player player, Budget& budget);

  // Only if has_values().
  Integer value(const Sum& sum, Budget& budget);

  // Only if has_forms().
  PartisanTheory& partisan_theory();

  // Whether outcomes that need a search are, so far, found from canonical forms.
  bool uses_forms();

  // Visits every winning move, as its part's index and that part's next position. The cheapest to
  // find come first, and one may come twice.
  void winning_moves(const Sum& sum, Player player, Budget& budget,
                     Visit<std::size_t, const Position&> visit);

 private:
  bool has_fate(const Sum& sum, Fate wanted, const Turn& turn);
  Fate search(const Sum& sum, const Findings& findings, const Turn& turn);
  std::vector<Node> nodes_to_search(const Sum& sum, const Findings& findings, Budget& budget);
  Part literal(const Part& part, Budget& budget);
  std::vector<Node> nodes_of(const Part& part, Budget& budget);
  Listed list_by_shortcut(const Sum& sum, const Findings& findings, std::size_t index,
                          const Turn& turn, Visit<const Position&> visit);
  void list_by_trying(Sum sum, std::size_t index, const Turn& turn, Visit<const Position&> visit);

  Ending ending_;
  bool is_partisan_;
  bool plain_;
  bool is_endless_ = false;
  std::set<SharedGame> searched_games_;  // The graph points to them.
  std::map<SharedGame, SharedGame> plain_forms_;
  Graph graph_;
  OutcomeSearch outcomes_;
  ValueSearch values_{graph_};
  RetrogradeSearch retrograde_{graph_, is_partisan_};
  std::unique_ptr<PartisanTheory> partisan_theory_;
};

}  // namespace goishi
