#include "games/parameters.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/typed_text.hpp"
#include "messages/games.hpp"
#include "messages/numbers.hpp"

namespace goishi {

Parameters::Parameters(std::string_view game, std::string_view typed,
                       std::initializer_list<std::string_view> names) {
  const Text all_names = comma_list({names.begin(), names.end()});
  const std::string lower = to_lower(typed);
  refuse_thousands(lower, "=");
  for (const std::string_view item : split(unwrap(lower), ",;")) {
    const std::size_t equals = item.find('=');
    const bool is_named = equals != std::string_view::npos;
    const auto* const name = std::find_if(names.begin(), names.end(), [&](std::string_view known) {
      return is_named ? known == trim(item.substr(0, equals)) : !values_.contains(known);
    });
    if (name == names.end()) {
      throw InputError(msg::unknown_parameter(game, excerpt(item), all_names));
    }
    if (!values_.emplace(*name, trim(item.substr(is_named ? equals + 1 : 0))).second) {
      throw InputError(msg::given_twice(*name));
    }
  }
}

std::optional<Integer> Parameters::number(std::string_view name, const Integer& least) const {
  const auto found = values_.find(name);
  if (found == values_.end()) {
    return std::nullopt;
  }
  return parse_at_least(found->second, name, least);
}

std::optional<std::uint64_t> Parameters::bounded(std::string_view name, std::uint64_t least,
                                                 std::uint64_t most) const {
  const auto found = values_.find(name);
  if (found == values_.end()) {
    return std::nullopt;
  }
  return parse_bounded(found->second, name, least, most);
}

std::string Parameters::choice(std::string_view name,
                               std::initializer_list<std::string_view> choices) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::string(*choices.begin())
                                : parse_choice(found->second, name, choices);
}

void refuse_parameters(std::string_view game, std::string_view typed) {
  if (!typed.empty()) {
    throw InputError(msg::no_parameters(game, excerpt(typed)));
  }
}

}  // namespace goishi
