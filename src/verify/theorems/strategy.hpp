#pragma once

#include <deque>

#include "verify/theorems/sum.hpp"

namespace goishi::verify {

// Lines that each say: whoever moves first in this piece, beside a nim-heap of this value, loses.
// A line may rest only on earlier ones, so play that follows them ends.
class Strategy {
 public:
  struct Line {
    const Row* piece;
    Number value;
    bool is_needed = false;
  };

  Strategy(const Sum& sum, Budget& budget) : sum_(sum), budget_(budget) {}

  void add(const Row& piece, Number value);
  std::optional<Number> value_of(const Row& piece) const;

  // Checks each line that the outcome rests on, and marks it as needed. Throws a Refutation.
  void establish(Outcome outcome);

  const std::deque<Line>& lines() const { return lines_; }

 private:
  // What the lines before `limit_` say of a position, if they have all its pieces.
  struct Known {
    Number value = 0;
    std::size_t unneeded_lines = 0;
  };

  std::optional<Known> look_up(const Pieces& position) const;
  void rely_on(const Pieces& position);
  bool reaches(const Pieces& position, Number value);
  bool mover_wins(const Pieces& position, Number nim_heap);
  void check(const Line& line);

  const Sum& sum_;
  Budget& budget_;
  ByPiece<std::size_t> places_;
  std::deque<Line> lines_;
  std::size_t limit_ = 0;
  MemoryLease lease_;
};

}  // namespace goishi::verify
