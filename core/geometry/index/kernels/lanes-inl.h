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

/// Farther than any wall, yet its square fits a float.
constexpr double beyondAll = 1e19;

HWY_INLINE Floats each(double value)
{
    return hn::Set(floats, float(value));
}

HWY_INLINE float leastOf(Floats values)
{
    return hn::GetLane(hn::MinOfLanes(floats, values));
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
    const Vec2 nudge(std::copysign(1e-100, direction.x()), std::copysign(1e-100, direction.y()));
    return (direction + nudge).cwiseInverse();
}

/// The segment with the lowest key that each lane has seen. Floats choose among them first, so no
/// branch of a search waits for a segment to come from memory.
class Leaders {
public:
    HWY_INLINE Leaders() : m_keys(each(infinity)), m_beaten(m_keys), m_ids(hn::Zero(ints)) {}

    HWY_INLINE Floats keys() const { return m_keys; }

    HWY_INLINE void add(const Grid& grid, Slot slot, Floats keys)
    {
        const Ints ids =
            hn::BitCast(ints, hn::LoadU(hn::RebindToUnsigned<IntTag>(), grid.members + slot));
        const Floats beaten = hn::Min(m_beaten, hn::Max(m_keys, keys));
        m_beaten = hn::IfThenElse(hn::RebindMask(floats, hn::Eq(ids, m_ids)), m_beaten, beaten);
        m_ids = hn::IfThenElse(hn::RebindMask(ints, hn::Lt(keys, m_keys)), ids, m_ids);
        m_keys = hn::Min(m_keys, keys);
    }

    /// Whether every segment with a key up to the limit still leads its lane.
    HWY_INLINE bool holdAllUpTo(double limit) const
    {
        return hn::AllFalse(floats, hn::Le(m_beaten, each(limit)));
    }

    /// Some segment with a key up to the limit, or any at all if there is none.
    HWY_INLINE SegmentId anyUpTo(double limit) const
    {
        return hn::GetLane(hn::Compress(m_ids, hn::RebindMask(ints, hn::Le(m_keys, each(limit)))));
    }

    /// Visits each once. The limit must be finite.
    template <class Visit>
    HWY_INLINE void forEachUpTo(double limit, Visit visit) const
    {
        for (auto left = hn::RebindMask(ints, hn::Le(m_keys, each(limit)));
             !hn::AllFalse(ints, left);) {
            const std::int32_t id = hn::GetLane(hn::Compress(m_ids, left));
            left = hn::AndNot(hn::Eq(m_ids, hn::Set(ints, id)), left);
            visit(SegmentId(id));
        }
    }

private:
    Floats m_keys;
    Floats m_beaten; // the lowest key of another segment
    Ints m_ids;
};
