#include "views/navigator/navigator_model.h"

#include "views/common/format.h"
#include "views/common/workspace.h"
#include "views/navigator/table_parts.h"

namespace rl {

using Kind = Place::Kind;

struct NavigatorModel::Node {
    Node *parent = nullptr;
    Place place;
    std::string name;
    std::vector<std::unique_ptr<Node>> children; ///< By name, except for connections.
    bool familiesWanted = false;
    bool familiesHidden = false;
    Severity heat = Severity::Info;
    Request describing;
    std::optional<Error> untyped;
    std::optional<TableParts::Detail> detail;
    std::vector<TableName> indexTables; ///< Of a table: its global indexes.
    bool onlyIndexIsHot = false;
    std::map<TableName, TableName> indexOf; ///< Of a connection: the data table of each global index.

    auto placeFor(const std::string &childName) const {
        return std::ranges::lower_bound(children, childName, {}, &Node::name);
    }
    Node *child(const std::string &childName) const {
        const auto found = placeFor(childName);
        return found != children.end() && (*found)->name == childName ? found->get() : nullptr;
    }
    std::unique_ptr<Node> makeChild(const std::string &childName) {
        Place below = place;
        (place.space.empty() ? below.space : place.table.empty() ? below.table : below.family) = childName;
        below.cluster = place.space.empty() && childName.empty();
        return std::make_unique<Node>(Node{.parent = this, .place = std::move(below), .name = childName});
    }
};

namespace {

struct Note {
    QString text;
    Tone tone = Tone::Dim;
};

bool isDisabled(const Place &place) {
    const TableSummary *table = place.tableName() ? place.workspace->findTable(*place.tableName()) : nullptr;
    return table && !table->enabled;
}

Note noteOf(const Place &place, Severity heat) {
    if (place.kind() == Kind::Table && isDisabled(place))
        return {NavigatorModel::tr("disabled")};
    if (heat > Severity::Info)
        return {NavigatorModel::tr("● hot"), heat == Severity::Critical ? Tone::Bad : Tone::Warn};
    if (place.kind() != Kind::Connection)
        return {};
    if (place.workspace->state() == Workspace::State::Opening)
        return {NavigatorModel::tr("opening…")};
    if (place.workspace->silence())
        return {NavigatorModel::tr("no answer"), Tone::Bad};
    if (const auto &error = place.workspace->error())
        return {error->code() == Code::Locked ? NavigatorModel::tr("in use") : NavigatorModel::tr("failed"), Tone::Bad};
    if (place.workspace->profile().readOnly && !place.workspace->isReadOnly())
        return {NavigatorModel::tr("unlocked"), Tone::Warn};
    return {place.workspace->isReadOnly() ? NavigatorModel::tr("read-only") : QString()};
}

QString searchText(const Place &place, const std::vector<TableName> &indexes) {
    std::string text = place.table.empty() ? place.space : place.space + ':' + place.table;
    for (const TableName &index : indexes)
        text += '\n' + index.name;
    return QString::fromStdString(text);
}

QVariant dataOf(const TableParts::Detail &detail, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return formatBytes(detail.name);
    case Qt::ToolTipRole:
        return plainToolTip(detail.toolTip);
    case Qt::AccessibleDescriptionRole:
    case NavigatorModel::NoteRole:
        return detail.note;
    case NavigatorModel::NoteToneRole:
        return static_cast<int>(detail.warns ? Tone::Warn : Tone::Dim);
    case NavigatorModel::IconRole:
        return detail.icon;
    case NavigatorModel::LocalIndexRole:
        return detail.isLocalIndex;
    default:
        return {};
    }
}

} // namespace

NavigatorModel::NavigatorModel(QObject *parent) : QAbstractItemModel(parent), m_root(std::make_unique<Node>()) {}

NavigatorModel::~NavigatorModel() = default;

