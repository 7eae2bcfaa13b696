#include "cli/survey.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "base/error.hpp"
#include "messages/survey.hpp"

namespace goishi {
namespace {

// Its arguments are the request, and what to say if the package is missing.
constexpr std::string_view survey_starter = R"py(
import sys
try:
    try:
        from goishi._survey.command import main
    except ImportError as error:
        print(sys.argv[2], f"({error})", file=sys.stderr)
        sys.exit(2)
    sys.exit(main(sys.argv[1]))
except KeyboardInterrupt:
    sys.exit(130)
)py";

std::string survey_interpreter() {
  const char* named = std::getenv("GOISHI_PYTHON");
  if (named != nullptr && *named != '\0') {
    return named;
  }
  // `cmake --install` puts it beside the program.
  std::error_code failure;
  std::filesystem::path installed = std::filesystem::read_symlink("/proc/self/exe", failure);
  installed.replace_filename("goishi-python");
  return !failure && access(installed.c_str(), X_OK) == 0 ? installed.string() : "python3";
}

// Becomes the Python that GOISHI_PYTHON names, or the one installed with this program, or python3.
Exit hand_over_survey(Json fields, Engine& /*engine*/, const Door& door) {
  Request(fields, door).settings();  // Refuses bad common flags before Python has to start.
  fields["lang"] = door.language == Language::japanese ? "ja" : "en";
  fields["json"] = door.wants_json;

  const std::string python = survey_interpreter();
  const std::string starter(survey_starter);
  const std::string request = dump_json(fields);
  const std::string advice = "goishi: " + msg::survey_needs_package(python).in(door.language);
  // Neither Python nor its workers may take a random.py in the user's folder for their own.
  setenv("PYTHONSAFEPATH", "1", 1);
  setenv("PYTHONIOENCODING", "utf-8", 1);  // As this program writes, in any locale.
  execlp(python.c_str(), python.c_str(), "-c", starter.c_str(), request.c_str(), advice.c_str(),
         nullptr);
  throw InputError(msg::survey_needs_python(python, std::generic_category().message(errno)));
}

}  // namespace

Command survey_command() {
  return {{"survey",
           msg::help_survey,
           {{"family", Field::Kind::argument, "[FAMILY]", msg::help_survey_family},
            {"to", Field::Kind::value, "N", msg::help_survey_to},
            {"out", Field::Kind::value, "FILE.db", msg::help_survey_out},
            {"csv", Field::Kind::value, "FILE.csv", msg::help_survey_csv},
            {"plot", Field::Kind::value, "FILE.svg", msg::help_survey_plot},
            {"workers", Field::Kind::value, "N", msg::help_survey_workers},
            {"scheduler", Field::Kind::value, "ADDRESS", msg::help_survey_scheduler},
            {"time", Field::Kind::value, "8h", msg::help_survey_time},
            {"memory", Field::Kind::value, "2G", msg::help_survey_memory},
            {"threads", Field::Kind::value, "N", msg::help_survey_threads}},
           {"survey '0.?\?\?' --to 2^16 --out results.db",
            "survey 'subtraction:?,?,? in 1..20' --out sets.db --csv sets.csv --plot sets.svg",
            "survey 'subtraction:?,?/?,? in 1..9' --out pairs.db",
            "survey @games.txt --to 2^24 --time 8h --scheduler tcp://head:8786"}},
          hand_over_survey};
}

}  // namespace goishi
