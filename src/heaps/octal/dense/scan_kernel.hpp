#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "heaps/octal/method.hpp"

// The vector steps that look through splits for a few values. marks[v] is `marked` once a move is
// known to have the value v. Until then it is 0, and v is missing.
namespace goishi::octal {

inline constexpr std::uint8_t marked = 255;

// A filter has one slot for each value of the low four bits, and keeps the next eight as a tag. So
// one shuffle and one comparison test a vector of splits for sixteen values.
inline constexpr std::size_t filter_slots = 16;
inline constexpr Nimber values_told_apart = 256 * filter_slots;

// For a slot whose value has been found: few splits have this tag, or none.
inline constexpr std::uint8_t idle_tag = 255;

constexpr std::uint8_t slot_of(Nimber value) {
  return value % filter_slots;
}

constexpr std::uint8_t tag_of(Nimber value) {
  return value / filter_slots % 256;
}

struct ValueBytes {
  const std::uint8_t* slots = nullptr;
  const std::uint8_t* tags = nullptr;
};

// The marks are read in rows, and end in one that stays unmarked.
inline constexpr std::size_t mark_row = 4 * filter_slots;

// The first split that a scan found for a value.
struct Find {
  std::uint32_t part = 0;
  std::uint32_t other_part = 0;
  Value value = 0;
};

// What is known of one heap's options, and which of the missing values its filter watches for.
struct alignas(64) Watch {
  static constexpr std::size_t finds_kept = 32;

  // All values must be below `above_values`, a power of two from mark_row on.
  explicit Watch(Nimber above_values) : bound(above_values), marks(bound + mark_row) {}

  std::array<std::uint8_t, filter_slots> tags{};
  std::uint32_t heap = 0;
  Nimber least_missing = 0;      // As of the last aim.
  std::uint32_t time = 0;        // The stretches scanned.
  std::uint32_t settled_at = 0;  // The time by which the least missing value has had its lap.
  Nimber bound;
  std::uint32_t find_count = 0;
  std::vector<std::uint8_t> marks;
  std::array<Value, filter_slots> watched{};
  std::array<std::uint32_t, filter_slots> since{};  // When each slot last changed its value.
  std::array<Find, finds_kept> finds{};             // The next goes to find_count % finds_kept.
};

// Gives each slot its least missing value. Slots that change note the time.
void aim_filter(Watch& watch);

// The splits after taking `amount` that have one part in first..first + count - 1.
struct Stretch {
  Heap amount = 0;
  Heap first = 0;
  Heap count = 0;  // A multiple of scan_unit.
};

inline constexpr std::size_t scan_unit = 256;
inline constexpr std::size_t longest_scan = 16 * scan_unit;

inline constexpr std::size_t most_scans = 32;

class ByteTable;

// For each watch, marks the splits of its heap that pass its filter.
void scan_splits(const Value* values, const ByteTable& table, const Stretch& stretch,
                 std::span<Watch* const> watches);

}  // namespace goishi::octal
