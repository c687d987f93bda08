#pragma once

#include <cstddef>
#include <new>
#include <utility>
#include <vector>

namespace carom::spatial {

/// A hint for memory that has not been written yet.
void adviseHugePages(void* memory, std::size_t bytes);

void* allocateLarge(std::size_t bytes);
void freeLarge(void* memory, std::size_t bytes);

/// Asks for huge pages, which make random reads cheaper, and leaves new numbers unset.
template <class Value>
struct LargeAllocator {
    using value_type = Value;

    LargeAllocator() = default;
    template <class Other>
    LargeAllocator(const LargeAllocator<Other>&)
    {
    }

    Value* allocate(std::size_t count)
    {
        return static_cast<Value*>(allocateLarge(count * sizeof(Value)));
    }
    void deallocate(Value* values, std::size_t count) { freeLarge(values, count * sizeof(Value)); }
    void construct(Value* place) { ::new (place) Value; }

    bool operator==(const LargeAllocator&) const = default;
};

template <class Value>
using LargeVector = std::vector<Value, LargeAllocator<Value>>;

template <class Vector>
std::size_t bytesOf(const Vector& vector)
{
    // NOLINTNEXTLINE(bugprone-sizeof-expression): some of them do hold pointers.
    return vector.capacity() * sizeof(typename Vector::value_type);
}

} // namespace carom::spatial
