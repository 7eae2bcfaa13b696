#!/usr/bin/env bash
# Fuzzes the parsers and file readers:  ./run fuzz [SECONDS [TARGET...]], with SECONDS for each.
# Inputs that reach new code stay in build/fuzz/corpus, and faults go to build/fuzz/finds.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

fuzzer=build/fuzz/goishi_fuzz
dictionary=build/fuzz/dictionary

# Whatever a parser compares its input with is a short string in the sources.
write_dictionary() {
  grep --recursive --no-filename --only-matching --extended-regexp '"[^"\\]*"' \
    src/{base,values,games,words,ask,verify,play,tait} src/heaps/subtraction |
    LC_ALL=C sort --unique |
    perl -ne 'next if /^""$|pp"$|.{22}/; s/[^ -~\n]/sprintf "\\x%02X", ord $&/ge; print' \
      >"$dictionary"
}

# Usage: fuzz TARGET SECONDS. Prints one line, or the report of a fault.
fuzz() {
  local corpus=build/fuzz/corpus/$1 log=build/fuzz/$1.log
  mkdir -p "$corpus" build/fuzz/finds
  fuzz/plant.sh "$1" "$corpus"
  # Without the stack of each allocation it runs faster. Running a find again shows them.
  if ! GOISHI_FUZZ_TARGET=$1 ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=16 \
    "$fuzzer" "$corpus" -max_total_time="$2" -dict="$dictionary" -max_len=500 -timeout=10 \
    -entropic_scale_per_exec_time=1 -detect_leaks=0 -print_funcs=0 \
    -artifact_prefix="build/fuzz/finds/$1-" >"$log" 2>&1; then
    grep --text --invert-match '^#[0-9]' "$log"
    echo "$1: a fault. To see it again: GOISHI_FUZZ_TARGET=$1 $fuzzer FILE"
    return 1
  fi
  echo "$1: $(tail -n 1 "$log")"
}

install_missing "${program_needs[@]}" "${sanitizer_needs[@]}"
cmake --preset fuzz --log-level=WARNING >/dev/null
cmake --build build/fuzz --target goishi_fuzz
write_dictionary

# Some targets write a file for each input, and wait until it is stored.
if [[ -w /dev/shm ]]; then
  export TMPDIR=/dev/shm
fi

targets=("${@:2}")
if ((${#targets[@]} == 0)); then
  mapfile -t targets < <(GOISHI_FUZZ_TARGET='' "$fuzzer")
fi

status=0
for target in "${targets[@]}"; do
  fuzz "$target" "${1:-60}" || status=1
done
exit "$status"
