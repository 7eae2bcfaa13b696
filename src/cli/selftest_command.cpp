#include "cli/selftest_command.hpp"

#include <algorithm>
#include <random>

#include "base/layout.hpp"
#include "cli/progress_bar.hpp"
#include "messages/selftest.hpp"

namespace goishi {
namespace {

void give_counts(const selftest::Result& result, Reply& reply) {
  Table table({Align::left, Align::right, Align::right});
  table.add({"", msg::selftest_unit(), msg::selftest_comparisons()});
  Json trials = Json::object();
  for (const selftest::AreaCount& area : result.areas) {
    table.add({area.description, area.trials, area.comparisons});
    trials[std::string(area.name)] = area.trials;
  }
  reply.say(table.lines());
  reply.say(Lines{"", msg::selftest_skipped(result.skipped),
                  msg::selftest_machine(
                      comma_list({result.instruction_sets.begin(), result.instruction_sets.end()}),
                      comma_list({result.thread_counts.begin(), result.thread_counts.end()}))});
  reply.set("trials", std::move(trials));
  reply.set("skipped", result.skipped);
  reply.set("instruction_sets", result.instruction_sets);
  reply.set("thread_counts", result.thread_counts);
}

void give_mismatch(const selftest::Mismatch& mismatch, const std::string& command, Reply& reply) {
  reply.say(Lines{"", msg::selftest_mismatch(mismatch.trial), "  " + mismatch.question,
                  mismatch.difference, msg::selftest_reproduce(), "  " + command});
  reply.set("mismatch", {{"question", mismatch.question},
                         {"message", reply.in_language(mismatch.difference)},
                         {"command", command}});
  reply.refute();
}

// The time is meant to run out, once something has been compared.
Evidence evidence_of(const selftest::Result& result) {
  if (result.mismatch) {
    return {.status = Status::checked, .method = msg::selftest_failed()};
  }
  const auto was_tried = [](const selftest::AreaCount& area) { return area.trials > 0; };
  if (std::none_of(result.areas.begin(), result.areas.end(), was_tried)) {
    return Evidence::unknown(result.stop.value_or(BudgetEnded(StopReason::reach)));
  }
  const bool is_interrupted = result.stop && result.stop->reason() == StopReason::interrupted;
  return {.status = Status::checked,
          .method = msg::selftest_passed(),
          .stop = is_interrupted ? result.stop : std::nullopt};
}

}  // namespace

Command selftest_command() {
  const auto run = [](const Json& fields, Engine& /*engine*/, const Door& door) {
    return with_progress(door, [&](const Door& watched) { return run_selftest(fields, watched); });
  };
  return {{"selftest",
           msg::selftest_help,
           {{"seed", Field::Kind::value, "N", msg::selftest_help_seed},
            {"trial", Field::Kind::value, "N", msg::selftest_help_trial},
            {"time", Field::Kind::value, "30s", msg::selftest_help_time}},
           {"selftest --time 10s", "selftest --seed 7 --time 30m"},
           nullptr,
           {"misere", "plain"}},
          run};
}

Exit run_selftest(const Json& fields, const Door& door, const selftest::Definitions& definitions) {
  const Request request(fields, door);
  selftest::Plan plan{.definitions = definitions};
  plan.seed = request.bounded("seed", 0, UINT32_MAX).value_or(std::random_device{}());
  if (const std::optional<std::uint64_t> trial = request.bounded("trial", 1, INT64_MAX)) {
    plan.first_trial = plan.last_trial = *trial;
  }
  Budget budget = Engine().start(request.settings());

  // The seed goes out first, in case the program does not get to the end.
  Reply reply(door);
  reply.set("seed", plan.seed);
  reply.say(Lines{msg::selftest_heading(plan.seed), ""});
  reply.flush();

  const selftest::Result result = selftest::run(plan, budget);
  give_counts(result, reply);
  if (result.mismatch) {
    give_mismatch(*result.mismatch,
                  "goishi selftest --seed " + std::to_string(plan.seed) + " --trial " +
                      std::to_string(result.mismatch->trial) + " --threads " +
                      std::to_string(budget.threads()),
                  reply);
  }
  const Evidence evidence = evidence_of(result);
  if (evidence.status != Status::unknown) {
    reply.set("holds", !result.mismatch);
  }
  reply.finish(evidence);
  return reply.exit();
}

}  // namespace goishi
