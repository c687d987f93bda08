#pragma once

#include "core/geometry/index/walls.h"
#include "tests/support/worlds.h"

#include <string>

namespace carom::bench {

enum class Operation { Build, Closest, Overlap, Ray, Sweep, Crossings };
inline constexpr std::array<std::string_view, 6> operationNames{"build", "closest", "overlap",
                                                                "ray",   "sweep",   "crossings"};

inline constexpr double overlapRadius = 1;
inline constexpr double sweptRadius = 0.4;

/// A segment, or a stretch of a long one.
struct Part {
    Vec2 from;
    Vec2 to;
    std::uint32_t segment;

    Straight straight() const { return {from, to}; }
    Box box() const { return {from.cwiseMin(to), from.cwiseMax(to)}; }
};

/// One scene and the questions that every library is asked about it.
struct Contest {
    Contest(std::string_view scene, std::size_t size, std::size_t queries);

    test::World world;
    std::vector<Shape> shapes;
    std::vector<Part> whole;         // one for each segment
    std::vector<Part> parts;         // long segments are cut, since they ruin a tree of boxes
    std::vector<std::uint32_t> next; // along its loop, by segment; empty if there are no loops
    std::vector<Vec2> points;
    std::vector<Circle> circles;
    std::vector<Sweep> rays;
    std::vector<Sweep> sweeps; // these start clear of every wall

    const std::vector<Sweep>& casts(Operation operation) const
    {
        return operation == Operation::Ray ? rays : sweeps;
    }
};

/// A distance, 1 or 0 for an overlap, or the length of a cast up to its hit, for each query. For
/// crossings it is just their number.
using Answers = std::vector<double>;

/// One way to do an operation with one library.
struct Contender {
    std::string name;
    std::function<void(Answers&)> run;
    bool batched = false;
};

/// Gives contenders for an operation, and keeps for later operations what it had to build.
using Library = std::function<std::vector<Contender>(Operation)>;

Library caromLibrary(const Contest& contest);
Library embreeLibrary(const Contest& contest);
Library boostLibrary(const Contest& contest);
Library cgalLibrary(const Contest& contest);
Library box2dLibrary(const Contest& contest);

/// A contender that answers the queries in turn.
template <class Query, class Ask>
Contender oneByOne(std::string name, const std::vector<Query>& queries, Ask ask)
{
    return {std::move(name), [&queries, ask](Answers& answers) {
                for (std::size_t i = 0; i < queries.size(); ++i)
                    answers[i] = ask(queries[i]);
            }};
}

/// The quickest test in doubles, for peers that leave it to their caller.
inline double squaredDistance(const Vec2& point, const Part& part)
{
    const Vec2 along = part.to - part.from;
    const Vec2 offset = point - part.from;
    const double t = std::clamp(offset.dot(along) / along.squaredNorm(), 0.0, 1.0);
    return (offset - t * along).squaredNorm();
}

/// How far the cast goes before it hits the part; its whole length if it does not.
double travelTo(const Sweep& cast, const Part& part);

/// Counts the crossings among pairs of parts whose boxes meet, by Carom's own exact test.
class CrossingCounter {
public:
    explicit CrossingCounter(const Contest& contest) : m_contest(contest) {}

    /// Takes each pair once.
    void consider(const Part& a, const Part& b);
    double count() const { return double(m_count); }

private:
    const Contest& m_contest;
    std::size_t m_count = 0;
};

/// The right answers to as many of the first queries as can be afforded; perhaps to none.
Answers bruteForce(const Contest& contest, Operation operation);

} // namespace carom::bench
