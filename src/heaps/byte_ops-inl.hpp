// Included once for each instruction set, so it has Highway's guard in place of the usual one.
#if defined(GOISHI_BYTE_OPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GOISHI_BYTE_OPS_INL
#undef GOISHI_BYTE_OPS_INL
#else
#define GOISHI_BYTE_OPS_INL
#endif

#include <hwy/highway.h>

#include <cstdint>
#include <cstring>

// Two steps for which WebAssembly has an instruction, but Highway 1.0.3 uses scalar code.
HWY_BEFORE_NAMESPACE();
namespace goishi::HWY_NAMESPACE {

// Each index is below 16, and picks from the 16 bytes of the table that lie beside it.
template <class Bytes>
HWY_INLINE Bytes pick_bytes(Bytes table, Bytes indices) {
#if HWY_TARGET == HWY_WASM
  return Bytes{wasm_i8x16_swizzle(table.raw, indices.raw)};
#else
  return hwy::HWY_NAMESPACE::TableLookupBytes(table, indices);
#endif
}

// Writes a bit for each lane of a whole vector of bytes.
template <class Tag, class ByteMask>
HWY_INLINE void store_lane_bits([[maybe_unused]] Tag tag, ByteMask mask, std::uint8_t* bits) {
#if HWY_TARGET == HWY_WASM
  const auto word = static_cast<std::uint16_t>(wasm_i8x16_bitmask(mask.raw));
  std::memcpy(bits, &word, sizeof word);
#else
  hwy::HWY_NAMESPACE::StoreMaskBits(tag, mask, bits);
#endif
}

}  // namespace goishi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
