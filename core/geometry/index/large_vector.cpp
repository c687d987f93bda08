#include "core/geometry/index/large_vector.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace carom::spatial {
namespace {

constexpr std::size_t hugePage = 2 << 20;

} // namespace

void* allocateLarge(std::size_t bytes)
{
    if (bytes < hugePage)
        return ::operator new(bytes);
    void* memory = ::operator new(bytes, std::align_val_t(hugePage));
#ifdef __linux__
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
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
