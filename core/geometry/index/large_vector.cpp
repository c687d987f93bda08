#include "core/geometry/index/large_vector.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace carom::spatial {
namespace {

constexpr std::size_t hugePage = 2 << 20;

} // namespace

void adviseHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes)
{
#ifdef __linux__
    if (std::align(hugePage, hugePage, memory, bytes))
        madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

void* allocateLarge(std::size_t bytes)
{
    if (bytes < hugePage)
        return ::operator new(bytes);
    void* memory = ::operator new(bytes, std::align_val_t(hugePage));
    adviseHugePages(memory, bytes);
    return memory;
}

void freeLarge(void* memory, std::size_t bytes)
{
    if (bytes < hugePage)
        ::operator delete(memory);
    else
        ::operator delete(memory, std::align_val_t(hugePage));
}

} // namespace carom::spatial
