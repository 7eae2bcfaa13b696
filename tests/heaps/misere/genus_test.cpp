#include <gtest/gtest.h>

#include "heaps/misere/forms.hpp"
#include "heaps/misere/misere_search.hpp"
#include "heaps/misere/tame_heaps.hpp"
#include "support/sanitizer.hpp"

namespace goishi::misere {
namespace {

void expect_exponents_as_searched(const Genus& genus, const MisereSearch::Sizes& sizes,
                                  MisereSearch& search) {
  std::vector<Integer> exponents = genus.exponents;
  exponents.push_back(exponents[exponents.size() - 2]);
  for (std::size_t twos = 0; twos < exponents.size(); ++twos) {
    EXPECT_EQ(exponents[twos], search.misere_value(sizes, twos))
        << genus.to_string() << " of " << testing::PrintToString(sizes);
  }
}

TEST(Genus, AgreesWithSearchOnRandomCodesAndSums) {
  std::mt19937 random(4);
  int wild = 0;
  for (int round = 0; round < full_or_sanitized(40, 10); ++round) {
    const SharedHeapRules rules = parse_code(random_code(random));
    SCOPED_TRACE(rules->name());
    Budget budget;
    Forms forms(budget);
    HeapForms heaps(rules, forms);
    MisereSearch search(rules);
    for (int sum = 0; sum < 6; ++sum) {
      const MisereSearch::Sizes sizes = random_sizes(random, 10, 10);
      const Genus genus = forms.genus(heaps.of(as_heaps(sizes), budget));
      expect_exponents_as_searched(genus, sizes, search);
      wild += genus.is_tame ? 0 : 1;
    }
  }
  EXPECT_GT(wild, full_or_sanitized(15, 2));
}

TEST(Genus, OfTameHeapsIsThatOfNim) {
  std::mt19937 random(5);
  for (int round = 0; round < 80; ++round) {
    const SharedHeapRules rules = parse_code(random_code(random));
    SCOPED_TRACE(rules->name());
    Budget budget;
    TameHeaps tame(rules);
    tame.extend_to(14, budget);
    Forms forms(budget);
    HeapForms heaps(rules, forms);
    MisereSearch search(rules);
    for (int sum = 0; sum < 8; ++sum) {
      const auto sizes = random_sizes(random, static_cast<int>(tame.labels().size()) - 1, 14);
      const TameType type = tame.type_of(as_heaps(sizes));
      const Genus genus = forms.genus(heaps.of(as_heaps(sizes), budget));
      EXPECT_TRUE(genus.is_tame);
      EXPECT_EQ(genus.to_string(), Genus::of_nim(type.value, type.is_firm).to_string());
      EXPECT_EQ(search.misere_value(sizes, 0), type.misere_value());
    }
  }
}

TEST(Forms, AreCanonical) {
  Budget budget;
  Forms forms(budget);
  HeapForms nim(nim_rules(), forms);
  EXPECT_EQ(nim.of(Heaps{1, 1}, budget), Forms::zero);
  EXPECT_EQ(nim.of(Heaps{4, 1}, budget), nim.of(5, budget));
  EXPECT_NE(nim.of(Heaps{2, 2}, budget), Forms::zero);
  // The game whose one option is 2 would reverse to 0, but it has no winning move.
  EXPECT_NE(forms.make({nim.of(2, budget)}, budget), Forms::zero);

  HeapForms kayles(parse_code("0.77"), forms);
  const Form a = kayles.of(5, budget);
  const Form b = kayles.of(7, budget);
  const Form c = kayles.of(9, budget);
  EXPECT_EQ(forms.add(forms.add(a, b, budget), c, budget),
            forms.add(a, forms.add(c, b, budget), budget));

  // Grundy's heap of 14 has a move to the wild heap of 13, but it is reversible.
  HeapForms grundy(grundy_rules(), forms);
  EXPECT_FALSE(forms.genus(grundy.of(13, budget)).is_tame);
  EXPECT_EQ(grundy.of(14, budget), nim.of(2, budget));
}

TEST(Genus, IsWrittenAsInWinningWays) {
  EXPECT_EQ(Genus::of_nim(0, false).to_string(), "0^120");
  EXPECT_EQ(Genus::of_nim(1, false).to_string(), "1^031");
  EXPECT_EQ(Genus::of_nim(0, true).to_string(), "0^02");
  EXPECT_EQ(Genus::of_nim(8, true).to_string(), "8^(8,10)");
}

}  // namespace
}  // namespace goishi::misere