void NavigatorModel::addWorkspace(Workspace *workspace, int row) {
    beginInsertRows({}, row, row);
    m_root->children.insert(
        m_root->children.begin() + row,
        std::make_unique<Node>(Node{.parent = m_root.get(), .place = {workspace}, .name = workspace->profile().name}));
    endInsertRows();
    connect(workspace, &Workspace::stateChanged, this, [this, workspace] { follow(workspace); });
    connect(workspace, &Workspace::accessChanged, this, [this, workspace] { follow(workspace); });
    connect(workspace, &Workspace::tablesChanged, this, [this, workspace] {
        follow(workspace);
        findIndexes(workspace);
    });
    connect(workspace, &Workspace::tableChanged, this, [this, workspace](const TableName &table) {
        if (const Node *node = find(Place::of(workspace, table)); node && node->familiesWanted)
            loadFamilies(node->place);
    });
    follow(workspace);
}

void NavigatorModel::removeWorkspace(Workspace *workspace) {
    const int row = indexOf(Place{workspace}).row();
    workspace->disconnect(this);
    beginRemoveRows({}, row, row);
    m_root->children.erase(m_root->children.begin() + row);
    endRemoveRows();
}

void NavigatorModel::follow(Workspace *workspace) {
    // A user with few rights may see tables, but not their namespaces. HBase's own namespace holds no user's tables.
    std::map<std::string, std::vector<std::string>> tablesBySpace;
    for (const NamespaceDescriptor &space : workspace->namespaces()) {
        if (space.name != "hbase")
            tablesBySpace[space.name];
    }
    // The row "Cluster" has no name, so it comes first.
    if (workspace->state() == Workspace::State::Open)
        tablesBySpace[{}];
    Node *connection = find({workspace});
    std::erase_if(connection->indexOf, [&](const auto &entry) {
        return !workspace->findTable(entry.first) || !workspace->findTable(entry.second);
    });
    std::map<TableName, std::vector<TableName>> indexTables;
    for (const TableSummary &table : workspace->tables()) {
        if (const auto index = connection->indexOf.find(table.name); index != connection->indexOf.end())
            indexTables[index->second].push_back(table.name);
        else
            tablesBySpace[table.name.space].push_back(table.name.name);
    }
    std::vector<std::string> spaces;
    spaces.reserve(tablesBySpace.size());
    for (const auto &entry : tablesBySpace)
        spaces.push_back(entry.first);

    setChildren(connection, spaces);
    emit dataChanged(indexOf(connection), indexOf(connection));
    for (const auto &space : connection->children) {
        setChildren(space.get(), tablesBySpace[space->name]);
        for (const auto &table : space->children) {
            const std::vector<TableName> &indexes = indexTables[{space->name, table->name}];
            if (std::exchange(table->indexTables, indexes) != indexes && table->familiesWanted)
                loadFamilies(table->place);
        }
        if (!space->children.empty())
            emit dataChanged(indexOf(space->children.front().get()), indexOf(space->children.back().get()));
    }
}

void NavigatorModel::findIndexes(Workspace *workspace) {
    if (workspace->state() != Workspace::State::Open)
        return;
    Node *connection = find({workspace});
    const auto show = [this, connection](const std::map<TableName, TableName> &indexOf) {
        if (std::exchange(connection->indexOf, indexOf) != indexOf)
            follow(connection->place.workspace);
    };
    // Without the right to read Phoenix's catalogue, indexes show as the tables that they are.
    connection->describing = workspace->read(
        this, [](Connection &source, const Task &task) { return readIndexTables(source, task); }, show, {});
}

void NavigatorModel::setChildren(Node *parent, const std::vector<std::string> &names) {
    auto &children = parent->children;
    const auto isGone = [&](const auto &child) { return !std::ranges::binary_search(names, child->name); };
    for (auto first = children.begin(); (first = std::find_if(first, children.end(), isGone)) != children.end();) {
        const auto end = std::find_if_not(first, children.end(), isGone);
        beginRemoveRows(indexOf(parent), static_cast<int>(first - children.begin()),
                        static_cast<int>(end - children.begin()) - 1);
        first = children.erase(first, end);
        endRemoveRows();
    }
    for (std::size_t row = 0; row < names.size(); ++row) {
        std::vector<std::unique_ptr<Node>> added;
        while (row + added.size() < names.size() &&
               (row == children.size() || names[row + added.size()] != children[row]->name))
            added.push_back(parent->makeChild(names[row + added.size()]));
        if (added.empty())
            continue;
        beginInsertRows(indexOf(parent), static_cast<int>(row), static_cast<int>(row + added.size()) - 1);
        children.insert(children.begin() + static_cast<std::ptrdiff_t>(row), std::make_move_iterator(added.begin()),
                        std::make_move_iterator(added.end()));
        endInsertRows();
        row += added.size();
    }
}

