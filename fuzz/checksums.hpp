#pragma once

#include <boost/crc.hpp>
#include <cstdint>
#include <cstring>
#include <string>

namespace goishi::fuzz {

// Writes the checksum of bytes[first..end) at `end`, chained to `previous`, and returns it.
inline std::uint32_t seal(std::string& bytes, std::size_t first, std::size_t end,
                          std::uint32_t previous) {
  boost::crc_32_type crc;
  crc.process_bytes(&previous, sizeof previous);
  crc.process_bytes(&bytes[first], end - first);
  const std::uint32_t checksum = crc.checksum();
  std::memcpy(&bytes[end], &checksum, sizeof checksum);
  return checksum;
}

// Mends a checkpoint as far as its records can be followed, since no mutation gets past a checksum.
// The layout is that of src/heaps/checkpoint.cpp, on a little-endian machine.
inline std::string with_right_checksums(std::string_view checkpoint) {
  constexpr std::size_t header_bytes = 44;
  constexpr std::size_t prefix_bytes = 5;
  constexpr std::size_t checksum_bytes = 4;
  std::string bytes(checkpoint);
  if (bytes.size() < header_bytes) {
    return bytes;
  }
  std::uint32_t checksum = 0;
  for (std::size_t record = header_bytes; record + prefix_bytes <= bytes.size();) {
    const std::uint64_t width = static_cast<unsigned char>(bytes[record]);
    std::uint32_t items = 0;
    std::memcpy(&items, &bytes[record + 1], sizeof items);
    const std::uint64_t end = record + prefix_bytes + width * items;
    if (end + checksum_bytes > bytes.size()) {
      break;
    }
    checksum = seal(bytes, record, end, checksum);
    record = end + checksum_bytes;
  }
  std::memcpy(&bytes[header_bytes - 2 * checksum_bytes], &checksum, checksum_bytes);
  seal(bytes, 0, header_bytes - checksum_bytes, 0);
  return bytes;
}

}  // namespace goishi::fuzz
