#include "app/commands/command.h"
#include "app/commands/terminal.h"
#include "core/io/json/json_writer.h"
#include "core/io/query_line.h"

#include <QFile>

#include <iostream>

namespace carom {
namespace {

constexpr std::size_t longestLine = 1 << 16; // bytes

/// Answers lines in batches, which the index takes faster than single queries.
class Answers {
public:
    Answers(const Scene& scene, QIODevice& out) : m_scene(scene), m_json(out) {}

    int status() const { return m_status; }

    void ask(std::string_view line)
    {
        ++m_lines;
        const auto query = line.size() <= longestLine
                               ? parseQuery(line)
                               : Command::tr("the line is longer than %1 bytes").arg(longestLine);
        if (!query)
            return refuse(query.error());
        m_types.push_back(query->type);
        if (query->type == Query::Type::Closest)
            m_points.push_back(query->circle.center);
        else if (query->type == Query::Type::Overlap)
            m_circles.push_back(query->circle);
        else if (query->type == Query::Type::Sweep)
            m_sweeps.push_back({query->circle, query->move});
    }

    void answerAll()
    {
        std::vector<std::optional<NearestWall>> nearest(m_points.size());
        std::vector<ContactState> states(m_circles.size());
        std::vector<std::optional<SweepHit>> hits(m_sweeps.size());
        m_scene.walls().closest(m_points, nearest);
        m_scene.walls().overlap(m_circles, states);
        m_scene.walls().sweep(m_sweeps, hits);
        auto next = std::tuple(nearest.begin(), states.begin(), hits.begin());
        for (const Query::Type type : m_types) {
            if (type == Query::Type::Blank)
                continue;
            m_json.open('{');
            if (type == Query::Type::Closest)
                write(*std::get<0>(next)++);
            else if (type == Query::Type::Overlap)
                m_json.key("state").text(nameOf(*std::get<1>(next)++));
            else
                write(*std::get<2>(next)++);
            m_json.close().endLine();
        }
        m_json.flush();
        m_types.clear();
        m_points.clear();
        m_circles.clear();
        m_sweeps.clear();
    }

private:
    /// A bad line is answered too, so that answers stay in step with their questions.
    void refuse(const QString& cause)
    {
        answerAll();
        m_json.open('{').key("error").text(cause).key("line").number(m_lines).close().endLine();
        m_status = fail(FileError{Command::tr("standard input"), {m_lines}, cause}.message());
    }

    void write(const std::optional<NearestWall>& nearest)
    {
        if (!nearest) {
            m_json.key("undefined").text(describe(Undefined::NoWalls));
            return;
        }
        m_json.key("distance").number(nearest->distance).key("at").pair(nearest->at);
        m_json.key("wall").text(m_scene.wallName(nearest->wall, nearest->at));
    }

    void write(const std::optional<SweepHit>& hit)
    {
        if (!hit) {
            m_json.key("t").null().key("contact").null().key("normal").null().key("wall").null();
            return;
        }
        m_json.key("t").number(hit->t).key("contact").pair(hit->contact);
        m_json.key("normal").pair(hit->normal);
        m_json.key("wall").text(m_scene.wallName(hit->wall, hit->contact));
    }

    const Scene& m_scene;
    JsonWriter m_json;
    quint32 m_lines = 0;
    int m_status = 0;
    std::vector<Query::Type> m_types;
    std::vector<Vec2> m_points;
    std::vector<Circle> m_circles;
    std::vector<Sweep> m_sweeps;
};

/// Waits for one byte of standard input, and takes whatever else has come. Empty at its end.
std::string_view readSome(std::span<char> room)
{
    if (!std::cin.get(room[0]))
        return {};
    std::size_t size = 1;
    while (const auto more = std::cin.readsome(room.data() + size, std::ssize(room) - size))
        size += more;
    return {room.data(), size};
}

/// In bytes; 0 unless standard input is a file.
qint64 sizeOfInput()
{
    QFile input;
    return input.open(stdin, QIODevice::ReadOnly) && !input.isSequential() ? input.size() : 0;
}

int runQuery(const Invocation& invocation)
{
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    // To wait for the next question is no work to show.
    const auto size = double(sizeOfInput());
    std::optional<Activity> activity;
    const auto progress =
        size > 0 ? activity.emplace(Command::tr("Answering queries")).reporter() : nullptr;

    Answers answers(invocation.scene, invocation.out);
    std::vector<char> room(1 << 20);
    std::string line;
    double taken = 0;
    for (std::string_view text; !(text = readSome(room)).empty();) {
        taken += double(text.size());
        for (std::size_t end = 0; (end = text.find('\n')) != text.npos;
             text.remove_prefix(end + 1)) {
            answers.ask(line.append(text.substr(0, end)));
            line.clear();
        }
        line.append(text.substr(0, longestLine + 1 - line.size()));
        // Whoever asks may be waiting for these answers before asking more.
        answers.answerAll();
        invocation.out.flush();
        if (progress)
            progress(taken / size);
    }
    answers.ask(line);
    answers.answerAll();
    return std::cin.bad() ? fail(Command::tr("standard input cannot be read")) : answers.status();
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
