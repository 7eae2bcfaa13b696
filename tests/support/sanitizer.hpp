#pragma once

namespace goishi {

#ifdef __SANITIZE_ADDRESS__
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

// The size of a long test. The release build looks for wrong answers, over the full range. The
// sanitized one, which is many times as slow, only has to reach the same code.
template <class Size>
constexpr Size full_or_sanitized(Size full, Size sanitized) {
  return is_sanitized ? sanitized : full;
}

}  // namespace goishi
