#pragma once

#include <string_view>
#include <vector>

#include "ask/reply.hpp"
#include "ask/request.hpp"

namespace goishi {

// A request's field `x_y`, which on the command line is the flag --x-y.
struct Field {
  enum class Kind {
    flag,      // True or false.
    value,     // A text or a number, shown in the help as `placeholder`.
    argument,  // The same, but given by its place. The last one takes all words that are left.
    sum,       // A list of games and positions, which the command line parts with +.
  };

  std::string_view name;
  Kind kind;
  std::string_view placeholder;
  Message help;
};

// One row of the table that drives JSON, flags and --help alike.
struct Question {
  std::string_view name;  // On the command line "tait-solve" is also two words.
  Message summary;
  std::vector<Field> fields;
  std::vector<std::string_view> examples;  // What follows "goishi ".

  // Decodes, calls the engine, and encodes. It ends with Reply::finish, or throws InputError.
  void (*answer)(const Request& request, Engine& engine, Reply& reply);

  std::vector<std::string_view> lacks;  // The common fields that it does not take.

  // The common fields that it takes, but for those that it describes in its own words.
  std::vector<Field> common() const;

  // Among its own fields and the common ones.
  const Field* field(std::string_view wanted) const;
  std::vector<std::string> field_names() const;
};

const std::vector<Question>& all_questions();

// The fields that any request may carry.
const std::vector<Field>& common_fields();

// Throws InputError with the nearest spelling.
const Question& question_named(std::string_view name);

Question solve_question();
Question quotient_question();
Question plot_question();
Question games_question();
std::vector<Question> sequence_questions();
std::vector<Question> counting_questions();
std::vector<Question> tait_questions();

}  // namespace goishi
