// What the kernels share: vectors of entries. Part of kernels.cpp.

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, widestChunk>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;
constexpr FloatTag floats;
constexpr IntTag ints;
constexpr Slot lanes = hn::MaxLanes(floats);

/// Stands in for zero as a divisor.
constexpr float tiny = 1e-36F;

HWY_INLINE Floats each(double value)
{
    return hn::Set(floats, float(value));
}

/// One bit for each lane, the first lane lowest.
template <class Tag>
HWY_INLINE unsigned bitsOf(Tag tag, hn::Mask<Tag> mask)
{
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    return bytes[0] | unsigned(bytes[1]) << 8;
}

/// The bits of the lanes before `count`, which must not be negative.
HWY_INLINE unsigned firstBits(Slot count)
{
    return (1U << std::min(count, lanes)) - 1;
}

HWY_INLINE int takeLowest(unsigned& bits)
{
    const int lane = std::countr_zero(bits);
    bits &= bits - 1;
    return lane;
}

HWY_INLINE Floats clampedToUnit(Floats value)
{
    return hn::Min(hn::Max(value, hn::Zero(floats)), each(1));
}

/// Whether some value from a to b lies within `reach` of zero.
HWY_INLINE hn::Mask<FloatTag> comesWithin(Floats a, Floats b, Floats reach)
{
    return hn::And(hn::Le(hn::Min(a, b), reach), hn::Ge(hn::Max(a, b), hn::Neg(reach)));
}

/// Entries that follow each other. A chunk may run past the cells that were asked for: what lies
/// there is either another true entry, or a blank, which fails every comparison.
struct Chunk {
    Floats fromX, fromY, toX, toY;

    static HWY_INLINE Chunk at(const Grid& grid, Slot slot)
    {
        Chunk chunk;
        const float* first = &grid.entries[slot].fromX;
#if HWY_TARGET == HWY_SCALAR
        hn::LoadInterleaved4(floats, first, chunk.fromX, chunk.fromY, chunk.toX, chunk.toY);
#else
        // Half the shuffles of LoadInterleaved4.
        const Floats a = hn::LoadU(floats, first);
        const Floats b = hn::LoadU(floats, first + lanes);
        const Floats c = hn::LoadU(floats, first + 2 * lanes);
        const Floats d = hn::LoadU(floats, first + 3 * lanes);
        const Floats lowX = hn::ConcatEven(floats, b, a);
        const Floats lowY = hn::ConcatOdd(floats, b, a);
        const Floats highX = hn::ConcatEven(floats, d, c);
        const Floats highY = hn::ConcatOdd(floats, d, c);
        chunk = {hn::ConcatEven(floats, highX, lowX), hn::ConcatEven(floats, highY, lowY),
                 hn::ConcatOdd(floats, highX, lowX), hn::ConcatOdd(floats, highY, lowY)};
#endif
        return chunk;
    }

    static HWY_INLINE Chunk repeating(const Entry& entry)
    {
        return {hn::Set(floats, entry.fromX), hn::Set(floats, entry.fromY),
                hn::Set(floats, entry.toX), hn::Set(floats, entry.toY)};
    }

    HWY_INLINE Chunk seenFrom(Floats x, Floats y) const
    {
        return {hn::Sub(fromX, x), hn::Sub(fromY, y), hn::Sub(toX, x), hn::Sub(toY, y)};
    }

    /// From the origin.
    HWY_INLINE Floats squaredDistance() const
    {
        const Floats alongX = hn::Sub(toX, fromX);
        const Floats alongY = hn::Sub(toY, fromY);
        const Floats length = hn::MulAdd(alongX, alongX, hn::MulAdd(alongY, alongY, each(tiny)));
        const Floats shadow = hn::NegMulSub(fromX, alongX, hn::Mul(fromY, alongY));
        const Floats t = clampedToUnit(hn::Div(shadow, length));
        const Floats x = hn::MulAdd(t, alongX, fromX);
        const Floats y = hn::MulAdd(t, alongY, fromY);
        return hn::MulAdd(x, x, hn::Mul(y, y));
    }
};

/// Reciprocals for slab tests, in which a zero counts as a tiny number of its sign.
HWY_INLINE Vec2 reciprocalOf(const Vec2& direction)
{
    const auto invert = [](double part) {
        return 1 / std::copysign(std::max(std::abs(part), 1e-100), part);
    };
    return {invert(direction.x()), invert(direction.y())};
}
