#include "core/io/trace_csv.h"

#include "core/io/json/json_writer.h"

namespace carom {
namespace {

/// A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first.
std::string textCell(std::string_view text)
{
    std::string cell = "\"";
    if (!text.empty() &&
        std::string_view("=+-@\t\r\n").find(text.front()) != std::string_view::npos)
        cell += '\'';
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

std::string pairCells(const Vec2& pair)
{
    return ',' + exactText(pair.x()) + ',' + exactText(pair.y());
}

} // namespace

void writeTraceCsv(const Scene& scene, Key ball, const TraceLimits& limits, QIODevice& device,
                   const std::function<bool(const Leg&)>& onLeg)
{
    const auto writeRow = [&device](const std::string& event, const BallState& state,
                                    const std::string& contact) {
        const std::string row = event + ',' + exactText(state.time) + pairCells(state.center) +
                                pairCells(state.velocity) + contact + "\r\n";
        return device.write(row.data(), qint64(row.size())) > 0;
    };
    const std::string noContact = ",,,,,";
    const Ball& start = *scene.value(ball).as<Ball>();
    device.write("event,time,x,y,vx,vy,contact_x,contact_y,normal_x,normal_y,wall\r\n");
    writeRow("start", {0, start.center, start.velocity}, noContact);
    const auto onHit = [&](const Hit& hit) {
        return writeRow("bounce", {hit.time, hit.center, hit.bounce.outgoing},
                        pairCells(hit.contact) + pairCells(hit.normal) + ',' +
                            textCell(scene.wallName(hit.wall, hit.contact)));
    };
    const TraceEnd end =
        trace(scene.walls(), start, scene.settings().gravity, limits, {onHit, onLeg});
    writeRow(std::string("end: ") + nameOf(end.reason), end.state, noContact);
}

} // namespace carom
