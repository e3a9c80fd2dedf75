#include "views/console/questions.h"

#include "engine/model/utf8.h"
#include "views/common/family_changes.h"
#include "views/common/format.h"
#include "views/common/table_questions.h"

namespace rl::console {
namespace {

struct Question {
    Confirmation words;
    std::optional<TableName> loses; ///< The table, if a snapshot of it would save what is lost.
};

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(rl::console::Questions)

public:
    using Answer = std::optional<Question>;

    static Question ofLoss(const TableName &table, Confirmation words, bool byName = true) {
        words.typeToConfirm = byName ? toQString(table) : QString();
        return {std::move(words), table};
    }

    Answer operator()(const command::DropTable &drop) const {
        return ofLoss(drop.table, {.title = tr("Drop table"),
                                   .consequence = tr("The table and every row in it are deleted."),
                                   .action = tr("Drop")});
    }
    Answer operator()(const command::TruncateTable &truncate) const {
        return ofLoss(truncate.table,
                      {.title = tr("Truncate table"),
                       .consequence = truncate.keepSplits
                                          ? tr("Every row is deleted. The families and the splits stay.")
                                          : tr("Every row is deleted, and the splits too: one region is left. "
                                               "truncate_preserve would keep them."),
                       .action = tr("Truncate")});
    }
    Answer operator()(const command::RestoreSnapshot &restore) const {
        return ofLoss(
            restore.table,
            {.title = tr("Restore snapshot"),
             .consequence =
                 tr("Everything written to the table since the snapshot %1 is lost.").arg(formatBytes(restore.name)),
             .action = tr("Restore")});
    }
    Answer operator()(const command::DeleteByPrefix &remove) const {
        const bool everyRow = remove.each.row.empty();
        return ofLoss(remove.each.table,
                      {.title = tr("Delete by prefix"),
                       .consequence = everyRow ? tr("The prefix is empty, so this deletes from every row of the table.")
                                               : tr("This deletes from every row whose key starts with %1.")
                                                     .arg(formatBytes(wholeCharacters(remove.each.row, 200))),
                       .action = tr("Delete")},
                      everyRow);
    }
    Answer operator()(const command::AlterTable &alter) const {
        const FamilyChanges changes = FamilyChanges::of(alter);
        if (changes.losses.isEmpty())
            return std::nullopt;
        return ofLoss(alter.after.name,
                      {.title = tr("Alter table"), .consequence = changes.losses.join('\n'), .action = tr("Alter")},
                      changes.deletesFamily);
    }
    Answer operator()(const command::DisableTable &disable) const {
        return Question{
            {.title = tr("Disable table"),
             .target = toQString(disable.table),
             .consequence = tr("Every read and write fails until the table is enabled again. Its data stays."),
             .action = tr("Disable")}};
    }
    Answer operator()(const command::Compact &compact) const {
        if (!compact.major)
            return std::nullopt;
        return Question{{.title = tr("Major compaction"),
                         .target = toQString(compact.table),
                         .consequence = tr("Store files are rewritten, which keeps the disks busy. Deleted, expired "
                                           "and surplus versions are removed for good."),
                         .action = tr("Compact")}};
    }
    Answer operator()(const command::DropNamespace &drop) const {
        return Question{{.title = tr("Drop namespace"),
                         .target = formatBytes(drop.name),
                         .consequence = tr("The namespace and its settings are deleted. It must hold no tables."),
                         .action = tr("Drop")}};
    }
    Answer operator()(const command::DeleteSnapshot &remove) const {
        return Question{{.title = tr("Delete snapshot"),
                         .target = formatBytes(remove.name),
                         .consequence = tr("The table can no longer be put back to it."),
                         .action = tr("Delete")}};
    }
    Answer operator()(const auto &) const { return std::nullopt; }
};

} // namespace

bool isDestructive(const Command &command) {
    return std::visit(Wording(), command).has_value();
}

ConfirmDialog *askAbout(const Command &command, Workspace *workspace, QWidget *parent,
                        std::function<void(std::vector<Command>)> agreed) {
    Question question = std::visit(Wording(), command).value();
    if (question.loses) {
        return confirmLoss(workspace, *question.loses, question.words, command, parent,
                           [agreed = std::move(agreed)](std::vector<Command> commands) {
                               commands.pop_back();
                               agreed(std::move(commands));
                           });
    }
    question.words.command = QString::fromStdString(shellText(command));
    auto *dialog = new ConfirmDialog(workspace->about(question.words), parent);
    QObject::connect(dialog, &QDialog::accepted, parent, [agreed = std::move(agreed)] { agreed({}); });
    dialog->open();
    return dialog;
}

} // namespace rl::console
