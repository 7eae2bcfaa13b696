#pragma once

#include <nlohmann/json.hpp>
#include <set>

#include "verify/basics.hpp"

namespace goishi::verify {

// Refuses a key that comes twice, of which two readers might believe different ones. The lease
// pays for the result.
nlohmann::json parse_certificate(std::string_view text, MemoryLease& lease, Budget& budget);

// A JSON number or a decimal string, in the field of that name.
Number number_in(const nlohmann::json& value, const std::string& name);

// One object of a certificate. A field that is missing or of the wrong type is an InputError.
class Fields {
 public:
  using Type = nlohmann::json::value_t;

  explicit Fields(const nlohmann::json& object) : object_(object) {}

  bool has(const std::string& name) const { return object_.contains(name); }
  bool flag(const std::string& name) { return has(name) && field(name, Type::boolean).get<bool>(); }
  std::string text(const std::string& name) { return field(name, Type::string); }
  std::string choice(const std::string& name, const std::vector<std::string>& choices);
  Number number(const std::string& name, Number least = 0);  // A smaller one is a Refutation.
  Fields object(const std::string& name) { return Fields(field(name, Type::object)); }
  const nlohmann::json& list(const std::string& name, Type of_items);
  std::vector<std::string_view> texts(const std::string& name) { return list(name, Type::string); }

  // A field that has not been read would be a statement that nobody checked.
  void allow_no_others() const;

 private:
  const nlohmann::json& field(const std::string& name, std::optional<Type> type);

  const nlohmann::json& object_;
  std::set<std::string> read_;
};

}  // namespace goishi::verify
