#include "core/io/level/godot/art.h"

#include <QFileInfo>
#include <QtEndian>

namespace carom::godot {
namespace {

/// A scene does not say how large its images are, yet centres them.
std::optional<Box> extentOfPng(const QString& path)
{
    QFile file(path);
    if (!path.endsWith(".png", Qt::CaseInsensitive) || !QFileInfo(path).isFile() ||
        !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray header = file.read(24);
    if (header.size() < 24 || header.mid(12, 4) != "IHDR")
        return std::nullopt;
    return Box(Vec2::Zero(), Vec2(qFromBigEndian<quint32>(header.constData() + 16),
                                  qFromBigEndian<quint32>(header.constData() + 20)));
}

} // namespace

Art::Texture Art::textureOf(const Value* reference)
{
    if (!reference || reference->isNull())
        return {};
    const Section& declaration = reference->file->declarationOf(*reference);
    if (m_textures.contains(&declaration))
        return m_textures[&declaration];
    m_textures.insert(&declaration, {});

    Texture texture;
    if (declaration.tag == "ext_resource" && !declaration.text("path").endsWith(".tres")) {
        texture.image = m_project.pathOf(declaration);
        texture.region = extentOfPng(texture.image);
    } else {
        m_import.attempt(Messages::tr("a texture is not shown"), [&] {
            const Section& wrapper = *m_project.resourceOf(reference, {}).section;
            const Value* inner = wrapper.find("atlas");
            inner = inner ? inner : wrapper.find("diffuse_texture");
            if (inner && inner->constructor() == "ExtResource") {
                texture.image = m_project.pathOf(inner->file->declarationOf(*inner));
                const Value* region = wrapper.find("region");
                texture.region = region ? region->rectangle() : extentOfPng(texture.image);
            }
        });
    }
    return m_textures[&declaration] = texture;
}

std::optional<std::uint32_t> Art::addSprite(const Value* texture, const Box& region,
                                            const Affine& toLevel)
{
    constexpr double largestImage = 1e6;
    const Texture found = textureOf(texture);
    const Box inImage = found.region ? region.translated(found.region->min()) : region;
    if (!(inImage.sizes().array() >= 1).all() || !(inImage.min().array() >= -largestImage).all() ||
        !(inImage.max().array() <= largestImage).all())
        return std::nullopt;
    const QRect pixels(int(inImage.min().x()), int(inImage.min().y()), int(inImage.sizes().x()),
                       int(inImage.sizes().y()));
    return m_import.addSprite({found.image, pixels, toLevel});
}

void Art::placeSprite2D(const Node& node, const Affine& toLevel, double z)
{
    const Texture texture = textureOf(node.find("texture"));
    Box sheet;
    if (flagOf(node, "region_enabled", false) && node.find("region_rect")) {
        sheet = node.find("region_rect")->rectangle();
    } else if (texture.region) {
        sheet = Box(Vec2::Zero(), texture.region->sizes());
    } else {
        if (QFileInfo::exists(texture.image))
            m_import.skip(Messages::tr("the art of a Sprite2D is shown only from PNG images"));
        return;
    }
    const Vec2 frames =
        Vec2(numberOf(node, "hframes", 1), numberOf(node, "vframes", 1)).cwiseMax(1.0);
    const Vec2 size = sheet.sizes().cwiseQuotient(frames);
    const double frame = numberOf(node, "frame", 0);
    const Vec2 cell(std::fmod(frame, frames.x()), std::floor(frame / frames.x()));
    const Vec2 corner = sheet.min() + size.cwiseProduct(cell);
    const Vec2 centre =
        vectorOf(node, "offset") + size * (flagOf(node, "centered", true) ? 0 : 0.5);
    const Vec2 flips(flagOf(node, "flip_h", false) ? -1 : 1,
                     flagOf(node, "flip_v", false) ? -1 : 1);
    Affine toNode = toLevel;
    toNode.translate(centre).scale(flips).translate(-size / 2);
    if (const auto sprite = addSprite(node.find("texture"), {corner, corner + size}, toNode))
        place({.index = *sprite}, z);
}

void Art::place(const Placement& placement, double z)
{
    const std::vector<Placement>& art = m_import.source.art;
    if (m_runs.empty() || m_runs.back().z != z)
        m_runs.push_back({z, art.size(), art.size()});
    m_import.placeArt(placement);
    m_runs.back().to = art.size();
}

void Art::finish()
{
    if (std::ranges::is_sorted(m_runs, {}, &Run::z))
        return;
    std::ranges::stable_sort(m_runs, {}, &Run::z);
    const std::vector<Placement> art = std::exchange(m_import.source.art, {});
    m_import.source.art.reserve(art.size());
    for (const Run& run : m_runs)
        m_import.source.art.insert(m_import.source.art.end(), art.data() + run.from,
                                   art.data() + run.to);
}

} // namespace carom::godot
