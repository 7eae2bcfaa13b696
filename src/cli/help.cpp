#include "cli/help.hpp"

#include "base/layout.hpp"
#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "messages/cli.hpp"

namespace goishi {
namespace {

constexpr std::size_t most_help_rows = 200;

void add_fields(Table& table, const std::vector<Field>& fields) {
  for (const Field& field : fields) {
    table.add({usage_of(field), field.help()});
  }
}

Lines common_flags(const std::vector<Field>& fields) {
  Table table({Align::left, Align::left}, most_help_rows);
  add_fields(table, fields);
  table.add({"--json", msg::help_json()});
  Lines lines{"", msg::help_common_heading()};
  append(lines, table.lines());
  return lines;
}

}  // namespace

Lines general_help(const std::vector<Command>& commands) {
  Table table({Align::left, Align::left}, most_help_rows);
  Lines examples{"", msg::help_examples_heading()};
  for (const Question& command : commands) {
    table.add({spoken_name(command), command.summary()});
    examples.push_back(Text("  goishi ") + command.examples.front());
  }
  Lines lines{msg::help_intro(), "", msg::help_commands_heading()};
  append(lines, table.lines());
  append(lines, examples);
  append(lines, common_flags(common_fields()));
  append(lines, {"", msg::help_footer()});
  return lines;
}

Lines command_help(const Question& command) {
  Lines lines{Text("goishi " + spoken_name(command) + ": ") + command.summary(), ""};
  Table table({Align::left, Align::left}, most_help_rows);
  add_fields(table, command.fields);
  append(lines, table.lines());
  append(lines, {"", msg::help_examples_heading()});
  for (const std::string_view example : command.examples) {
    lines.push_back(Text("  goishi ") + example);
  }
  append(lines, common_flags(command.common()));
  return lines;
}

}  // namespace goishi
