#pragma once

/// Inlines all that a function calls. It is for the few whose whole work takes nanoseconds.
#ifdef __GNUC__
#define CAROM_FLATTEN __attribute__((flatten))
#else
#define CAROM_FLATTEN
#endif

namespace carom::spatial {

/// Starts to fetch memory that will soon be read.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
    __asm__ volatile(""); // or GCC drops a function that only prefetches, as having no effect
#endif
}

} // namespace carom::spatial
