#pragma once

#include <functional>
#include <string_view>

#include "base/budget.hpp"
#include "base/text.hpp"

namespace goishi {

// Where a request came in, and how its answer goes out.
struct Door {
  std::function<void(std::string_view)> write;

  // For remarks that must stay out of data such as CSV. May be empty.
  std::function<void(std::string_view)> remark;

  bool wants_json = true;
  Language language = Language::english;  // Unless the request names one.
  std::size_t width = 0;                  // Prose is wrapped to this many columns, unless it is 0.
  bool reads_files = false;               // Whether @path stands for a file's text.
  ProgressCallback on_progress;
  std::optional<std::chrono::steady_clock::time_point> asked_at;  // Not in a conversation.
};

// How a question ended, as the command line's exit status.
enum class Exit { answered = 0, refuted = 1, bad_input = 2, budget_ended = 3, interrupted = 130 };

}  // namespace goishi
