// Searches of a box tree. Part of kernels.cpp.

using DoubleTag = hn::CappedTag<double, BoxTree::fanOut>;
using Doubles = hn::Vec<DoubleTag>;
constexpr DoubleTag doubles;

HWY_INLINE Doubles eachBox(double value)
{
    return hn::Set(doubles, value);
}

/// Some boxes of a node, along one axis.
struct Slabs {
    Doubles low, high;

    /// Zero where they meet the stretch.
    HWY_INLINE Doubles gapTo(double from, double to) const
    {
        return hn::Max(hn::Max(hn::Sub(low, eachBox(to)), hn::Sub(eachBox(from), high)),
                       hn::Zero(doubles));
    }

    /// The travel at which a circle enters and leaves them.
    HWY_INLINE Slabs crossedBy(double start, double reciprocal, double reach) const
    {
        const Doubles a = hn::Mul(hn::Sub(low, eachBox(start + reach)), eachBox(reciprocal));
        const Doubles b = hn::Mul(hn::Sub(high, eachBox(start - reach)), eachBox(reciprocal));
        return {hn::Min(a, b), hn::Max(a, b)};
    }
};

/// Visits the boxes whose keys are within the limit, low keys first. keysOf(x, y) gives the keys
/// for some boxes' slabs, NaN for a miss; visit(box) gives the new limit.
template <class KeysOf, class Visit>
HWY_INLINE void searchTree(const BoxTree& tree, double limit, KeysOf keysOf, Visit visit)
{
    struct Pending {
        double key;
        std::int32_t child;
    };
    std::array<Pending, BoxTree::fanOut * BoxTree::deepest> stack;
    stack[0] = {0, 0};
    for (std::size_t size = tree.nodes.empty() ? 0 : 1; size > 0;) {
        const Pending next = stack[--size];
        if (next.key > limit)
            continue;
        if (next.child < 0) {
            limit = std::min(limit, visit(std::uint32_t(~next.child)));
            continue;
        }

        const BoxTree::Node& node = tree.nodes[next.child];
        std::array<double, BoxTree::fanOut> keys;
        unsigned bits = 0;
        for (std::size_t i = 0; i < keys.size(); i += hn::MaxLanes(doubles)) {
            const Doubles some =
                keysOf(Slabs{hn::LoadU(doubles, &node.minX[i]), hn::LoadU(doubles, &node.maxX[i])},
                       Slabs{hn::LoadU(doubles, &node.minY[i]), hn::LoadU(doubles, &node.maxY[i])});
            hn::StoreU(some, doubles, &keys[i]);
            bits |= bitsOf(doubles, hn::Le(some, eachBox(limit))) << i;
        }
        // Only the lowest key is moved to the top, since sorting the rest costs more than it saves.
        const std::size_t siblings = size;
        std::size_t lowest = size;
        for (bits &= (1U << node.count) - 1; bits != 0; ++size) {
            const int lane = takeLowest(bits);
            stack[size] = {keys[lane], node.children[lane]};
            lowest = keys[lane] < stack[lowest].key ? size : lowest;
        }
        if (size > siblings + 1)
            std::swap(stack[lowest], stack[size - 1]);
    }
}

void boxesNear(const BoxTree& tree, const Vec2& point, double distance, BoxVisitor visit)
{
    const auto squared = [slack = searchSlack(magnitude(point))](double reach) {
        return reach < 0 ? reach : (reach + slack) * (reach + slack);
    };
    searchTree(
        tree, squared(distance),
        [&](const Slabs& x, const Slabs& y) HWY_ATTR {
            const Doubles gapX = x.gapTo(point.x(), point.x());
            const Doubles gapY = y.gapTo(point.y(), point.y());
            return hn::MulAdd(gapX, gapX, hn::Mul(gapY, gapY));
        },
        [&](std::uint32_t box) { return squared(visit(box)); });
}

void boxesAlong(const BoxTree& tree, const Course& course, double limit, BoxVisitor visit)
{
    const Vec2 reciprocal = reciprocalOf(course.direction);
    const double reach = course.radius + searchSlack(magnitude(course.start) + course.radius);
    searchTree(
        tree, limit,
        [&](const Slabs& x, const Slabs& y) HWY_ATTR {
            const Slabs inX = x.crossedBy(course.start.x(), reciprocal.x(), reach);
            const Slabs inY = y.crossedBy(course.start.y(), reciprocal.y(), reach);
            const Doubles entered = hn::Max(hn::Max(inX.low, inY.low), hn::Zero(doubles));
            return hn::IfThenElse(hn::Le(entered, hn::Min(inX.high, inY.high)), entered,
                                  hn::NaN(doubles));
        },
        visit);
}

void boxesIn(const BoxTree& tree, const Box& box, FunctionRef<void(std::uint32_t)> visit)
{
    searchTree(
        tree, 0,
        [&](const Slabs& x, const Slabs& y) HWY_ATTR {
            return hn::Max(x.gapTo(box.min().x(), box.max().x()),
                           y.gapTo(box.min().y(), box.max().y()));
        },
        [&](std::uint32_t found) {
            visit(found);
            return 0.0;
        });
}
