#include "views/browser/grid_model.h"

#include "engine/transfer/field_query.h"
#include "views/common/format.h"
#include "views/common/part_colors.h"

namespace rl::browser {
namespace {

using Scope = Target::Scope;
using Style = GridModel::Face::Style;

void mark(GridModel::Face &face, const Staging::Entry &entry) {
    face.staged = true;
    face.refused |= !entry.problem.isEmpty();
}

/// The key in the colours of its columns, with the salt and the separators dim.
QList<std::pair<QString, QColor>> runsOf(BytesView key, const std::vector<SqlColumns::KeyPart> &parts) {
    QList<std::pair<QString, QColor>> runs;
    const char *done = key.begin();
    for (std::size_t part = 0; part < parts.size(); ++part) {
        runs.emplace_back(formatBytes({done, parts[part].bytes.begin()}), Theme::colors().dim);
        runs.emplace_back(formatBytes(parts[part].bytes), fieldColor(part));
        done = parts[part].bytes.end();
    }
    runs.emplace_back(formatBytes({done, key.end()}), Theme::colors().dim);
    return runs;
}

} // namespace

GridModel::GridModel(Staging *staging, QObject *parent) : QAbstractTableModel(parent), m_staging(staging) {
    connect(staging, &Staging::changed, this, [this] {
        placeAddedLines();
        placeColumns(true);
        placeItems();
        repaint();
    });
}

void GridModel::repaint() {
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::DisplayRole});
}

GridModel::Part GridModel::part(int section) const {
    if (isList())
        return static_cast<Part>(section + m_query.openRow.has_value());
    return section == 0 ? Part::Key : section < keySections() ? Part::KeyPart : Part::Value;
}

std::string GridModel::sectionId(int section) const {
    constexpr const char *parts[] = {"key", "column", "value", "time"};
    if (part(section) == Part::KeyPart)
        return "part " + std::to_string(m_keyParts[section - 1] + 1);
    return isList() || section == 0 ? parts[static_cast<int>(part(section))]
                                    : escapeBytes(m_sections[section - keySections()].name());
}

Target GridModel::target(const QModelIndex &index) const {
    const CellAddress &item = m_items[index.row()];
    if (part(index.column()) == Part::Key || part(index.column()) == Part::KeyPart ||
        (isList() && !item.column.qualifier))
        return {{item.row, {}}, Scope::Row};
    return {{item.row, isList() ? item.column : m_sections[index.column() - keySections()]}};
}

bool GridModel::knows(const CellAddress &cell) const {
    const Line *line = findLine(cell);
    return line && !line->cells.empty() && !isUnread(cell) && !dropsValues() &&
           (!m_query.isSelective() || line->find(cell.column));
}

const StoredCell *GridModel::stored(const CellAddress &cell) const {
    const Line *line = findLine(cell);
    return line ? line->find(cell.column) : nullptr;
}

bool GridModel::isUnread(const CellAddress &cell) const {
    const Line *line = findLine(cell);
    return line && line->cut && line->cells.back().column < cell.column;
}

bool GridModel::dropsValues() const {
    return !m_query.openRow && m_query.filter && m_query.filter->contains(Filter::Kind::KeyOnly);
}

bool GridModel::lacksValue(const CellAddress &cell) const {
    if (!dropsValues() || !stored(cell))
        return false;
    const Staging::Entry *entry = m_staging->deciding(cell);
    return !entry || !entry->change.value;
}

std::optional<Version> GridModel::shown(const CellAddress &cell) const {
    if (const Staging::Entry *entry = m_staging->deciding(cell); entry && entry->change.value)
        return entry->change.version;
    const StoredCell *found = stored(cell);
    return found ? std::optional(found->current) : std::nullopt;
}

Sight GridModel::sight(const Target &target) const {
    Sight sight;
    if (target.scope == Scope::Cell) {
        if (const StoredCell *cell = stored(target.address))
            sight.cells = {*cell};
        return sight;
    }
    const auto add = [&](const Line &line, bool isPart) {
        std::ranges::copy_if(line.cells, std::back_inserter(sight.cells), [&](const StoredCell &cell) {
            return target.scope == Scope::Row || cell.column.family == target.address.column.family;
        });
        if ((isPart || m_query.isSelective()) && !line.cells.empty())
            sight.restUpTo = std::min({line.readAt, m_query.time.max - 1, sight.restUpTo.value_or(latestTimestamp)});
    };
    if (m_query.openRow) {
        for (const Line &line : m_lines)
            add(line, m_moreAbove || m_moreBelow);
    } else if (const Line *line = findLine(target.address)) {
        add(*line, line->cut);
    }
    return sight;
}

