#pragma once

#include "ask/question.hpp"
#include "engine/sequence_questions.hpp"
#include "messages/ask.hpp"

// Fields that several questions have.
namespace goishi {

inline constexpr Field game_field{"game", Field::Kind::argument, "GAME", msg::help_game};
inline constexpr Field from_field{"from", Field::Kind::value, "N", msg::help_from};
inline constexpr Field to_field{"to", Field::Kind::value, "N", msg::help_to};

inline std::optional<Checkpointing> decode_checkpointing(const Request& request) {
  if (!request.has("checkpoint") && !request.has("checkpoint_every")) {
    return std::nullopt;
  }
  Checkpointing checkpointing{request.text("checkpoint")};
  checkpointing.interval = request.duration("checkpoint_every").value_or(checkpointing.interval);
  return checkpointing;
}

inline RangeRequest decode_range(const Request& request) {
  return {request.source("game"), request.optional_number("from").value_or(0), request.number("to"),
          request.settings()};
}

}  // namespace goishi
