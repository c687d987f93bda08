#include "core/io/level/godot/project.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace carom::godot {

Project::Project(LevelImport& import) : m_import(import)
{
    QString folder = QFileInfo(import.path).absolutePath();
    for (; !m_folders.contains(folder); folder = QFileInfo(folder).path()) {
        m_folders.append(folder);
        if (QFileInfo::exists(QDir(folder).filePath("project.godot"))) {
            m_root = folder;
            break;
        }
    }
}

const TextResource& Project::open(const QString& path)
{
    // One file by any of its names, so that a scene which includes itself is noticed.
    const QString key = QFileInfo(path).canonicalFilePath();
    const auto found = m_files.find(key);
    if (found != m_files.end())
        return found->second;
    if (const auto failed = m_unreadable.constFind(key); failed != m_unreadable.constEnd())
        throw *failed;
    try {
        return m_files.try_emplace(key, path, m_import.read(path), m_budgets).first->second;
    } catch (const FileError& error) {
        m_unreadable.insert(key, error);
        throw;
    }
}

const TextResource* Project::sceneOf(const Value& reference)
{
    static const QStringList imported{"glb", "gltf", "blend", "fbx", "dae",
                                      "obj", "tmx",  "ldtk",  "escn"};
    const Section& declaration = reference.file->declarationOf(reference);
    const QString path = declaration.text("path");
    if (declaration.tag == "ext_resource" &&
        !imported.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return &follow(declaration, Messages::tr("scene"), "tscn");
    m_import.skip(path.isEmpty()
                      ? Messages::tr("a scene packed inside %1 is not read")
                            .arg(QFileInfo(reference.file->path()).fileName())
                      : Messages::tr("%1 is not a text scene, and is not read").arg(path));
    return nullptr;
}

Resource Project::resourceOf(const Value* reference, const QString& kind)
{
    if (!reference || reference->isNull())
        return {};
    const Section& declaration = reference->file->declarationOf(*reference);
    if (declaration.tag != "ext_resource")
        return {declaration.text("type"), &declaration};
    const std::vector<Section>& sections = follow(declaration, kind, "tres").sections();
    if (sections.back().tag != "resource")
        sections.back().where().fail(
            Messages::tr("no [resource] section follows; the file may have been cut short"));
    return {sections.front().text("type"), &sections.back()};
}

Resource Project::shapeOf(const Value* reference)
{
    Resource shape = resourceOf(reference, Messages::tr("shape"));
    if (shape.section)
        m_shapeBytes.spend(shape.section->size, shape.section->where());
    return shape;
}

QString Project::pathOf(const Section& declaration)
{
    const QString written = declaration.text("path");
    if (written.startsWith("res://"))
        return fromRoot(written.mid(6));
    return resolveReference(written, declaration.file->path());
}

const TextResource& Project::follow(const Section& declaration, const QString& kind,
                                    const QString& extension)
{
    if (const TextResource* known = m_opened.value(&declaration))
        return *known;
    const QString written = declaration.text("path");
    QString path = pathOf(declaration);
    // Godot follows a file that has moved by its uid, and mends the path only on the next save.
    const QString uid = written.startsWith("uid://") ? written : declaration.text("uid");
    if (!uid.isEmpty() && !QFileInfo::exists(path))
        if (const QString moved = fileWithUid(uid); !moved.isEmpty())
            path = moved;

    if (path.endsWith(".scn") || path.endsWith(".res"))
        declaration.where().fail(
            Messages::tr("the %1 \"%2\" is binary, and cannot be read; save it as .%3")
                .arg(kind, written, extension));
    if (!QFileInfo::exists(path) && (written.startsWith("res://") || written == uid))
        declaration.where().fail(
            m_root.isEmpty()
                ? Messages::tr("the %1 \"%2\" is missing, and no folder above has a project.godot")
                      .arg(kind, written)
                : Messages::tr("the %1 \"%2\" is missing from the project in %3")
                      .arg(kind, written, QDir::toNativeSeparators(m_root)));
    const TextResource& file =
        open(locateFile(path.isEmpty() ? written : path, declaration.where(), kind, {extension}));
    m_opened.insert(&declaration, &file);
    return file;
}

QString Project::fromRoot(const QString& relative) const
{
    const auto in = [](const QString& folder, const QString& file) {
        return resolveReference("./" + file, QDir(folder).filePath("project.godot"));
    };
    if (!m_root.isEmpty())
        return in(m_root, relative);
    // Files copied out of their project: in their old folders, or else side by side.
    for (const QString& folder : m_folders)
        if (QFileInfo::exists(in(folder, relative)))
            return in(folder, relative);
    return in(m_folders.front(), QFileInfo(relative).fileName());
}

QString Project::fileWithUid(const QString& uid)
{
    constexpr qint64 longestHeading = 1024;
    static const QRegularExpression ownUid(R"re(\[gd_[^\]]* uid="([^"]+)")re");
    if (!m_byUid) {
        m_byUid.emplace();
        QDirIterator files(
            m_root.isEmpty() ? m_folders.front() : m_root, {"*.tscn", "*.tres"}, QDir::Files,
            m_root.isEmpty() ? QDirIterator::NoIteratorFlags : QDirIterator::Subdirectories);
        while (files.hasNext()) {
            m_import.report(0);
            QFile file(files.next());
            if (file.open(QIODevice::ReadOnly))
                m_byUid->insert(
                    ownUid.match(QString::fromUtf8(file.readLine(longestHeading))).captured(1),
                    file.fileName());
        }
    }
    return m_byUid->value(uid);
}

} // namespace carom::godot
