#pragma once

#include "cli/commands.hpp"
#include "selftest/selftest.hpp"

// `goishi selftest`. It switches the instruction set of the whole process, so it is no question
// for the other doors.
namespace goishi {

Command selftest_command();

// Throws InputError.
Exit run_selftest(const Json& fields, const Door& door,
                  const selftest::Definitions& definitions = {});

}  // namespace goishi
