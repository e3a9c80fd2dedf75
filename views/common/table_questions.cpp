#include "views/common/table_questions.h"

#include "engine/commands/describe.h"
#include "engine/transfer/rolling_compaction.h"
#include "views/common/format.h"
#include "views/common/prose.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDateTime>
#include <QFormLayout>
#include <QSpinBox>

namespace rl {
namespace {

constexpr std::uint64_t megabyte = 1 << 20;
constexpr int usualMegabytesPerSecond = 50;

struct TableFacts {
    TableDescriptor descriptor;
    std::vector<RegionLoad> regions;
};

/// A question about a whole table, which cannot be answered before the table's size has been shown.
class TableQuestion final : public ConfirmDialog {
    Q_DECLARE_TR_FUNCTIONS(rl::TableQuestion)
public:
    TableQuestion(Workspace *workspace, const TableName &table, const Confirmation &words, QWidget *parent,
                  std::function<void(const TableDescriptor &)> described = {})
        : ConfirmDialog(workspace->about(words), parent) {
        QLabel *size = addFact(tr("Size"), tr("Reading…"));
        size->setObjectName("tableSize");
        setWaiting(true);
        connect(workspace, &QObject::destroyed, this, &QDialog::reject);
        const auto read = [table](Connection &connection, const Task &task) {
            return TableFacts{describeIfAllowed(connection, table, task), connection.regionLoads(table, task)};
        };
        const auto show = [this, size, described = std::move(described),
                           onCluster = workspace->profile().isCluster()](const TableFacts &facts) {
            size->setText(sizeOf(facts.regions, onCluster));
            if (described)
                described(facts.descriptor);
            setWaiting(false);
        };
        m_reading = workspace->read(this, read, show, [this, size](const Error &error) {
            size->setText(tr("Unknown"));
            banner()->showWarning(tr("The table could not be read. %1").arg(toQString(error)));
            setWaiting(false);
        });
    }

private:
    static QString sizeOf(const std::vector<RegionLoad> &regions, bool onCluster) {
        if (regions.empty())
            return tr("Unknown while no region is served");
        std::uint64_t bytes = 0;
        for (const RegionLoad &region : regions)
            bytes += region.storeFileBytes + region.memStoreBytes;
        // Servers count files and MemStores in whole megabytes, and call less than one either 0 or 1.
        const bool tiny = onCluster && bytes <= 2 * megabyte * regions.size();
        const QString size = tiny ? tr("A few MB a region at most") : tr("About %1").arg(formatSize(bytes));
        return regions.size() == 1 ? tr("%1, in 1 region").arg(size)
                                   : tr("%1, in %2 regions").arg(size, formatCount(std::ssize(regions)));
    }

