#pragma once

#include <QtGlobal>

#include <concepts>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace quayside::tables {

/// Bit `i` tells whether `text[i]` is one of `wanted`. All `Width` bytes must be readable.
template <int Width>
    requires(Width % 16 == 0 && Width <= 64)
[[gnu::always_inline]] inline quint64 positionsOf(const char *text, std::same_as<char> auto... wanted)
{
    quint64 bits = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
    for (int i = 0; i < Width; i += 16) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i *>(text + i));
        const __m128i hits = (_mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted)) | ...);
        bits |= quint64(_mm_movemask_epi8(hits)) << i;
    }
#else
    for (int i = 0; i < Width; ++i)
        bits |= quint64(((text[i] == wanted) | ...)) << i;
#endif
    return bits;
}

/// `count` is below 64.
constexpr quint64 lowBits(size_t count)
{
    return (quint64{1} << count) - 1;
}

} // namespace quayside::tables