ShownType GridModel::type(const CellAddress &cell) const {
    if (const phoenix::ColumnDef *column = m_sql.find(cell.column))
        return column->type;
    if (const auto chosen = m_chosenTypes.find(cell.column); chosen != m_chosenTypes.end())
        return chosen->second;
    if (const GridColumn *known = findColumn(cell.column))
        return known->suggested;
    const StoredCell *found = stored(cell);
    const std::optional<Version> sample = found ? found->current : shown(cell);
    return sample ? suggestType(std::array{&*sample}) : ValueType::Text;
}

void GridModel::setType(const Column &column, ValueType type) {
    m_chosenTypes.erase(column);
    addTypes({{column, type}});
    emit typeChosen(column, type);
}

void GridModel::addTypes(std::map<Column, ValueType> types) {
    if (types.empty())
        return;
    m_chosenTypes.merge(types);
    repaint();
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    emit typeChanged();
}

void GridModel::replaceTypes(std::map<Column, ValueType> types) {
    std::erase_if(types, [&](const auto &entry) {
        const auto chosen = m_chosenTypes.find(entry.first);
        return chosen != m_chosenTypes.end() && chosen->second == entry.second;
    });
    for (const auto &[column, type] : types)
        m_chosenTypes.erase(column);
    addTypes(std::move(types));
}

bool GridModel::canChange(const CellAddress &cell) const {
    const Staging::Entry *entry = m_staging->deciding(cell);
    return m_editable && (!entry || entry->change.target.scope == Scope::Cell);
}

bool GridModel::isPartial(int line) const {
    const Line *row = m_missingColumns ? findLine(m_items[line]) : nullptr;
    const auto isLeftOut = [&](const StoredCell &cell) { return !findColumn(cell.column); };
    return row && (row->cut || (!isList() && std::ranges::any_of(row->cells, isLeftOut)));
}

/// The rows of a local index lie among the data's, with keys of their own.
std::vector<SqlColumns::KeyPart> GridModel::sqlPartsOf(const Bytes &key) const {
    const Line *line = m_sql.keySize() > 0 ? findLine({key}) : nullptr;
    if (line && !line->cells.empty() && line->cells[0].column.family.starts_with(phoenix::localFamilyPrefix))
        return {};
    return m_sql.partsOf(key);
}

GridModel::Face GridModel::keyFace(int at) const {
    const Bytes &key = m_items[at].row;
    const Line *line = findLine({key});
    const bool repeats = at > 0 && m_items[at - 1].row == key;
    Face face{formatName(key), repeats ? Style::Bytes : Style::Key};
    const bool coloured = !repeats && key.size() <= Version::maxHeadBytes;
    if (const auto parts = sqlPartsOf(key); coloured && !parts.empty()) {
        face.runs = runsOf(key, parts);
    } else if (const auto parsed = m_recipe && coloured ? m_recipe->parse(key) : std::nullopt) {
        const keys::Design &design = m_recipe->design();
        for (std::size_t each = 0; each < design.key.size(); ++each)
            face.runs.emplace_back(formatBytes(parsed->spans[each].of(key)), partColor(design, design.key[each]));
    }
    if (!isList() && isPartial(at))
        face.badge = tr("more");
    if (const Staging::Entry *entry = m_staging->find({{key, {}}, Scope::Row})) {
        mark(face, *entry);
        face.deleted = true;
    } else if (line && line->cells.empty()) {
        face.staged = line->deleted.empty();
        face.badge = face.staged ? tr("new") : tr("deleted");
    }
    return face;
}

