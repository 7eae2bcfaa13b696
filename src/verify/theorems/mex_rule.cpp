// The mex rule for infinitely many heaps, decided by a finite automaton.
//
// Each heap, part or amount in the periodic range is base + rounds * period, and a heap's or part's
// value is that of its base + rounds * saltus. Sums, multiples, nim-sums and comparisons can all be
// worked on binary digits, lowest first, with bounded carries. So the automaton reads the digits of
// a heap's rounds and of a number v, and keeps all moves that may yet have the value v.
#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "verify/theorems/period.hpp"

namespace goishi::verify {
namespace {

constexpr Number not_growing = -1;
constexpr unsigned amount_bit = 3;

// What is still to be read of the moves with given bases.
struct PendingMove {
  Number rounds = 0;  // The heap's rounds are these plus those of the parts and the amount.
  Number fixed = 0;   // The nim-sum of the parts before the periodic range.
  std::array<Number, 3> carries{not_growing, not_growing, not_growing};  // Of the others' values.
  bool amount_grows = false;

  // Bit i is set if part i has rounds, and `amount_bit` if the amount has.
  unsigned growing() const {
    unsigned bits = amount_grows ? 1U << amount_bit : 0;
    for (unsigned part = 0; part < carries.size(); ++part) {
      bits |= carries[part] == not_growing ? 0 : 1U << part;
    }
    return bits;
  }

  // Whether it is a move of the heap to the value v, if neither has more digits.
  bool is_complete() const {
    Number value = fixed;
    for (const Number carry : carries) {
      value ^= carry == not_growing ? 0 : carry;
    }
    return rounds == 0 && value == 0;
  }

  friend bool operator<(const PendingMove& a, const PendingMove& b) {
    return std::tie(a.rounds, a.fixed, a.carries, a.amount_grows) <
           std::tie(b.rounds, b.fixed, b.carries, b.amount_grows);
  }
};

using PendingMoves = std::set<PendingMove>;

// The carry of the heap's value, v less that value in their last digits that differ, and the moves.
using State = std::tuple<Number, Number, PendingMoves>;

class MexAutomaton {
 public:
  MexAutomaton(const HeapGame& game, const Sequence& values, Budget& budget)
      : game_(game),
        values_(values),
        budget_(budget),
        start_(std::max<Number>(values.period.start, 1)),
        period_(std::lcm(values.period.length, std::max<Number>(std::ssize(game.repeating), 1))),
        saltus_(values[start_ + period_] - values[start_]) {
    // Rounds never change the digits below the saltus's lowest 1, so those are read in one go.
    for (; saltus_ > 0 && saltus_ % 2 == 0; saltus_ /= 2) {
      low_ *= 2;
    }
  }

  void run() {
    const Number first_growing_amount = std::max<Number>(start_, std::ssize(game_.digits));
    for (Number taken = 0; taken < first_growing_amount + period_; ++taken) {
      for (int parts = 0; parts <= game_.most_parts; ++parts) {
        if (game_.allows(taken, parts)) {
          list_moves({.amount_grows = taken >= first_growing_amount}, taken, 0, parts, 1);
        }
      }
    }
    for (Number base = start_; base < start_ + period_; ++base) {
      for (Number v = 0; v < low_; ++v) {
        reach({values_[base] / low_, std::clamp<Number>(v - values_[base] % low_, -1, 1),
               std::move(first_moves_[{base, v}])});
      }
      while (!waiting_.empty()) {
        const State& state = *waiting_.back();
        waiting_.pop_back();
        require(obeys_mex_rule(state), msg::verify_mex_rule_fails, base, period_);
        read_next_digits(state);
      }
    }
  }

 private:
  static constexpr std::uint64_t bytes_of_a_node = 112;

  // Adds parts in ascending order, and files each move under its heap's base and its low digits.
  // NOLINTNEXTLINE(misc-no-recursion): once for each of at most three parts.
  void list_moves(PendingMove move, Number stones, Number value, int parts, Number least) {
    budget_.spend(4);
    for (Number base = least; parts > 0 && base < start_ + period_; ++base) {
      PendingMove longer = move;
      if (base < start_) {
        longer.fixed ^= values_[base] / low_;
      } else {
        longer.carries.at(parts - 1) = values_[base] / low_;
      }
      list_moves(longer, stones + base, value ^ values_[base], parts - 1, base);
    }
    if (parts == 0 && stones >= start_) {
      move.rounds = (stones - start_) / period_;
      keep(move, first_moves_[{stones - move.rounds * period_, value % low_}], lease_);
    }
  }

  void keep(PendingMove move, PendingMoves& moves, MemoryLease& lease) {
    std::sort(move.carries.begin(), move.carries.end());
    if (moves.insert(move).second) {
      lease.grow(2 * bytes_of_a_node, budget_);
    }
  }

  // Where the digits end, a v below the heap's value must be an option, and that value must not.
  static bool obeys_mex_rule(const State& state) {
    const auto& [carry, difference, moves] = state;
    const bool is_option = std::any_of(moves.begin(), moves.end(),
                                       [](const PendingMove& move) { return move.is_complete(); });
    return carry > 0 || difference < 0 ? is_option : difference > 0 || !is_option;
  }

  // Gives each growing part and amount the digit of rounds that `digits` has for it. Returns the
  // digits that the heap's rounds and v must then have.
  std::pair<Number, Number> advance(PendingMove& move, unsigned digits) const {
    move.rounds += std::popcount(digits);
    const Number rounds_digit = move.rounds % 2;
    Number value_digit = move.fixed % 2;
    move.rounds /= 2;
    move.fixed /= 2;
    for (unsigned part = 0; part < move.carries.size(); ++part) {
      if (Number& carry = move.carries[part]; carry != not_growing) {
        carry += (digits >> part & 1) * saltus_;
        value_digit ^= carry % 2;
        carry /= 2;
      }
    }
    return {rounds_digit, value_digit};
  }

  void read_next_digits(const State& state) {
    const auto& [carry, difference, moves] = state;
    std::map<std::pair<Number, Number>, PendingMoves> after;
    MemoryLease lease;
    for (const PendingMove& move : moves) {
      budget_.spend(32);
      for (unsigned digits = 0; digits <= move.growing(); ++digits) {
        if ((digits & ~move.growing()) == 0) {
          PendingMove next = move;
          PendingMoves& alike = after[advance(next, digits)];
          keep(next, alike, lease);
        }
      }
    }
    for (const Number rounds_digit : {0, 1}) {
      for (const Number v_digit : {0, 1}) {
        const Number value = carry + rounds_digit * saltus_;
        reach({value / 2, v_digit == value % 2 ? difference : v_digit - value % 2,
               std::move(after[{rounds_digit, v_digit}])});
      }
    }
  }

  void reach(State state) {
    budget_.spend(8);
    if (const auto [place, is_new] = seen_.insert(std::move(state)); is_new) {
      lease_.grow(bytes_of_a_node * (2 + std::get<PendingMoves>(*place).size()), budget_);
      waiting_.push_back(&*place);
    }
  }

  const HeapGame& game_;
  const Sequence& values_;
  Budget& budget_;
  Number start_;
  Number period_;  // Of both the values and the code.
  Number saltus_;  // Divided by `low_`.
  Number low_ = 1;
  std::map<std::pair<Number, Number>, PendingMoves> first_moves_;
  std::set<State> seen_;
  std::vector<const State*> waiting_;
  MemoryLease lease_;
};

}  // namespace

void require_mex_rule(const HeapGame& game, const Sequence& values, Budget& budget) {
  MexAutomaton(game, values, budget).run();
}

}  // namespace goishi::verify
