#include "verify/theorems/monoid.hpp"

#include <algorithm>

namespace goishi::verify {
namespace {

Word reduce(Word word, const std::vector<Relation>& relations, Budget& budget) {
  const auto applies = [&](const Relation& relation) {
    budget.spend(1 + word.size() / 8);
    return std::equal(word.begin(), word.end(), relation.left.begin(), std::greater_equal<>());
  };
  for (;;) {
    const auto relation = std::find_if(relations.begin(), relations.end(), applies);
    if (relation == relations.end()) {
      return word;
    }
    for (std::size_t letter = 0; letter < word.size(); ++letter) {
      word[letter] += relation->right[letter] - relation->left[letter];
    }
  }
}

}  // namespace

Monoid::Monoid(std::size_t generators, const std::vector<Relation>& relations, Number order,
               Budget& budget)
    : words_{Word(generators)}, elements_{{Word(generators), 0}} {
  list_elements(relations, order, budget);

  // If the generators commute as maps and obey the relations, no two words name one element.
  for (const std::vector<Label>& products : times_generator_) {
    for (std::size_t a = 0; a < generators; ++a) {
      budget.spend(1 + a);
      for (std::size_t b = 0; b < a; ++b) {
        require(times_generator_[products[a]][b] == times_generator_[products[b]][a],
                msg::verify_relations_clash);
      }
    }
  }
  for (const auto& [left, right] : relations) {
    require(times_word(0, left, budget) == times_word(0, right, budget),
            msg::verify_relations_clash);
  }

  products_.reserve(words_.size() * words_.size(), budget);
  for (Label element = 0; element < words_.size(); ++element) {
    for (const Word& word : words_) {
      products_.push_back(times_word(element, word, budget), budget);
    }
  }
}

// Each word to which no relation applies is a shorter one times a generator.
void Monoid::list_elements(const std::vector<Relation>& relations, Number order, Budget& budget) {
  for (Label element = 0; element < words_.size(); ++element) {
    std::vector<Label>& products = times_generator_.emplace_back();
    for (std::size_t letter = 0; letter < words_.front().size(); ++letter) {
      Word word = words_[element];
      budget.spend(16 + word.size());
      ++word[letter];
      const auto [place, is_new] =
          elements_.emplace(reduce(word, relations, budget), words_.size());
      if (is_new) {
        lease_.grow(256 + 24 * word.size(), budget);
        words_.push_back(place->first);
      }
      require(std::ssize(words_) <= order, msg::verify_wrong_count, "order");
      products.push_back(place->second);
    }
  }
  require(std::ssize(words_) == order, msg::verify_wrong_count, "order");
}

Label Monoid::times_word(Label element, const Word& word, Budget& budget) const {
  for (std::size_t letter = 0; letter < word.size(); ++letter) {
    budget.spend(1 + word[letter]);
    for (Number count = 0; count < word[letter]; ++count) {
      element = times_generator_[element][letter];
    }
  }
  return element;
}

}  // namespace goishi::verify
