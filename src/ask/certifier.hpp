#pragma once

#include "ask/question.hpp"
#include "base/files.hpp"
#include "engine/quotient.hpp"
#include "engine/sequence_questions.hpp"
#include "engine/solve.hpp"
#include "messages/certificates.hpp"

namespace goishi {

inline constexpr Field certificate_field{"certificate", Field::Kind::value, "FILE",
                                         msg::certificate_help};

// What the answer and the certificate of a quotient have in common.
Json quotient_fields(const QuotientAnswer& answer);

// Writes the certificate that a request asks for. If it asks for none, this does nothing.
class Certifier {
 public:
  Certifier(const Request& request, Engine& engine, Reply& reply)
      : request_(request), engine_(engine), reply_(reply) {}

  // Call one before the work. It throws InputError for a file that cannot be written or a game
  // that the checker does not cover, so that neither costs any computing.
  void prepare(const PeriodRequest& request);
  void prepare(const QuotientRequest& request);
  void prepare(const SolveRequest& request);

  // Each returns the answer's evidence, with a stop that says why if no certificate was written.
  Evidence certify(const PeriodAnswer& answer);
  Evidence certify(const QuotientAnswer& answer);
  Evidence certify(const SolveAnswer& answer);

 private:
  void prepare_heap_game(const std::string& typed, FunctionRef<void()> read_game);
  SharedGame game_with_shortcuts(const std::string& typed);
  void open(FunctionRef<void()> require_covered);
  Evidence finish(Evidence evidence, FunctionRef<void()> write);
  void write_fields(std::string_view kind, const Json& claim);
  Json proof_of_outcomes(Ending ending);

  const Request& request_;
  Engine& engine_;
  Reply& reply_;
  std::optional<AtomicFile> file_;
  std::optional<Budget> budget_;  // Its clock starts with the question's.
  std::string game_;              // Of a period or a quotient, by the name that the checker knows.
  bool is_renamed_ = false;
  bool may_be_endless_ = false;
};

}  // namespace goishi
