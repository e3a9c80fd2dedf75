#include "engine/settings/saved_queries.h"

#include "engine/settings/settings_file.h"

namespace rl {
namespace {

bool holds(QJsonObject saved, const QJsonObject &query) {
    saved.remove("name");
    return saved == query;
}

} // namespace

std::optional<QString> SavedQueries::nameOf(const QJsonObject &query) const {
    for (const auto &favourite : favourites) {
        if (holds(favourite.toObject(), query))
            return favourite.toObject().value("name").toString();
    }
    return std::nullopt;
}

void SavedQueries::apply(const Change &change) {
    using enum Change::Kind;
    QJsonArray &list = change.kind == Ran || change.kind == ClearHistory ? history : favourites;
    for (qsizetype at = list.size() - 1; at >= 0; --at) {
        if (change.kind == ClearHistory || holds(list.at(at).toObject(), change.query))
            list.removeAt(at);
    }
    QJsonObject saved = change.query;
    if (!change.name.isEmpty())
        saved["name"] = change.name;
    if (change.kind == Ran || change.kind == AddFavourite)
        list.prepend(saved);
    while (history.size() > maxHistory)
        history.removeLast();
}

std::string savedQueriesPath(const std::string &tableSettingsPath) {
    const std::size_t name = tableSettingsPath.rfind('/') + 1;
    return tableSettingsPath.substr(0, name) + "queries/" + tableSettingsPath.substr(name);
}

SavedQueries updateSavedQueries(const std::string &path, const TableName &table,
                                const std::vector<SavedQueries::Change> &changes) {
    const auto queriesIn = [](const QJsonObject &entry) {
        return SavedQueries{entry["history"].toArray(), entry["favourites"].toArray()};
    };
    if (changes.empty())
        return queriesIn(readTableEntry(path, table));
    SavedQueries queries;
    updateTableEntry(path, table, [&](QJsonObject &entry) {
        queries = queriesIn(entry);
        for (const SavedQueries::Change &change : changes)
            queries.apply(change);
        entry["history"] = queries.history;
        entry["favourites"] = queries.favourites;
    });
    return queries;
}

} // namespace rl