QStringList GridModel::partsOf(const Bytes &key) const {
    QStringList texts;
    if (keySections() > 1 && m_sql.keySize() > 0) {
        for (const SqlColumns::KeyPart &part : sqlPartsOf(key))
            texts << part.text;
    } else if (const auto parsed = keySections() > 1 ? m_recipe->parse(key) : std::nullopt) {
        for (const std::size_t each : m_keyParts)
            texts << QString::fromStdString(parsed->texts[each]);
    }
    return texts;
}

GridModel::Face GridModel::partFace(const QModelIndex &index) const {
    const Bytes &key = m_items[index.row()].row;
    const QStringList texts = partsOf(key);
    Face face{texts.value(index.column() - 1), texts.empty() ? Style::Note : Style::Text};
    if (!texts.empty() && m_sql.keySize() > 0)
        face.runs = {{face.text, fieldColor(index.column() - 1)}};
    else if (!texts.empty())
        face.runs = {
            {face.text, partColor(m_recipe->design(), m_recipe->design().key[m_keyParts[index.column() - 1]])}};
    face.staged = face.deleted = m_staging->find({{key, {}}, Scope::Row}) != nullptr;
    return face;
}

GridModel::Face GridModel::cellFace(const CellAddress &cell) const {
    Face face{.style = Style::Note};
    const StoredCell *found = stored(cell);
    const Staging::Entry *entry = m_staging->deciding(cell);
    const Version *value = entry && entry->change.value ? &entry->change.version : found ? &found->current : nullptr;
    if (value && value->size > 0) {
        face.text = formatVersion(*value, type(cell));
        face.style = face.text.count("\\x") * 8 > face.text.size() ? Style::Bytes : Style::Text;
        if (!value->isWhole()) {
            face.badge = formatSize(value->size);
        } else if (value->size == sizeof(std::int32_t) && lacksValue(cell)) {
            face.badge = tr("length");
        } else if (typeFor(*value, type(cell)) != type(cell)) {
            face.style = Style::Bytes;
            face.badge = tr("not %1").arg(typeName(type(cell)));
        }
    } else if (value) {
        face.text = lacksValue(cell) ? tr("not read") : tr("empty");
    } else if (isUnread(cell)) {
        face.text = tr("not read");
    } else if (const Line *line = findLine(cell); line && std::ranges::binary_search(line->deleted, cell.column)) {
        face.text = tr("deleted");
    } else if (const phoenix::ColumnDef *column = m_sql.find(cell.column);
               column && !phoenix::isNull(column->defaultValue) && knows(cell)) {
        face.text = tr("default: %1").arg(formatValue(phoenix::encode(column->defaultValue, column->type), type(cell)));
    }
    if (found && found->versions > 1 && face.badge.isEmpty()) {
        constexpr int counted = StoredCell::maxCountedVersions;
        face.badge = found->versions < counted ? QString::number(found->versions) : QString("%1+").arg(counted);
    }
    if (m_staging->count() == 0)
        return face;
    if (entry) {
        mark(face, *entry);
        face.deleted = !entry->change.value;
        if (const auto amount = entry->change.amount)
            face.badge = QString::asprintf("%+lld", static_cast<long long>(*amount));
    } else if (found) {
        face.deleted = m_staging->find({cell, Scope::Version, found->current.timestamp}) != nullptr;
    }
    for (const Target &target : m_staging->within({cell}))
        mark(face, *m_staging->find(target));
    return face;
}

GridModel::Face GridModel::face(const QModelIndex &index) const {
    const Target item = target(index);
    const Part shown = part(index.column());
    if (shown == Part::Key)
        return keyFace(index.row());
    if (shown == Part::KeyPart)
        return partFace(index);
    if (item.scope == Scope::Row)
        return {shown == Part::Column ? tr("more columns: Enter lists them") : QString(), Style::Note};
    Face face = cellFace(item.address);
    if (shown != Part::Value) {
        const StoredCell *cell = stored(item.address);
        face.badge.clear();
        face.style = shown == Part::Time ? Style::Bytes : Style::Text;
        if (shown == Part::Time)
            face.text = cell ? formatTimestamp(cell->current.timestamp) : QString();
        else
            face.text = m_sql.nameOf(item.address.column);
    }
    return face;
}

int GridModel::rowCount(const QModelIndex &parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_items.size());
}

int GridModel::columnCount(const QModelIndex &parent) const {
    constexpr int parts = 4;
    if (parent.isValid())
        return 0;
    return isList() ? parts - m_query.openRow.has_value() : static_cast<int>(m_sections.size()) + keySections();
}

