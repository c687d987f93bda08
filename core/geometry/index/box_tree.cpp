#include "core/geometry/index/box_tree.h"

#include <algorithm>

namespace carom::spatial {
namespace {

struct BoxCenter {
    Vec2 at;
    std::int32_t box;
};

class TreeBuilder {
public:
    TreeBuilder(BoxTree& tree, FunctionRef<Box(std::size_t)> boxOf) : m_tree(tree), m_boxOf(boxOf)
    {
    }

    /// Adds a node and all below it, and returns the box round them.
    Box addNode(std::span<BoxCenter> centers)
    {
        std::size_t perChild = 1;
        while (perChild * BoxTree::fanOut < centers.size())
            perChild *= BoxTree::fanOut;
        m_tree.nodes.push_back({});
        return addChildren(m_tree.nodes.size() - 1, centers, perChild);
    }

private:
    Box addChildren(std::size_t parent, std::span<BoxCenter> centers, std::size_t perChild)
    {
        if (centers.size() <= perChild)
            return addChild(parent, centers);

        Box spread;
        for (const BoxCenter& center : centers)
            spread.extend(center.at);
        const int axis = spread.sizes().x() >= spread.sizes().y() ? 0 : 1;
        // Whole multiples of a child's capacity keep the nodes full.
        const std::size_t half = (centers.size() + perChild - 1) / perChild / 2 * perChild;
        std::nth_element(centers.begin(), centers.begin() + half, centers.end(),
                         [axis](const auto& a, const auto& b) { return a.at[axis] < b.at[axis]; });
        const Box first = addChildren(parent, centers.first(half), perChild);
        return first.merged(addChildren(parent, centers.subspan(half), perChild));
    }

    Box addChild(std::size_t parent, std::span<BoxCenter> centers)
    {
        const bool isLeaf = centers.size() == 1;
        const auto child = isLeaf ? ~centers[0].box : std::int32_t(m_tree.nodes.size());
        Box box = isLeaf ? m_boxOf(centers[0].box) : addNode(centers);
        const Box padded = grown(box, searchSlack(magnitudeOf(box)));

        BoxTree::Node& node = m_tree.nodes[parent];
        const int lane = node.count++;
        node.minX[lane] = padded.min().x();
        node.minY[lane] = padded.min().y();
        node.maxX[lane] = padded.max().x();
        node.maxY[lane] = padded.max().y();
        node.children[lane] = child;
        return box;
    }

    BoxTree& m_tree;
    FunctionRef<Box(std::size_t)> m_boxOf;
};

} // namespace

BoxTree::BoxTree(std::size_t count, FunctionRef<Box(std::size_t)> boxOf)
{
    if (count == 0)
        return;
    std::vector<BoxCenter> centers(count);
    for (std::size_t box = 0; box < count; ++box)
        centers[box] = {boxOf(box).center(), std::int32_t(box)};
    nodes.reserve(count / (fanOut - 1) + deepest);
    bounds = TreeBuilder(*this, boxOf).addNode(centers);
}

} // namespace carom::spatial
