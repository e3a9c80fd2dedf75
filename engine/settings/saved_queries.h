#pragma once

#include "engine/model/descriptors.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rl {

/// One table's queries, newest first. What a query holds is the browser's business.
struct SavedQueries {
    static constexpr int maxHistory = 20;

    struct Change {
        enum class Kind { Ran, AddFavourite, RemoveFavourite, ClearHistory };
        Kind kind;
        QJsonObject query;
        QString name; ///< Of a favourite; it may be empty. Adding one again renames it.
    };

    QJsonArray history;
    QJsonArray favourites; ///< One that has a name holds it as "name".

    /// Nothing when the query is no favourite.
    std::optional<QString> nameOf(const QJsonObject &query) const;
    void apply(const Change &change);
};

/// A file of the same name, in the folder "queries" beside it. docs/file-formats.md has its format.
std::string savedQueriesPath(const std::string &tableSettingsPath);

/// Applies the changes, if any, to what the file holds, and returns the result. Saving is atomic; any thread or process
/// may do it. Blocks, and throws Error: Io, Damaged or NewerFormat. The file then stays as it was.
SavedQueries updateSavedQueries(const std::string &path, const TableName &table,
                                const std::vector<SavedQueries::Change> &changes);

} // namespace rl
