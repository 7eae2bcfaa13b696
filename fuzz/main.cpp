// libFuzzer's entries. GOISHI_FUZZ_TARGET names the target; without one, the program lists them.

#include <cstdio>
#include <cstdlib>

#include "targets.hpp"

namespace {

goishi::fuzz::Target chosen_target = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls them by these names.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*words*/) {
  const auto& targets = goishi::fuzz::targets();
  const char* const name = std::getenv("GOISHI_FUZZ_TARGET");
  const auto named = targets.find(name != nullptr ? name : "");
  if (named == targets.end()) {
    for (const auto& [known, target] : targets) {
      std::puts(known.c_str());
    }
    std::exit(2);
  }
  chosen_target = named->second;
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  goishi::fuzz::run(chosen_target, {bytes, size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
