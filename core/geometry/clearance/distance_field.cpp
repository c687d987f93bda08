#include "core/geometry/clearance/distance_field.h"

#include "core/geometry/projection.h"

namespace carom::passage {
namespace {

constexpr int tileSide = 8;

/// Quarters the view again and again, and keeps for each square only the pieces that can be the
/// nearest to one of its pixels.
class FieldPainter {
public:
    FieldPainter(const Walls& walls, const PixelGrid& grid)
        : m_grid(grid),
          m_field(std::size_t(grid.width) * grid.height, std::numeric_limits<float>::infinity())
    {
        const Vec2 half = grid.pixel / 2 * Vec2(grid.width, -grid.height);
        const Vec2 center = grid.corner + half;
        const std::optional<NearestWall> nearest = walls.closest(center);
        if (!nearest)
            return;
        const double reach = std::abs(nearest->distance) + 2 * half.norm();
        std::vector<WallPiece> pieces;
        walls.piecesIn({center - Vec2::Constant(reach), center + Vec2::Constant(reach)}, pieces);
        for (const WallPiece& piece : pieces)
            std::visit([&](const auto& shape) { add(shape, center, reach); }, piece.shape);
        int side = tileSide;
        while (side < std::max(grid.width, grid.height))
            side *= 2;
        paint(0, 0, side, 0);
    }

    std::vector<float> take() { return std::move(m_field); }

private:
    /// A segment with a thickness, in pixels. Pixel (x, y) has its centre at (x, y).
    struct Capsule {
        Vec2 from;
        Vec2 way; // unit
        double length;
        double radius;

        Vec2 offsetOf(const Vec2& point) const
        {
            return point - from - std::clamp(way.dot(point - from), 0.0, length) * way;
        }
    };

    Vec2 toPixels(const Vec2& point) const
    {
        return (point - m_grid.corner).cwiseProduct(Vec2(1, -1)) / m_grid.pixel - Vec2(0.5, 0.5);
    }

    void add(const Circle& circle, const Vec2&, double)
    {
        m_kept.push_back({toPixels(circle.center), Vec2(1, 0), 0, circle.radius / m_grid.pixel});
    }

    void add(Straight wall, const Vec2& center, double reach)
    {
        if (wall.extent != Extent::Segment) {
            const Vec2 beyond = (reach + (wall.from - center).norm()) * wall.along().normalized();
            wall = {wall.extent == Extent::Line ? Vec2(wall.from - beyond) : wall.from,
                    wall.from + beyond};
        }
        const Vec2 along = toPixels(wall.to) - toPixels(wall.from);
        m_kept.push_back({toPixels(wall.from), along.normalized(), along.norm(), 0});
    }

    /// The square's candidates are those of m_kept from `first` on.
    void paint(int x, int y, int side, std::size_t first)
    {
        if (x >= m_grid.width || y >= m_grid.height)
            return;
        const std::size_t end = m_kept.size();
        keepNear(Vec2(x, y) + Vec2::Constant((side - 1) / 2.0), (side - 1) / std::numbers::sqrt2,
                 first);
        const int half = side / 2;
        if (side == tileSide)
            paintTile(x, y, end);
        else
            for (int quarter = 0; quarter < 4; ++quarter)
                paint(x + quarter % 2 * half, y + quarter / 2 * half, half, end);
        m_kept.resize(end);
    }

    void keepNear(const Vec2& center, double reach, std::size_t first)
    {
        const std::size_t end = m_kept.size();
        m_offsets.resize(end - first);
        std::size_t nearest = 0;
        for (std::size_t i = 0; i < end - first; ++i) {
            const Vec2 offset = m_kept[first + i].offsetOf(center);
            const double length = offset.norm();
            m_offsets[i] = {offset / (length + 1e-30), length - m_kept[first + i].radius};
            nearest = m_offsets[i].distance < m_offsets[nearest].distance ? i : nearest;
        }
        // Across the square, no distance falls below its tangent plane, and the least one rises
        // above its own by no more than a bend that is slight far from the walls.
        const Offset least = m_offsets[nearest];
        const double bend =
            least.distance > reach ? reach * reach / (2 * (least.distance - reach)) : 2 * reach;
        for (std::size_t i = 0; i < end - first; ++i) {
            const double lead = m_offsets[i].distance - least.distance;
            if (lead <= 2 * reach &&
                (lead <= bend || lead - bend <= reach * (m_offsets[i].away - least.away).norm()))
                m_kept.push_back(m_kept[first + i]);
        }
    }

    void paintTile(int x, int y, std::size_t first)
    {
        using Tile = Eigen::Array<float, tileSide, tileSide, Eigen::RowMajor>;
        static const Tile across =
            Eigen::Array<float, 1, tileSide>::LinSpaced(0, tileSide - 1).replicate<tileSide, 1>();
        static const Tile down = across.transpose();
        Tile least = Tile::Constant(std::numeric_limits<float>::infinity());
        for (const Capsule& capsule : std::span(m_kept).subspan(first)) {
            const Vec2 way = capsule.length > 0 ? capsule.way : Vec2(1, 0);
            const Vec2 offset = Vec2(x, y) - capsule.from;
            const Tile ahead = float(way.x()) * across + float(way.y()) * down;
            const Tile aside =
                float(way.x()) * down - float(way.y()) * across + float(cross(way, offset));
            const Tile beyond = (ahead + float(way.dot(offset))).min(0.0f) +
                                (ahead + float(way.dot(offset) - capsule.length)).max(0.0f);
            least = least.min((aside.square() + beyond.square()).sqrt() - float(capsule.radius));
        }
        for (int row = 0; row < std::min(tileSide, m_grid.height - y); ++row)
            std::copy_n(&least(row, 0), std::min(tileSide, m_grid.width - x),
                        &m_field[std::size_t(y + row) * m_grid.width + x]);
    }

    struct Offset {
        Vec2 away; // unit
        double distance;
    };

    const PixelGrid& m_grid;
    std::vector<float> m_field;
    std::vector<Capsule> m_kept;
    std::vector<Offset> m_offsets;
};

} // namespace

std::vector<float> distanceField(const Walls& walls, const PixelGrid& grid)
{
    return FieldPainter(walls, grid).take();
}

} // namespace carom::passage
