#pragma once

#include "engine/commands/command.h"

#include <QCoreApplication>
#include <QStringList>

namespace rl {

/// What an alteration does to a table and its families, in the user's words.
struct FamilyChanges {
    struct Line {
        QString family;  ///< "(table)" for an option of the table.
        QString setting; ///< A keyword; empty when the whole family comes or goes.
        QString before;
        QString after;
        bool operator==(const Line &) const = default;
    };

    std::vector<Line> lines;
    QStringList losses; ///< A sentence for each way in which cells can be lost.
    bool deletesFamily = false;
    bool affectsFiles = false; ///< Existing store files follow the change only once they are compacted.

    static FamilyChanges of(const command::AlterTable &alter);
    bool operator==(const FamilyChanges &) const = default;

    Q_DECLARE_TR_FUNCTIONS(rl::FamilyChanges)

private:
    void addSettings(const QString &family, const Settings &before, const Settings &after);
    void addLosses(const FamilyDescriptor &before, const FamilyDescriptor *after);
};

} // namespace rl
