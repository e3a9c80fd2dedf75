#include "views/navigator/admin_actions.h"

#include "views/common/connection_badge.h"
#include "views/common/format.h"
#include "views/common/table_questions.h"
#include "views/navigator/command_prompt.h"
#include "views/navigator/snapshots_dialog.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace rl {

AdminActions::AdminActions(QWidget *window) : QObject(window), m_window(window) {
    createNamespace = add("createNamespace", tr("New &namespace…"), "folder", [this] {
        const auto build = [](const Bytes &typed) -> std::optional<Command> {
            const std::string name = QByteArray::fromStdString(typed).trimmed().toStdString();
            if (name.empty())
                return std::nullopt;
            validateNamespaceName(name);
            return command::CreateNamespace{{name}};
        };
        const QString subtitle = tr("A namespace groups tables on %1.").arg(m_place.workspace->name());
        (new CommandPrompt(m_place.workspace, {tr("New namespace"), subtitle, tr("Name"), {}, tr("Create")}, build,
                           m_window))
            ->open();
    });
    dropNamespace = add("dropNamespace", tr("Drop namespace…"), "trash", [this] {
        confirmAndRun({.title = tr("Drop namespace"),
                       .consequence = tr("The namespace and its settings are deleted. It must hold no tables."),
                       .action = tr("Drop")},
                      command::DropNamespace{m_place.space}, tr("Dropped the namespace %1"));
    });
    copyName = add("copyName", tr("Cop&y name"), "copy", [this] {
        const Bytes &name = m_place.column.empty() ? m_place.family : m_place.column;
        QGuiApplication::clipboard()->setText(name.empty() ? targetName() : formatBytes(name));
    });
    lock = add("toggleLock", {}, "lock", [this] { toggleLock(m_place.workspace, m_window); });
    lock->setShortcut(QKeySequence("Ctrl+U"));
    snapshots = add("snapshots", tr("&Snapshots…"), "history", [this] {
        auto *dialog = new SnapshotsDialog(m_place.workspace, m_place.tableName(), m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    addTableActions();
    setPlace({});
}

void AdminActions::addTableActions() {
    enable =
        add("enableTable", tr("&Enable"), "power", [this] { run(command::EnableTable{table()}, tr("Enabled %1")); });
    disable = add("disableTable", tr("Disa&ble…"), "power", [this] {
        confirmAndRun(
            {.title = tr("Disable table"),
             .consequence = tr("Every read and write fails until the table is enabled again. Its data stays."),
             .action = tr("Disable")},
            command::DisableTable{table()}, tr("Disabled %1"));
    });
    flush = add("flushTable", tr("F&lush"), {}, [this] { run(command::Flush{table()}, tr("Flushed %1")); });
    compact = add("compactTable", tr("&Compact"), {},
                  [this] { run(command::Compact{table()}, tr("Requested a compaction of %1")); });
    majorCompact = add("majorCompactTable", tr("&Major compact…"), {}, [this] {
        confirmMajorCompaction(m_place.workspace, table(), m_window,
                               {.done = [this, text = tr("Compacted %1").arg(targetName())] { emit succeeded(text); },
                                .failed = [this](const Error &error) { emit failed(error); }});
    });
    split = add("splitTable", tr("&Split…"), "split", [this] {
        const QString subtitle = tr("Splits the region of %1 on %2 that holds the key. With no key, each region that "
                                    "is large enough splits in its middle.")
                                     .arg(targetName(), m_place.workspace->name());
        const auto build = [name = table()](const Bytes &key) { return command::Split{name, {}, key}; };
        (new CommandPrompt(m_place.workspace,
                           {tr("Split table"), subtitle, tr("Split key"), tr("Text, or \\xNN for a byte"), tr("Split")},
                           build, m_window))
            ->open();
    });
    truncate = add("truncateTable", tr("&Truncate…"), {}, [this] {
        confirmAndLose({.title = tr("Truncate table"),
                        .consequence = tr("Every row is deleted. The families and the splits stay."),
                        .action = tr("Truncate"),
                        .typeToConfirm = targetName()},
                       command::TruncateTable{table()}, tr("Truncated %1"));
    });
    drop = add("dropTable", tr("D&rop…"), "trash", [this] {
        confirmAndLose({.title = tr("Drop table"),
                        .consequence = tr("The table and every row in it are deleted."),
                        .action = tr("Drop"),
                        .typeToConfirm = targetName()},
                       command::DropTable{table(), disable->isVisible()}, tr("Dropped %1"));
    });
}

QAction *AdminActions::add(const QString &objectName, const QString &text, const QString &iconName,
                           std::function<void()> act) {
    auto *action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName, Tone::Dim), text, this);
    action->setObjectName(objectName);
    connect(action, &QAction::triggered, this, std::move(act));
    return action;
}

void AdminActions::setPlace(const Place &place) {
    m_place = place;
    const Workspace *workspace = place.workspace;
    const bool writable = workspace && workspace->state() == Workspace::State::Open && !workspace->isReadOnly();
    const TableSummary *summary = place.tableName() ? workspace->findTable(table()) : nullptr;
    const bool disabled = summary && !summary->enabled;

    lock->setEnabled(workspace && workspace->profile().readOnly);
    lock->setText(lock->isEnabled() && !workspace->isReadOnly() ? tr("Lock a&gain") : tr("&Unlock for changes…"));
    snapshots->setEnabled(workspace && workspace->state() == Workspace::State::Open);
    createNamespace->setEnabled(writable);
    dropNamespace->setEnabled(writable && place.kind() == Place::Kind::Namespace && place.space != "default");
    copyName->setEnabled(!place.space.empty());
    enable->setVisible(disabled);
    disable->setVisible(!disabled);
    for (QAction *action : {enable, disable, truncate, drop})
        action->setEnabled(writable && summary);
    for (QAction *action : {flush, compact, majorCompact, split})
        action->setEnabled(writable && summary && !disabled);
}

QString AdminActions::targetName() const {
    return m_place.tableName() ? toQString(table()) : QString::fromStdString(m_place.space);
}

void AdminActions::run(const Command &command, const QString &message) {
    m_place.workspace->run(
        command, this, [this, text = message.arg(targetName())] { emit succeeded(text); },
        [this](const Error &error) { emit failed(error); });
}

void AdminActions::confirmAndLose(const Confirmation &confirmation, const Command &command, const QString &message) {
    const auto agreed = [this, workspace = m_place.workspace,
                         text = message.arg(targetName())](std::vector<Command> commands) {
        workspace->run(
            std::move(commands), this, [this, text] { emit succeeded(text); },
            [this](const Error &error) { emit failed(error); });
    };
    confirmLoss(m_place.workspace, table(), confirmation, command, m_window, agreed);
}

void AdminActions::confirmAndRun(Confirmation confirmation, const Command &command, const QString &message) {
    confirmation.target = targetName();
    m_place.workspace->confirmAndRun(
        std::move(confirmation), command, m_window, [this, text = message.arg(targetName())] { emit succeeded(text); },
        [this](const Error &error) { emit failed(error); });
}

} // namespace rl
