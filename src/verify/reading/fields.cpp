#include "verify/reading/fields.hpp"

#include "verify/reading/scanner.hpp"

namespace goishi::verify {

using nlohmann::json;

json parse_certificate(std::string_view text, MemoryLease& lease, Budget& budget) {
  constexpr int deepest = 4;
  constexpr std::size_t most_objects_and_keys = 10'000;
  constexpr std::uint64_t bytes_of_an_item = 48;
  std::vector<std::set<std::string>> keys;
  std::size_t objects_and_keys = 0;
  const auto watch = [&](int depth, json::parse_event_t event, const json& item) {
    using Event = json::parse_event_t;
    budget.spend(4);
    lease.grow(item.is_string() ? 3 * bytes_of_an_item : bytes_of_an_item, budget);
    objects_and_keys += event == Event::object_start || event == Event::key ? 1 : 0;
    if (depth > deepest || objects_and_keys > most_objects_and_keys) {
      throw InputError(msg::verify_no_certificate());
    }
    if (event == Event::object_start) {
      keys.emplace_back();
    } else if (event == Event::object_end) {
      keys.pop_back();
    } else if (event == Event::key && !keys.back().insert(item.get<std::string>()).second) {
      throw InputError(msg::verify_field_twice(excerpt(item.get<std::string>())));
    }
    return true;
  };
  lease.grow(4 * std::uint64_t{text.size()}, budget);  // The text, and copies of one long string.
  // Freeing a tree allocates, and would crash where the system has just refused. So ask it first.
  const std::uint64_t most_bytes = bytes_of_an_item * std::uint64_t{text.size()};
  ::operator delete(::operator new(std::min(most_bytes, budget.memory_left())));
  json parsed = json::parse(text, watch, false);
  if (!parsed.is_object() || !parsed.contains("format")) {
    throw InputError(msg::verify_no_certificate());
  }
  return parsed;
}

Number number_in(const json& value, const std::string& name) {
  const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  const bool is_negative = text.starts_with('-');
  const std::string_view digits = std::string_view(text).substr(is_negative ? 1 : 0);
  if (!all_digits(digits)) {
    throw InputError(msg::verify_bad_field(name));
  }
  return (is_negative ? -1 : 1) * Scanner(digits).number();
}

const json& Fields::field(const std::string& name, std::optional<Type> type) {
  if (!has(name)) {
    throw InputError(msg::verify_missing_field(name));
  }
  if (type && object_.at(name).type() != type) {
    throw InputError(msg::verify_bad_field(name));
  }
  read_.insert(name);
  return object_.at(name);
}

std::string Fields::choice(const std::string& name, const std::vector<std::string>& choices) {
  std::string chosen = text(name);
  if (std::find(choices.begin(), choices.end(), chosen) == choices.end()) {
    throw InputError(msg::verify_bad_choice(name, excerpt(chosen),
                                            comma_list({choices.begin(), choices.end()})));
  }
  return chosen;
}

Number Fields::number(const std::string& name, Number least) {
  const Number number = number_in(field(name, std::nullopt), name);
  require(number >= least, msg::verify_too_small, name, least);
  return number;
}

const json& Fields::list(const std::string& name, Type of_items) {
  for (const json& item : field(name, Type::array)) {
    if (item.type() != of_items) {
      throw InputError(msg::verify_bad_field(name));
    }
  }
  return object_.at(name);
}

void Fields::allow_no_others() const {
  for (const auto& field : object_.items()) {
    if (!read_.contains(field.key())) {
      throw InputError(msg::verify_unknown_field(excerpt(field.key())));
    }
  }
}

}  // namespace goishi::verify