void NavigatorModel::loadFamilies(const Place &table) {
    Node *node = find(table);
    node->familiesWanted = true;
    node->describing = table.workspace->read(
        this,
        [name = *table.tableName()](Connection &connection, const Task &task) {
            return readTableParts(connection, name, task);
        },
        [this, node](const TableParts &parts) { showParts(node, parts); },
        [this](const Error &error) { emit failed(error); });
}

void NavigatorModel::showParts(Node *table, TableParts parts) {
    for (const TableName &index : parts.untyped ? table->indexTables : std::vector<TableName>())
        parts.details.push_back({.name = index.name, .icon = "index", .note = tr("index"), .table = index});
    // No family's name has a control character, so these sort first, and in their own order.
    const auto nameAt = [](std::size_t place) { return QString::asprintf("\1%06zu", place).toStdString(); };
    std::vector<std::string> names;
    names.reserve(parts.details.size() + parts.families.size());
    while (names.size() < parts.details.size())
        names.push_back(nameAt(names.size()));
    names.insert(names.end(), parts.families.begin(), parts.families.end());
    table->familiesHidden = parts.families.empty();
    table->untyped = parts.untyped;
    setChildren(table, names);
    for (std::size_t place = 0; place < parts.details.size(); ++place) {
        Node *node = table->children[place].get();
        node->detail = parts.details[place];
        node->place = node->detail->table ? Place::of(table->place.workspace, *node->detail->table) : table->place;
        node->place.column = node->detail->table ? std::string() : node->detail->name;
        emit dataChanged(indexOf(node), indexOf(node));
    }
    emit dataChanged(indexOf(table), indexOf(table));
}

void NavigatorModel::setHot(Workspace *workspace, const HotTables &hot) {
    const auto flag = [this](Node *node, Severity heat) {
        if (std::exchange(node->heat, heat) != heat)
            emit dataChanged(indexOf(node), indexOf(node));
    };
    const auto heatOf = [&](const TableName &table) { return hot.contains(table) ? hot.at(table) : Severity::Info; };
    const Node *connection = find({workspace});
    if (!connection)
        return;
    for (const std::unique_ptr<Node> &space : connection->children) {
        const auto inSpace = [&](const auto &entry) { return Place::of(workspace, entry.first).space == space->name; };
        if (space->heat == Severity::Info && std::ranges::none_of(hot, inSpace))
            continue;
        Severity gravest = Severity::Info;
        for (const std::unique_ptr<Node> &table : space->children) {
            const Severity own = heatOf(table->place.tableName().value());
            Severity withIndexes = own;
            for (const TableName &index : table->indexTables)
                withIndexes = std::max(withIndexes, heatOf(index));
            for (const std::unique_ptr<Node> &part : table->children)
                flag(part.get(), part->detail && part->detail->table ? heatOf(*part->detail->table) : Severity::Info);
            if (std::exchange(table->onlyIndexIsHot, own < withIndexes) != (own < withIndexes))
                emit dataChanged(indexOf(table.get()), indexOf(table.get()));
            flag(table.get(), withIndexes);
            gravest = std::max(gravest, table->heat);
        }
        flag(space.get(), gravest);
    }
}

NavigatorModel::Node *NavigatorModel::nodeAt(const QModelIndex &index) const {
    return index.isValid() ? static_cast<Node *>(index.internalPointer()) : m_root.get();
}

