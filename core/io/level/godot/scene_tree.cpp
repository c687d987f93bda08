#include "core/io/level/godot/scene_tree.h"

#include <QFileInfo>

#include <ranges>

namespace carom::godot {
namespace {

constexpr std::size_t deepestInstance = 64;

void findTiles(Node& node)
{
    node.holdsTiles = node.isTileMap();
    for (Node* child : node.children) {
        if (child->scene == node.scene)
            findTiles(*child);
        node.holdsTiles = node.holdsTiles || child->holdsTiles;
    }
}

} // namespace

const Value* Node::find(std::string_view property) const
{
    for (const Section* section : std::views::reverse(sections))
        if (const Value* value = section->find(property))
            return value;
    return nullptr;
}

const Node& SceneTrees::rootOf(const TextResource& scene)
{
    if (const Node* known = m_roots.value(&scene))
        return *known;
    m_building.push_back(&scene);
    Budget(mostNodes, Messages::tr("nodes"))
        .require(std::ranges::count(scene.sections(), "node", &Section::tag), {scene.path()});
    Node* root = nullptr;
    for (const Section& section : scene.sections()) {
        if (section.tag != "node")
            continue;
        if (bool(root) != bool(section.field("parent")))
            section.where().fail(Messages::tr("every node but the first must name its parent"));
        if (root)
            add(section, *root);
        else
            root = create(section);
    }
    if (!root)
        scene.sections().back().where().fail(
            scene.sections().front().tag == "gd_scene"
                ? Messages::tr("the scene has no nodes; it may have been cut short")
                : Messages::tr("this is a resource, not a scene"));
    findTiles(*root);
    m_building.pop_back();
    m_roots.insert(&scene, root);
    return *root;
}

const Node* SceneTrees::instanceOf(const Value& reference)
{
    const TextResource* scene = m_project.sceneOf(reference);
    if (!scene)
        return nullptr;
    if (auto step = std::ranges::find(m_building, scene); step != m_building.end()) {
        QString loop;
        for (; step != m_building.end(); ++step)
            loop += QFileInfo((*step)->path()).fileName() + " → ";
        reference.fail(Messages::tr("the scene includes itself: %1")
                           .arg(loop + QFileInfo(scene->path()).fileName()));
    }
    if (m_building.size() >= deepestInstance)
        reference.fail(Messages::tr("scenes are nested more than %1 deep").arg(deepestInstance));
    return &rootOf(*scene);
}

Node& SceneTrees::copyOf(const Node& original, const Section& cause)
{
    m_copied.spend(original.children.size() + original.sections.size() - 1, cause.where());
    return m_nodes.emplace_back(original);
}

Node* SceneTrees::create(const Section& section)
{
    const Value* instance = section.field("instance");
    const Node* original = instance ? instanceOf(*instance) : nullptr;
    Node& node = original ? copyOf(*original, section)
                          : m_nodes.emplace_back(Node{.type = section.text("type")});
    node.name = section.text("name");
    node.sections.push_back(&section);
    node.scene = section.file;
    if (section.field("instance_placeholder"))
        m_import.skip(Messages::tr("%1 is a placeholder for %2, which only a script loads")
                          .arg(node.name, section.text("instance_placeholder")));
    return &node;
}

void SceneTrees::add(const Section& section, Node& root)
{
    const QString name = section.text("name");
    const QString parentPath = section.text("parent");
    const QStringList steps = parentPath.split(u'/', Qt::SkipEmptyParts);
    if (steps.size() >= deepestNode)
        section.where().fail(Messages::tr("nodes are nested more than %1 deep").arg(deepestNode));
    Node* parent = &root;
    for (const QString& step : steps)
        if (parent && step != u".")
            parent = childToAlter(*parent, step, section);

    const auto fileName = [&] { return QFileInfo(section.file->path()).fileName(); };
    if (!section.field("type") && !section.field("instance") &&
        !section.field("instance_placeholder")) {
        if (Node* altered = parent ? childToAlter(*parent, name, section) : nullptr)
            altered->sections.push_back(&section);
        else
            m_import.skip(Messages::tr("%1 alters %2/%3, which no longer exists")
                              .arg(fileName(), parentPath, name));
        return;
    }
    if (!parent) {
        m_import.skip(Messages::tr("%1: the parent of %2/%3 no longer exists, so it hangs from the "
                                   "root, as in Godot")
                          .arg(fileName(), parentPath, name));
        parent = &root;
    }
    parent->childNamed.insert(name, parent->children.size());
    parent->children.push_back(create(section));
}

Node* SceneTrees::childToAlter(Node& parent, const QString& name, const Section& cause)
{
    const auto index = parent.childNamed.constFind(name);
    if (index == parent.childNamed.constEnd())
        return nullptr;
    Node*& child = parent.children[*index];
    if (child->scene != parent.scene) {
        child = &copyOf(*child, cause);
        child->scene = parent.scene;
    }
    return child;
}

} // namespace carom::godot
