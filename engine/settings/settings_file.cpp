#include "engine/settings/settings_file.h"

#include "engine/formats/output_file.h"
#include "engine/model/error.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace rl {
namespace {

constexpr int formatVersion = 1;

QJsonObject readAll(const std::string &path) {
    QFile file(QString::fromStdString(path));
    if (!file.exists())
        return {{"version", formatVersion}};
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Code::Io, "Cannot read %1: %2", path, file.errorString().toStdString());
    const QJsonObject root = QJsonDocument::fromJson(file.readAll()).object();
    if (root["version"].toInt() > formatVersion)
        throw Error(Code::NewerFormat, "%1 was written by a later release of RegionLens.", path);
    if (root["version"].toInt() < 1 || !root["tables"].isObject())
        throw Error(Code::Damaged, "%1 is damaged. Mend it, or remove it to start afresh; it holds no cells.", path);
    return root;
}

} // namespace

QJsonObject readTableEntry(const std::string &path, const TableName &table) {
    return readAll(path).value("tables")[QString::fromStdString(table.toString())].toObject();
}

void updateTableEntry(const std::string &path, const TableName &table,
                      const std::function<void(QJsonObject &)> &change) {
    const QString name = QString::fromStdString(path);
    QDir().mkpath(QFileInfo(name).path());
    QLockFile lock(name + ".lock");
    if (!lock.tryLock(std::chrono::seconds(5)))
        throw Error(Code::Io, "Cannot write %1: its folder is read-only, or another program holds it.", path);

    const QString key = QString::fromStdString(table.toString());
    QJsonObject root = readAll(path);
    QJsonObject tables = root.value("tables").toObject();
    QJsonObject entry = tables.value(key).toObject();
    change(entry);
    tables[key] = entry;
    root["tables"] = tables;

    saveFile(path, QJsonDocument(root).toJson().toStdString());
}

} // namespace rl