    Request m_reading;
};

QString replicationWarning(const TableDescriptor &table) {
    QStringList names;
    for (const FamilyDescriptor &family : table.families) {
        if (family.number("REPLICATION_SCOPE") != 0)
            names << formatBytes(family.name);
    }
    if (names.isEmpty())
        return {};
    return (names.size() == 1
                ? TableQuestion::tr("Family %1 is replicated to another cluster, which does not get this change.")
                : TableQuestion::tr(
                      "The families %1 are replicated to another cluster, which does not get this change."))
        .arg(joinNames(names));
}

QSpinBox *addLimit(QFormLayout *form, const char *objectName, const QString &title, int least, int most, int value) {
    auto *box = named(new QSpinBox, objectName, title);
    box->setRange(least, most);
    box->setValue(value);
    form->addRow(title, box);
    return box;
}

void compactInTurns(Workspace *workspace, const CompactionPlan &plan, QWidget *parent,
                    const CompactionHandlers &handlers);

void askAfterTrial(Workspace *workspace, CompactionPlan plan, const CompactionReport &report, QWidget *parent,
                   const CompactionHandlers &handlers) {
    using Q = TableQuestion;
    plan.trial = false;
    plan.from = report.resumeKey.value();
    auto *question = new ConfirmDialog(
        workspace->about({.title = Q::tr("The trial region is done"),
                          .target = toQString(plan.table),
                          .consequence = Q::tr("Check that your application reads it as well as before. Then compact "
                                               "the others, %1 at a time.")
                                             .arg(plan.regionsAtOnce),
                          .action = Q::tr("Compact the rest")}),
        parent);
    question->addFact(Q::tr("Region"), QString::fromStdString(report.requested.front()));
    question->addFact(
        workspace->profile().isCluster() ? Q::tr("Store files, in whole MB") : Q::tr("Store files"),
        report.bytesBefore == 0
            ? Q::tr("Unknown")
            : Q::tr("%1 before, %2 now").arg(formatSize(report.bytesBefore), formatSize(report.bytesAfter)));
    question->addFact(Q::tr("Regions left"), formatCount(static_cast<std::int64_t>(report.regionsLeft)));
    QObject::connect(workspace, &QObject::destroyed, question, &QObject::deleteLater);
    QObject::connect(question, &QDialog::accepted, parent, [=] { compactInTurns(workspace, plan, parent, handlers); });
    QObject::connect(question, &QDialog::rejected, parent, [=] {
        handlers.failed(Error(Code::Stopped,
                              "Only the trial region was compacted. To compact the rest of %1, start at the key %2",
                              plan.table.toString(), displayBytes(plan.from)));
    });
    question->open();
}

void compactInTurns(Workspace *workspace, const CompactionPlan &plan, QWidget *parent,
                    const CompactionHandlers &handlers) {
    const QString title = TableQuestion::tr("Compacting %1").arg(toQString(plan.table));
    const auto work = [plan](Connection &connection, const Task &task) {
        return compactByRegion(connection, plan, task, [&](std::size_t done, std::size_t all) {
            task.progress(static_cast<std::int64_t>(done), static_cast<std::int64_t>(all),
                          TableQuestion::tr("%1 of %2 regions").arg(done).arg(all));
        });
    };
    const auto fail = [workspace, title, parent = QPointer(parent), failed = handlers.failed](const Error &error) {
        if (parent && parent->isVisible())
            failed(error);
        else
            emit workspace->workers().jobFailed(title, error);
    };
    const auto finish = [workspace, plan, fail, parent = QPointer(parent), handlers](const CompactionReport &report) {
        if (!report.resumeKey && plan.from.empty()) {
            workspace->record(command::Compact{plan.table, {}, true});
        } else {
            for (const std::string &region : report.requested)
                workspace->record(command::Compact{plan.table, region, true});
        }
        if (parent && handlers.measured)
            handlers.measured(report.bytesBefore, report.bytesAfter);
        if (report.error && report.resumeKey && !report.requested.empty()) {
            fail(Error(report.error->code(), "%1 To compact the rest of %2, start at the key %3",
                       toQString(*report.error).toStdString(), plan.table.toString(), displayBytes(*report.resumeKey)));
        } else if (report.error) {
            fail(*report.error);
        } else if (parent && report.resumeKey) {
            askAfterTrial(workspace, plan, report, parent, handlers);
        } else if (parent) {
            handlers.done();
        }
    };
    Job *job = workspace->start(title, workspace, work, finish, fail);
    if (handlers.started)
        handlers.started(job);
}

} // namespace

std::string proposedSnapshotName(const TableName &table) {
    return (table.space == "default" ? "" : table.space + '_') + table.name + '-' +
           QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss.zzz").toStdString();
}

ConfirmDialog *confirmLoss(Workspace *workspace, const TableName &table, Confirmation words, const Command &command,
                           QWidget *parent, std::function<void(std::vector<Command>)> agreed) {
    words.target = toQString(table);
    words.command = QString::fromStdString(shellText(command));
    QLabel *replicated = paragraph({}, Tone::Warn);
    replicated->hide();
    // The words for an alteration, or for work that a comment stands for, say themselves what is replicated.
    const auto warn = [replicated, said = std::holds_alternative<command::AlterTable>(command) ||
                                          std::holds_alternative<command::Comment>(command)](const auto &found) {
        replicated->setText(said ? QString() : replicationWarning(found));
        replicated->setVisible(!replicated->text().isEmpty());
    };
    auto *question = new TableQuestion(workspace, table, words, parent, warn);

    auto *snapshot = new QCheckBox(TableQuestion::tr("Take a &snapshot first"));
    snapshot->setObjectName("snapshotFirst");
    const std::optional<Text> whyNot = workspace->connection()->whyNot(Capability::Snapshots);
    snapshot->setEnabled(!whyNot);
    QLabel *note = paragraph(whyNot ? toQString(*whyNot)
                                    : TableQuestion::tr("It copies nothing, and keeps the table's files on disk until "
                                                        "you delete it. Snapshots in the Table menu restores it."),
                             Tone::Dim);
    note->setFont(Theme::font(12));
    question->choices()->setSpacing(grid::tiny);
    question->choices()->addWidget(replicated);
    question->choices()->addWidget(snapshot);
    question->choices()->addWidget(note);

    const Command take = command::TakeSnapshot{table, proposedSnapshotName(table)};
    QObject::connect(snapshot, &QCheckBox::toggled, question, [question, take, text = words.command](bool wanted) {
        question->setCommand(wanted ? QString::fromStdString(shellText(take)) + '\n' + text : text);
    });
    snapshot->setChecked(!whyNot);
    QObject::connect(question, &QDialog::accepted, parent, [=, agreed = std::move(agreed)] {
        agreed(snapshot->isChecked() ? std::vector{take, command} : std::vector{command});
    });
    question->open();
    return question;
}

void confirmMajorCompaction(Workspace *workspace, const TableName &table, QWidget *parent, CompactionHandlers handlers,
                            bool trial) {
    using Q = TableQuestion;
    const command::Compact whole{table, {}, true};
    auto *question = new TableQuestion(
        workspace, table,
        {.title = Q::tr("Major compaction"),
         .target = toQString(table),
         .consequence = Q::tr("Every store file of the table is rewritten, which keeps the disks busy. Deleted, "
                              "expired and surplus versions are removed for good."),
         .action = Q::tr("Compact"),
         .command = QString::fromStdString(shellText(whole))},
        parent);
    const bool onCluster = workspace->profile().isCluster();
    if (!onCluster && !trial) {
        QObject::connect(question, &QDialog::accepted, parent, [=] {
            Job *job = workspace->run(whole, parent, handlers.done, handlers.failed);
            if (handlers.started)
                handlers.started(job);
        });
        return question->open();
    }

    QFormLayout *form = formLayout();
    QSpinBox *atOnce = addLimit(form, "regionsAtOnce", Q::tr("&Regions at a time"), 1, 100, 1);
    QSpinBox *rate = addLimit(form, "compactionRate", Q::tr("&MB a second, at most"), 0, 100000,
                              onCluster ? usualMegabytesPerSecond : 0);
    rate->setSpecialValueText(Q::tr("No limit"));
    auto *from = named(new ByteEdit, "compactFrom", Q::tr("Start at key"));
    from->setPlaceholderText(Q::tr("The first"));
    form->addRow(Q::tr("Start at &key"), from);
    question->choices()->addLayout(form);
    auto *trialFirst = new QCheckBox(Q::tr("&Try one region first, and ask again"));
    trialFirst->setObjectName("trialFirst");
    trialFirst->setChecked(trial);
    question->choices()->addWidget(trialFirst);
    question->choices()->addWidget(paragraph(Q::tr("RegionLens asks for one region after another, so leave it open. "
                                                   "The shell's command asks for all at once."),
                                             Tone::Dim));
    QObject::connect(question, &QDialog::accepted, parent, [=] {
        compactInTurns(workspace,
                       {table, static_cast<std::size_t>(atOnce->value()),
                        static_cast<std::uint64_t>(rate->value()) * megabyte, from->bytes(), trialFirst->isChecked(),
                        !onCluster},
                       parent, handlers);
    });
    question->open();
}

} // namespace rl
