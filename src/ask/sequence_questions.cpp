#include "engine/sequence_questions.hpp"

#include "ask/certifier.hpp"
#include "ask/fields.hpp"
#include "ask/values_writer.hpp"
#include "messages/ask.hpp"
#include "report/sequence_report.hpp"

namespace goishi {
namespace {

constexpr Field checkpoint_field{"checkpoint", Field::Kind::value, "FILE", msg::help_checkpoint};
constexpr Field checkpoint_every_field{"checkpoint_every", Field::Kind::value, "60s",
                                       msg::help_checkpoint_every};

ValuesFormat decode_format(const Request& request, const Reply& reply) {
  const std::optional<std::string> format =
      request.choice("format", {"table", "bfile", "csv", "json"});
  if (reply.is_json() && format && format != "json") {
    throw InputError(msg::format_with_json(*format));
  }
  if (reply.is_json() || format == "json") {
    return ValuesFormat::json;
  }
  if (format == "bfile") {
    return ValuesFormat::bfile;
  }
  return format == "csv" ? ValuesFormat::csv : ValuesFormat::table;
}

void answer_values(const Request& request, Engine& engine, Reply& reply) {
  const RangeRequest range = decode_range(request);
  const ValuesFormat format = decode_format(request, reply);
  ValuesWriter writer(format, range, reply);
  const Evidence evidence = values(
      engine, {range, decode_checkpointing(request), format == ValuesFormat::json},
      [&](const Subject& subject) { writer.begin(subject); },
      [&](const HeapRow& row) { writer.add(row); });
  writer.end();
  reply.finish(evidence);
}

void answer_stats(const Request& request, Engine& engine, Reply& reply) {
  const StatsAnswer answer = stats(engine, request.source("game"), request.number("to"),
                                   decode_checkpointing(request), request.settings());
  reply.set("game", answer.subject.game);
  if (const SequenceStats& found = answer.stats; found.to >= 0) {
    reply.set_number("max", found.max);
    reply.set_number("max_at", found.max_at);
    reply.set_number("sum", found.sum);
    reply.set_number("last", found.last);
    reply.set_number("zeros", found.zeros);
    reply.set_number("last_zero", found.last_zero);
  }
  if (answer.resumed_from) {
    reply.set_number("resumed_from", *answer.resumed_from);
  }
  reply.say(report(answer));
  reply.finish(answer.stats.evidence);
}

void answer_period(const Request& request, Engine& engine, Reply& reply) {
  PeriodRequest typed{request.source("game"), request.optional_number("to"), std::nullopt,
                      decode_checkpointing(request), request.settings()};
  if (const std::optional<std::string> of = request.choice("of", {"values", "outcomes"})) {
    typed.of = of == "values" ? Sequence::values : Sequence::outcomes;
  }
  Certifier certifier(request, engine, reply);
  certifier.prepare(typed);
  const PeriodAnswer answer = period(engine, typed);
  reply.set("game", answer.subject.game);
  reply.set("of", answer.of == Sequence::values ? "values" : "outcomes");
  if (const std::optional<Period>& found = answer.result.period) {
    reply.set_number("period", found->length);
    reply.set_number("preperiod", found->preperiod);
    reply.set_number("saltus", found->saltus);
  }
  if (answer.left_share) {
    reply.set("shares", {{"left", answer.left_share->to_string()},
                         {"right", answer.left_share->complement().to_string()}});
  }
  if (answer.resumed_from) {
    reply.set_number("resumed_from", *answer.resumed_from);
  }
  reply.say(report(answer));
  reply.finish(certifier.certify(answer));
}

}  // namespace

std::vector<Question> sequence_questions() {
  return {
      {"values",
       msg::help_values,
       {game_field,
        to_field,
        from_field,
        {"format", Field::Kind::value, "table|bfile|csv|json", msg::help_format},
        checkpoint_field,
        checkpoint_every_field},
       {"values grundy --to 100 --format bfile"},
       answer_values},
      {"stats",
       msg::help_stats,
       {game_field, to_field, checkpoint_field, checkpoint_every_field},
       {"stats 0.6 --to 2^22 --checkpoint officers.ckpt"},
       answer_stats},
      {"period",
       msg::help_period,
       {game_field,
        {"to", Field::Kind::value, "N", msg::help_period_to},
        {"of", Field::Kind::value, "values|outcomes", msg::help_of},
        checkpoint_field,
        checkpoint_every_field,
        certificate_field},
       {"period 0.07 --certificate proof.json", "period 0.16", "period 0.3F"},
       answer_period},
  };
}

}  // namespace goishi
