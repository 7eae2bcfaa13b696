#pragma once

#include "verify/theorems/period.hpp"

namespace goishi::verify {

// The labels of each heap's options, by the definition. `join` labels two positions side by side,
// and no heap at all has the label 0.
class OptionLabels {
 public:
  using Join = FunctionRef<Label(Label, Label)>;

  OptionLabels(const HeapGame& game, Budget& budget) : game_(game), budget_(budget) {}

  // For the heaps 0, 1, 2, … in turn, given the labels of the smaller ones. None comes twice.
  std::vector<Label> next(const Labels& labels, Join join);

 private:
  void add(Label label);
  std::vector<Label> take_found();

  const HeapGame& game_;
  Budget& budget_;
  std::vector<std::vector<Label>> two_parts_;  // By their total.
  std::vector<std::vector<Label>> three_parts_;
  std::vector<Label> found_;
  std::vector<bool> is_found_;
  MemoryLease lease_;
};

Label least_missing(std::vector<Label> labels);

}  // namespace goishi::verify
