#pragma once

// Every kernel includes this before Highway.

// Emscripten has one instruction set, and only Highway's headers.
#ifdef __EMSCRIPTEN__
#define HWY_COMPILE_ONLY_STATIC
#endif

// The kernels need 16 lanes even without vector instructions. Highway withholds that emulation from
// g++ 12.2 over a fault in high-half multiplication (GCC bug 106322), which they do not use.
#define HWY_BROKEN_EMU128 0

// The kernels keep vectors in arrays, so the size of a vector must be known when they are compiled.
// Such an array is initialised with {}: on arm64, g++ cannot compile its default constructor.
// SSSE3 would only serve processors from before 2010.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
