#include "engine/settings/table_settings.h"

#include "engine/settings/settings_file.h"

#include <QJsonArray>

namespace rl {
namespace {

QJsonObject readPart(const std::string &path, const TableName &table, const QString &part) {
    return readTableEntry(path, table).value(part).toObject();
}

/// Sets these entries of one part of a table's settings.
void savePart(const std::string &path, const TableName &table, const QString &part, const QJsonObject &entries) {
    updateTableEntry(path, table, [&](QJsonObject &settings) {
        QJsonObject stored = settings.value(part).toObject();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry)
            stored[entry.key()] = entry.value();
        settings[part] = stored;
    });
}

QString nameOf(const Column &column) {
    return QString::fromStdString(escapeBytes(column.name()));
}

Column columnNamed(const QString &name) {
    return Column::parse(unescapeBytes(name.toStdString()));
}

QJsonArray namesOf(const auto &columns) {
    QJsonArray names;
    for (const Column &column : columns)
        names << nameOf(column);
    return names;
}

} // namespace

ColumnTypes readColumnTypes(const std::string &path, const TableName &table) {
    const QJsonObject stored = readPart(path, table, "types");
    ColumnTypes types;
    for (auto entry = stored.begin(); entry != stored.end(); ++entry)
        types[columnNamed(entry.key())] = entry.value().toString().toStdString();
    return types;
}

void saveColumnTypes(const std::string &path, const TableName &table, const ColumnTypes &types) {
    QJsonObject entries;
    for (const auto &[column, type] : types)
        entries[nameOf(column)] = QString::fromStdString(type);
    savePart(path, table, "types", entries);
}

TableLayout readTableLayout(const std::string &path, const TableName &table) {
    const QJsonObject stored = readPart(path, table, "layout");
    const QJsonObject widths = stored["widths"].toObject();
    TableLayout layout{.listsCells = stored["view"] == "cells", .paneWidth = stored["pane"].toInt()};
    for (auto entry = widths.begin(); entry != widths.end(); ++entry)
        layout.widths[entry.key().toStdString()] = entry.value().toInt();
    for (const auto &name : stored["order"].toArray())
        layout.order.push_back(columnNamed(name.toString()));
    for (const auto &name : stored["hidden"].toArray())
        layout.hidden.insert(columnNamed(name.toString()));
    return layout;
}

void saveTableLayout(const std::string &path, const TableName &table, const TableLayout &layout) {
    QJsonObject widths;
    for (const auto &[name, width] : layout.widths)
        widths[QString::fromStdString(name)] = width;
    savePart(path, table, "layout",
             {{"widths", widths},
              {"order", namesOf(layout.order)},
              {"hidden", namesOf(layout.hidden)},
              {"view", layout.listsCells ? "cells" : "grid"},
              {"pane", layout.paneWidth}});
}

std::string readAttachedDesign(const std::string &path, const TableName &table) {
    return readTableEntry(path, table).value("design").toString().toStdString();
}

void saveAttachedDesign(const std::string &path, const TableName &table, const std::string &yaml) {
    updateTableEntry(path, table, [&](QJsonObject &settings) {
        if (yaml.empty())
            settings.remove("design");
        else
            settings["design"] = QString::fromStdString(yaml);
    });
}

} // namespace rl
