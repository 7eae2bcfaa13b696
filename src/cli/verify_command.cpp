#include "cli/verify_command.hpp"

#include <filesystem>

#include "base/files.hpp"
#include "messages/ask.hpp"
#include "messages/certificates.hpp"
#include "verify/verify.hpp"

namespace goishi {
namespace {

std::string read_certificate(const std::string& path, Budget& budget) {
  std::error_code unknown;
  const std::uint64_t size = std::filesystem::file_size(path, unknown);
  const MemoryLease for_reading(unknown ? 0 : 4 * std::min<std::uint64_t>(size, 64 << 20), budget);
  std::string text = read_text_file(path);
  // Freeing what a long certificate was parsed into takes time too.
  constexpr Seconds for_each_byte{70e-9};
  budget.set_aside(for_each_byte * text.size());
  return text;
}

}  // namespace

Question verify_command() {
  return {"verify",
          msg::verify_help,
          {{"file", Field::Kind::argument, "FILE", msg::verify_help_file}},
          {"verify proof.json"},
          nullptr};
}

Exit run_verify(const Json& fields, const Door& door) {
  const Request request(fields, door);
  // The certificate says which ending it is about, and the checker has no shortcuts.
  request.allow_only({"file", "time", "memory", "threads", "lang"}, "verify");
  Budget budget = Engine().start(request.settings(), bounded_time);
  Reply reply(door);
  try {
    const verify::Verdict verdict =
        verify::check(read_certificate(request.text("file"), budget), budget);
    reply.set("holds", verdict.holds);
    reply.set("message", reply.in_language(verdict.message));
    reply.say(Lines{verdict.holds ? msg::verify_holds() : msg::verify_fails(), verdict.message});
    if (!verdict.holds) {
      reply.refute();
    }
    reply.finish(Evidence::proved(verdict.holds ? msg::verify_method() : msg::verify_refuted()));
  } catch (const BudgetEnded& ended) {
    reply.finish(Evidence::unknown(ended));
  } catch (const std::bad_alloc&) {
    reply.finish(Evidence::unknown(BudgetEnded(StopReason::memory, msg::system_out_of_memory())));
  }
  return reply.exit();
}

}  // namespace goishi
