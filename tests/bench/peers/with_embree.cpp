#include "tests/bench/peers/contest.h"

#include <embree3/rtcore.h>

#include <map>

namespace carom::bench {
namespace {

enum class Primitive { Boxes, Quads, Capsules };

using EmbreeScene = std::shared_ptr<RTCSceneTy>;

/// Tall boxes make Embree's surface-area heuristic count perimeters, as it should in the plane.
constexpr float wallHeight = 50;

void boundsOfPart(const RTCBoundsFunctionArguments* arguments)
{
    const Box box = static_cast<const Part*>(arguments->geometryUserPtr)[arguments->primID].box();
    *arguments->bounds_o = {float(box.min().x()), float(box.min().y()), -wallHeight, 0,
                            float(box.max().x()), float(box.max().y()), wallHeight,  0};
}

template <class Value>
Value* newBuffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format, std::size_t count)
{
    return static_cast<Value*>(
        rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(Value), count));
}

RTCGeometry newGeometry(RTCDevice device, const std::vector<Part>& parts, Primitive primitive)
{
    const auto count = unsigned(parts.size());
    if (primitive == Primitive::Boxes) {
        RTCGeometry boxes = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_USER);
        rtcSetGeometryUserPrimitiveCount(boxes, count);
        rtcSetGeometryUserData(boxes, const_cast<Part*>(parts.data()));
        rtcSetGeometryBoundsFunction(boxes, boundsOfPart, nullptr);
        return boxes;
    }
    using Vertex = std::array<float, 4>;
    const auto vertex = [](const Vec2& at, float z) {
        return Vertex{float(at.x()), float(at.y()), z, float(sweptRadius)};
    };
    if (primitive == Primitive::Quads) {
        RTCGeometry quads = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_QUAD);
        auto* corners =
            newBuffer<Vertex>(quads, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, 4 * count);
        auto* indices = newBuffer<std::array<unsigned, 4>>(quads, RTC_BUFFER_TYPE_INDEX,
                                                           RTC_FORMAT_UINT4, count);
        for (unsigned i = 0; i < count; ++i) {
            *corners++ = vertex(parts[i].from, -wallHeight);
            *corners++ = vertex(parts[i].to, -wallHeight);
            *corners++ = vertex(parts[i].to, wallHeight);
            *corners++ = vertex(parts[i].from, wallHeight);
            indices[i] = {4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 3};
        }
        return quads;
    }
    RTCGeometry curves = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_ROUND_LINEAR_CURVE);
    auto* ends = newBuffer<Vertex>(curves, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT4, 2 * count);
    auto* indices = newBuffer<unsigned>(curves, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT, count);
    for (unsigned i = 0; i < count; ++i) {
        *ends++ = vertex(parts[i].from, 0);
        *ends++ = vertex(parts[i].to, 0);
        indices[i] = 2 * i;
    }
    return curves;
}

EmbreeScene newScene(const std::vector<Part>& parts, Primitive primitive, RTCBuildQuality quality)
{
    static RTCDevice device = rtcNewDevice("threads=1");
    EmbreeScene scene(rtcNewScene(device), rtcReleaseScene);
    rtcSetSceneBuildQuality(scene.get(), quality);
    RTCGeometry geometry = newGeometry(device, parts, primitive);
    rtcSetGeometryBuildQuality(geometry, quality);
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene.get());
    return scene;
}

struct PointSearch {
    const Part* parts;
    Vec2 point;
    double squaredReach;
    bool stopsAtFirst;
    bool found = false;

    void run(RTCScene scene)
    {
        RTCPointQuery query{float(point.x()), float(point.y()), 0, 0,
                            float(std::sqrt(squaredReach))};
        RTCPointQueryContext context;
        rtcInitPointQueryContext(&context);
        rtcPointQuery(scene, &query, &context, visit, this);
    }

    static bool visit(RTCPointQueryFunctionArguments* arguments)
    {
        auto& search = *static_cast<PointSearch*>(arguments->userPtr);
        const double square = squaredDistance(search.point, search.parts[arguments->primID]);
        if (square >= search.squaredReach)
            return false;
        search.found = true;
        search.squaredReach = search.stopsAtFirst ? 0 : square;
        arguments->query->radius = std::sqrt(float(search.squaredReach));
        return true;
    }
};

Contender pointQueries(const Contest& contest, RTCScene scene, Operation operation)
{
    const bool isOverlap = operation == Operation::Overlap;
    const double reach = isOverlap ? overlapRadius : 2 * contest.world.width;
    return oneByOne("Embree", contest.points, [=, &contest](const Vec2& point) {
        PointSearch search{contest.parts.data(), point, reach * reach, isOverlap};
        search.run(scene);
        return isOverlap ? double(search.found) : std::sqrt(search.squaredReach);
    });
}

/// Casts `group` rays with each call: singly if it is 1, else as a stream.
Contender casts(const Contest& contest, RTCScene scene, Operation operation, unsigned group)
{
    const auto run = [=, &contest](Answers& answers) {
        const std::vector<Sweep>& all = contest.casts(operation);
        const double length = contest.world.width;
        std::vector<RTCRayHit> rays(group);
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        for (std::size_t first = 0; first < all.size(); first += group) {
            const auto count = unsigned(std::min<std::size_t>(group, all.size() - first));
            for (unsigned i = 0; i < count; ++i) {
                const Eigen::Vector2f start = all[first + i].circle.center.cast<float>();
                const Eigen::Vector2f way = (all[first + i].move * (1 / length)).cast<float>();
                rays[i].ray = {start.x(), start.y(),     0,  0, way.x(), way.y(), 0,
                               0,         float(length), ~0U};
                rays[i].hit.geomID = RTC_INVALID_GEOMETRY_ID;
            }
            if (group == 1)
                rtcIntersect1(scene, &context, rays.data());
            else
                rtcIntersect1M(scene, &context, rays.data(), count, sizeof(RTCRayHit));
            for (unsigned i = 0; i < count; ++i)
                answers[first + i] = rays[i].ray.tfar;
        }
    };
    return {"Embree", run, group > 1};
}

} // namespace

Library embreeLibrary(const Contest& contest)
{
    using Scenes = std::map<Primitive, EmbreeScene>;
    return [&contest, scenes = Scenes()](Operation operation) mutable -> std::vector<Contender> {
        const auto sceneOf = [&](Primitive primitive) {
            if (!scenes[primitive])
                scenes[primitive] = newScene(contest.parts, primitive, RTC_BUILD_QUALITY_HIGH);
            return scenes[primitive].get();
        };
        const auto quickBuild = [&](Primitive primitive) -> Contender {
            return {"Embree", [&contest, primitive](Answers&) {
                        newScene(contest.whole, primitive, RTC_BUILD_QUALITY_LOW);
                    }};
        };
        switch (operation) {
        case Operation::Build:
            return {quickBuild(Primitive::Boxes), quickBuild(Primitive::Quads)};
        case Operation::Closest:
        case Operation::Overlap:
            return {pointQueries(contest, sceneOf(Primitive::Boxes), operation),
                    pointQueries(contest, sceneOf(Primitive::Quads), operation)};
        case Operation::Crossings:
            return {};
        default:
            RTCScene scene =
                sceneOf(operation == Operation::Ray ? Primitive::Quads : Primitive::Capsules);
            return {casts(contest, scene, operation, 1), casts(contest, scene, operation, 256)};
        }
    };
}

} // namespace carom::bench
