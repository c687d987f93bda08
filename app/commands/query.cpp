#include "app/commands/command.h"
#include "core/io/json/json_writer.h"
#include "core/io/query_line.h"

#include <iostream>

namespace carom {
namespace {

void writeAnswer(const Scene& scene, const Query& query, JsonWriter& json)
{
    const Walls& walls = scene.walls();
    if (query.type == Query::Type::Overlap) {
        json.key("state").text(nameOf(walls.overlap(query.circle)));
    } else if (query.type == Query::Type::Closest) {
        if (const auto nearest = walls.closest(query.circle.center))
            json.key("distance")
                .number(nearest->distance)
                .key("at")
                .pair(nearest->at)
                .key("wall")
                .text(scene.wallName(nearest->wall, nearest->at));
        else
            json.key("undefined").text(describe(Undefined::NoWalls));
    } else if (const auto hit = walls.sweep(query.circle, query.move)) {
        json.key("t")
            .number(hit->t)
            .key("contact")
            .pair(hit->contact)
            .key("normal")
            .pair(hit->normal);
        json.key("wall").text(scene.wallName(hit->wall, hit->contact));
    } else {
        json.key("t").null().key("contact").null().key("normal").null().key("wall").null();
    }
}

int runQuery(const Invocation& invocation)
{
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    JsonWriter json(invocation.out);
    int status = 0;
    std::string line;
    for (quint32 number = 1; std::getline(std::cin, line); ++number) {
        const auto query = parseQuery(line);
        if (!query) {
            // Answered too, so that answers stay in step with their questions.
            json.open('{')
                .key("error")
                .text(query.error())
                .key("line")
                .number(number)
                .close()
                .endLine();
            status =
                fail(FileError{Command::tr("standard input"), {number}, query.error()}.message());
        } else if (query->type != Query::Type::Blank) {
            writeAnswer(invocation.scene, *query, json.open('{'));
            json.close().endLine();
        }
        // Whoever asks may be waiting for this answer before asking more.
        if (std::cin.rdbuf()->in_avail() <= 0) {
            json.flush();
            invocation.out.flush();
        }
    }
    return status;
}

} // namespace

Command queryCommand()
{
    return {"query",
            Command::tr("Answer questions about the walls."),
            Command::tr("Each line of standard input gets one line of JSON:\n"
                        "  closest X Y        the nearest wall, and its distance\n"
                        "  overlap X Y R      whether a circle is apart, touching or overlapping\n"
                        "  sweep X Y R DX DY  the first wall that a moving circle hits"),
            {},
            runQuery};
}

} // namespace carom