NavigatorModel::Node *NavigatorModel::find(const Place &place) const {
    const auto connection =
        std::ranges::find(m_root->children, place.workspace, [](const auto &node) { return node->place.workspace; });
    Node *node = connection == m_root->children.end() ? nullptr : connection->get();
    if (node && place.cluster)
        return node->child({});
    if (const auto table = place.tableName(); node && table && node->indexOf.contains(*table)) {
        const Node *data = find(Place::of(place.workspace, node->indexOf.at(*table)));
        for (std::size_t part = 0; data && part < data->children.size(); ++part) {
            if (data->children[part]->place.tableName() == table)
                return data->children[part].get();
        }
        return nullptr;
    }
    for (const std::string *name : {&place.space, &place.table, &place.family}) {
        if (node && !name->empty())
            node = node->child(*name);
    }
    return node;
}

Place NavigatorModel::placeOf(const QModelIndex &index) const {
    return nodeAt(index)->place;
}

QModelIndex NavigatorModel::indexOf(const Place &place) const {
    return indexOf(find(place));
}

QModelIndex NavigatorModel::indexOf(const Node *node) const {
    if (!node || !node->parent)
        return {};
    const auto &siblings = node->parent->children;
    const auto found = node->parent == m_root.get()
                           ? std::ranges::find_if(siblings, [node](const auto &each) { return each.get() == node; })
                           : node->parent->placeFor(node->name);
    return createIndex(static_cast<int>(found - siblings.begin()), 0, node);
}

QModelIndex NavigatorModel::index(int row, int column, const QModelIndex &parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, nodeAt(parent)->children[static_cast<std::size_t>(row)].get());
}

QModelIndex NavigatorModel::parent(const QModelIndex &child) const {
    return indexOf(nodeAt(child)->parent);
}

int NavigatorModel::rowCount(const QModelIndex &parent) const {
    return static_cast<int>(nodeAt(parent)->children.size());
}

bool NavigatorModel::hasChildren(const QModelIndex &parent) const {
    const Kind kind = nodeAt(parent)->place.kind();
    return kind == Kind::Connection || (kind == Kind::Table && !nodeAt(parent)->detail) || rowCount(parent) > 0;
}

QVariant NavigatorModel::data(const QModelIndex &index, int role) const {
    if (!index.isValid())
        return {};
    const Node &node = *nodeAt(index);
    const Place &place = node.place;
    const bool isConnection = place.kind() == Kind::Connection;
    if (place.cluster && (role == Qt::DisplayRole || role == Qt::ToolTipRole))
        return role == Qt::DisplayRole ? tr("Cluster") : tr("The hottest servers and regions of all tables");
    if (node.parent->place.kind() == Kind::Table && role == SearchRole)
        return data(index.parent(), role);
    const bool isNote = role == NoteRole || role == NoteToneRole || role == Qt::AccessibleDescriptionRole;
    if (node.onlyIndexIsHot && isNote && role != NoteToneRole)
        return tr("● hot index");
    if (node.detail && (!isNote || node.heat == Severity::Info))
        return dataOf(*node.detail, role);
    switch (role) {
    case Qt::DisplayRole:
        return isConnection ? place.workspace->name() : formatBytes(node.name);
    case Qt::ToolTipRole:
        if (node.familiesHidden)
            return plainToolTip(tr("%1\nYou may not see its families and settings.").arg(formatBytes(node.name)));
        if (node.untyped)
            return plainToolTip(toQString(*node.untyped));
        if (!isConnection)
            return plainToolTip(formatBytes(node.name));
        return plainToolTip(place.workspace->error() ? toQString(*place.workspace->error())
                                                     : QString::fromStdString(locationOf(place.workspace->profile())));
    case Qt::AccessibleDescriptionRole:
    case NoteRole:
        if (node.untyped && noteOf(place, node.heat).text.isEmpty())
            return tr("untyped");
        return node.familiesHidden && node.heat == Severity::Info ? tr("limited") : noteOf(place, node.heat).text;
    case NoteToneRole:
        return static_cast<int>(noteOf(place, node.heat).tone);
    case DimmedRole:
        return isDisabled(place);
    case SearchRole:
        return searchText(place, node.indexTables);
    default:
        return {};
    }
}

} // namespace rl
