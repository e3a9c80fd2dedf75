#include "views/sql/questions.h"

#include "views/common/format.h"
#include "views/common/table_questions.h"
#include "views/common/walk_controls.h"

namespace rl::sqltab {
namespace {

using Loss = StatementKind::Loss;

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(rl::sqltab::Questions)

public:
    static Confirmation of(const Question &question) {
        if (const auto &step = question.fullScan) {
            return {.title = tr("Scan the whole table?"),
                    .target = QString::fromStdString(step->table),
                    .consequence =
                        tr("Nothing in the statement narrows the row key, so the servers read every row. That "
                           "can slow the applications that use them. A condition on the start of the key, an "
                           "index or a LIMIT would avoid it."),
                    .action = tr("Scan")};
        }
        const QString table = toQString(*question.kind.table);
        if (question.kind.loss == Loss::Index) {
            return {.title = tr("Drop index"),
                    .target = table,
                    .consequence = tr("Queries can no longer use the index. The table's rows stay."),
                    .action = tr("Drop")};
        }
        const bool drops = question.kind.loss == Loss::Table;
        return {.title = drops ? tr("Drop table") : tr("Delete every row"),
                .consequence = drops ? tr("The table, every row in it and its indexes are deleted.")
                                     : tr("The statement has no WHERE, so it deletes every row of the table."),
                .action = drops ? tr("Drop") : tr("Delete"),
                .typeToConfirm = table};
    }

    static QString toRead() { return tr("To read"); }
};

} // namespace

ConfirmDialog *ask(const Question &question, Workspace *workspace, QWidget *parent,
                   std::function<void(std::vector<Command>)> agreed) {
    Confirmation words = Wording::of(question);
    if (!words.typeToConfirm.isEmpty()) {
        return confirmLoss(workspace, *question.kind.table, words, command::Comment{question.statement}, parent,
                           [agreed = std::move(agreed)](std::vector<Command> commands) {
                               commands.pop_back();
                               agreed(std::move(commands));
                           });
    }
    words.command = QString::fromStdString(question.statement);
    auto *dialog = new ConfirmDialog(workspace->about(words), parent);
    if (question.fullScan)
        dialog->addFact(Wording::toRead(), WalkControls::describeSize(
                                               static_cast<std::int64_t>(question.fullScan->regions), question.bytes));
    QObject::connect(dialog, &QDialog::accepted, parent, [agreed = std::move(agreed)] { agreed({}); });
    dialog->open();
    return dialog;
}

} // namespace rl::sqltab
