#!/usr/bin/env bash
# Usage: plant.sh TARGET FOLDER. Writes each seed of the target to a file of its own.
set -euo pipefail
root=$(dirname "${BASH_SOURCE[0]}")/..
folder=$2

plant_files() {
  local file
  for file in "$@"; do
    cp "$file" "$folder/seed-${file##*/}"
  done
}

# A line is one input, in which \t and the like stand for their bytes.
plant_lines() {
  local line count=0
  while IFS= read -r line; do
    count=$((count + 1))
    printf '%b' "$line" >"$folder/seed-$count"
  done <"$root/fuzz/seeds/$1.txt"
}

case $1 in
  checkpoint) plant_files "$root"/tests/heaps/samples/*.ckpt ;;
  certificate)
    plant_files "$root"/tests/cli/certificates/*.json
    plant_lines certificate
    ;;
  strategy) plant_lines solve ;;
  *) plant_lines "$1" ;;
esac