QVariant GridModel::data(const QModelIndex &index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    const Target item = target(index);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        return face(index).text;
    case Qt::EditRole:
        return editText(item.address);
    case Qt::ToolTipRole: {
        const Staging::Entry *entry = m_staging->deciding(item.address);
        const QString text = entry && !entry->problem.isEmpty() ? entry->problem : face(index).text;
        return text.isEmpty() ? QVariant() : plainToolTip(text);
    }
    default:
        return {};
    }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Column *column = !isList() && section >= keySections() ? &m_sections[section - keySections()] : nullptr;
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (column && isNumber(type({{}, *column}).plain) ? Qt::AlignRight : Qt::AlignLeft));
    QStringList words{tr("Row key"), m_query.reversed ? tr("descending") : tr("ascending")};
    if (m_query.fields && m_query.fields->isMerged())
        words[1] = tr("merged, %1").arg(words[1]);
    if (part(section) == Part::KeyPart && m_sql.keySize() > 0) {
        const phoenix::ColumnDef &shown = m_sql.keyColumn(section - 1);
        words = {formatName(shown.name),
                 tr("key · %1").arg(typeName(m_sql.keyType(section - 1)) + (shown.descending ? " DESC" : ""))};
    } else if (part(section) == Part::KeyPart) {
        const keys::KeyPart &shown = m_recipe->design().key[m_keyParts[section - 1]];
        if (role == Qt::ToolTipRole)
            return plainToolTip(toQString(shown.caption()));
        words = {QString::fromStdString(shown.title()), tr("key part")};
    } else if (column && m_sql.isEmptyCell(*column))
        words = {tr("Empty cell"), tr("marks the row")};
    else if (column)
        words = {m_sql.nameOf(*column), typeName(type({{}, *column}))};
    else if (part(section) == Part::Column)
        words = {tr("Column"), tr("family:qualifier")};
    else if (part(section) == Part::Value)
        words = {tr("Value"), tr("by the column’s type")};
    else if (part(section) == Part::Time)
        words = {tr("Written"), tr("local time")};
    if (role == Qt::ToolTipRole)
        return plainToolTip(column ? formatName(column->name()) : words[0]);
    return role == Qt::DisplayRole ? words[0] : role == SubtitleRole ? words[1] : QVariant();
}

Qt::ItemFlags GridModel::flags(const QModelIndex &index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (!index.isValid() || part(index.column()) != Part::Value || target(index).scope == Scope::Row)
        return flags;
    const CellAddress cell = target(index).address;
    const std::optional<Version> value = shown(cell);
    return flags.setFlag(Qt::ItemIsEditable, canChange(cell) && (value ? value->isWhole() : !isUnread(cell)));
}

/// A value that does not fit its type is spelled byte by byte, so that it cannot pass for one that does.
QString GridModel::editText(const CellAddress &cell) const {
    const std::optional<Version> value = shown(cell);
    if (!value || value->size == 0)
        return {};
    if (typeFor(*value, type(cell)) == type(cell))
        return formatVersion(*value, type(cell));
    return "\\x" + formatValue(value->head, ValueType::Hex).replace(' ', "\\x");
}

std::optional<Change> GridModel::typed(const CellAddress &cell, const QString &text) const {
    // Text that was left alone is never parsed: not every type's text tells all of its bytes apart.
    if (text == editText(cell))
        return std::nullopt;
    return Change::put(cell, parseValue(text, type(cell)), sight({cell}));
}

bool GridModel::setData(const QModelIndex &index, const QVariant &value, int role) {
    if (role != Qt::EditRole || !(flags(index) & Qt::ItemIsEditable))
        return false;
    const Target item = target(index);
    try {
        std::optional<Change> change = typed(item.address, value.toString());
        const StoredCell *cell = stored(item.address);
        if (change && cell && !dropsValues() && cell->current.isWhole() && cell->current.head == *change->value)
            m_staging->revert({item});
        else if (change)
            m_staging->stage({std::move(*change)});
        return true;
    } catch (const Error &error) {
        emit rejected(error);
        return false;
    }
}

} // namespace rl::browser
