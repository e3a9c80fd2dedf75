#include "views/family/family_dialog.h"

#include "engine/tuning/advice.h"
#include "engine/tuning/codec_check.h"
#include "engine/tuning/retention.h"
#include "views/common/connection_badge.h"
#include "views/common/family_editor.h"
#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/table_questions.h"
#include "views/family/changes_panel.h"
#include "views/family/evidence.h"
#include "views/family/table_options.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QStackedWidget>

namespace rl {
namespace {

/// A stack of pages asks for the height that its tallest would like, which would push the dialog off a small screen.
class Side final : public QWidget {
public:
    bool hasHeightForWidth() const override { return false; }
};

auto describing(const TableName &table) {
    return [table](Connection &connection, const Task &task) { return connection.describeTable(table, task); };
}

} // namespace

FamilyDialog::FamilyDialog(Workspace *workspace, TableName table, Bytes family, QWidget *parent)
    : Dialog(tr("Tune the table"), parent), m_workspace(workspace), m_table(std::move(table)),
      m_firstFamily(std::move(family)), m_evidence(new TuningEvidence(workspace, this)),
      m_editor(new FamilyEditor(optionCheck(workspace->connection()), true)),
      m_tableOptions(new TableOptions(optionCheck(workspace->connection()))), m_changes(new ChangesPanel),
      m_progress(named(new QProgressBar, "progress", tr("Working"))),
      m_compact(button("majorCompact", tr("Major compact…"))) {
    setObjectName("familyDialog");
    setSubtitle(tr("%1 on %2").arg(toQString(m_table), workspace->name()));
    setColour(workspace->profile().colour);
    layOut();
    connect(workspace, &Workspace::accessChanged, this, [this] {
        if (!m_workspace->isReadOnly() && banner()->kind() == Banner::Kind::Info)
            banner()->clear();
        refresh();
    });
    connect(m_editor, &FamilyEditor::changed, this, &FamilyDialog::refresh);
    connect(m_tableOptions, &TableOptions::changed, this, &FamilyDialog::refresh);
    connect(m_pages, &QTabBar::currentChanged, this, &FamilyDialog::refresh);
    connect(m_evidence, &TuningEvidence::changed, this, &FamilyDialog::countLosses);
    connect(m_evidence, &TuningEvidence::suggested, this, [this](const Bytes &name, const Properties &values) {
        if (m_busy)
            return;
        m_subjects->setCurrentIndex(0);
        m_editor->showFamily(name);
        m_editor->setValues(values);
    });
    connect(m_apply, &QPushButton::clicked, this, &FamilyDialog::apply);
    connect(m_compact, &QPushButton::clicked, this, &FamilyDialog::offerCompaction);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (m_reading.isRunning()) {
            m_reading.cancel();
            fail(Error(Code::Stopped, "Stopped. Nothing was changed."));
        } else if (m_job) {
            m_job->stop();
        }
    });
    // Closing the dialog before the table has been read again is still a way to say no.
    connect(this, &QDialog::rejected, this, [this] { m_reading.cancel(); });
    load();
    resize(1220, 676);
}

void FamilyDialog::layOut() {
    auto *sides = new QHBoxLayout;
    body()->addLayout(sides, 1);
    sides->setSpacing(grid::margin);
    sides->addWidget(m_settings = makeSettings());
    sides->addWidget(divider(Qt::Vertical));
    sides->addWidget(makePages(), 1);
    m_settings->setFixedWidth(540);

    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(160);
    addFooterWidget(m_compact);
    addFooterWidget(m_progress);
    m_stop = addButton("stop", tr("Stop"));
    m_cancel = addCancelButton();
    m_apply = addButton("apply", tr("Apply"), ButtonRole::Primary);
}

QWidget *FamilyDialog::makeSettings() {
    m_subjects = named(new SegmentedControl({tr("Families"), tr("Table")}), "subjects", tr("What to edit"));
    m_presets = named(new QComboBox, "preset", tr("Preset for this family"));
    m_presets->setPlaceholderText(tr("Choose a preset"));
    m_presets->setFixedWidth(170);
    for (const tuning::Preset &preset : tuning::presets()) {
        m_presets->addItem(toQString(preset.name));
        m_presets->setItemData(m_presets->count() - 1, plainToolTip(toQString(preset.help)), Qt::ToolTipRole);
    }
    auto *stack = new QStackedWidget;
    stack->addWidget(m_editor);
    stack->addWidget(m_tableOptions);
    connect(m_subjects, &QTabBar::currentChanged, this, [this, stack](int index) {
        stack->setCurrentIndex(index);
        m_presets->setVisible(index == 0);
    });
    connect(m_presets, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_editor->setValues(tuning::presets()[static_cast<std::size_t>(index)].values); });

    auto *top = new QHBoxLayout;
    top->addWidget(m_subjects);
    top->addStretch(1);
    top->addWidget(m_presets);
    auto *settings = new Side;
    auto *column = new QVBoxLayout(settings);
    column->setContentsMargins({});
    column->setSpacing(grid::gap);
    column->addLayout(top);
    column->addWidget(stack, 1);
    return settings;
}

QWidget *FamilyDialog::makePages() {
    m_pages = named(new SegmentedControl({tr("Changes"), tr("Measure"), tr("Find best"), tr("Versions"), tr("Advice")}),
                    "tuningPages", tr("What a change would do"));
    m_stack = new QStackedWidget;
    m_stack->addWidget(m_changes);
    for (const auto make : {makeMeasurePage, makeSweepPage, makeVersionsPage, makeAdvicePage})
        m_stack->addWidget(make(m_evidence));
    connect(m_pages, &QTabBar::currentChanged, m_stack, &QStackedWidget::setCurrentIndex);
    auto *pages = new Side;
    pages->setMinimumWidth(520);
    auto *column = new QVBoxLayout(pages);
    column->setContentsMargins({});
    column->setSpacing(grid::inset);
    column->addWidget(m_pages, 0, Qt::AlignLeft);
    column->addWidget(m_stack, 1);
    return pages;
}

void FamilyDialog::addFamily() {
    if (m_stored)
        m_editor->addFamily();
    else
        m_onceLoaded = &FamilyDialog::addFamily;
}

void FamilyDialog::findBest() {
    m_pages->setCurrentIndex(FindBest);
    if (m_stored)
        static_cast<EvidencePage *>(m_stack->currentWidget())->focusStart();
    else
        m_onceLoaded = &FamilyDialog::findBest;
}

void FamilyDialog::load() {
    setBusy(true);
    m_reading = m_workspace->read(
        this, describing(m_table),
        [this](TableDescriptor table) {
            setStored(std::move(table));
            setBusy(false);
            m_editor->showFamily(m_firstFamily);
            if (const auto step = std::exchange(m_onceLoaded, nullptr))
                (this->*step)();
            if (!m_firstFamily.empty() && !m_stored->family(m_firstFamily))
                banner()->showWarning(tr("The table no longer has the family %1.").arg(formatBytes(m_firstFamily)));
            else if (m_workspace->isReadOnly())
                offerUnlock(
                    banner(), m_workspace,
                    tr("%1 is read-only. You can try changes and copy their command.").arg(m_workspace->name()));
        },
        [this](const Error &error) { fail(error); });
}

void FamilyDialog::setStored(TableDescriptor table) {
    m_stored = std::move(table);
    m_editor->setStored(m_stored->families);
    m_tableOptions->setStored(*m_stored, false);
}

std::optional<command::AlterTable> FamilyDialog::alteration() const {
    if (!m_stored || !m_editor->families() || !m_tableOptions->attributes())
        return std::nullopt;
    command::AlterTable alter{*m_stored, *m_stored};
    alter.after.families = *m_editor->families();
    alter.after.attributes = *m_tableOptions->attributes();
    return alter;
}

void FamilyDialog::refresh() {
    const std::optional<command::AlterTable> alter = alteration();
    const bool differs = alter && !FamilyChanges::of(*alter).lines.empty();
    if (differs)
        m_changes->showChanges(*alter, false);
    else if (!m_stored)
        m_changes->showNothing(m_busy ? tr("Reading the table…") : tr("The table was not read"), {});
    else if (!alter)
        m_changes->showNothing(tr("A value is wrong"), tr("Mend it to see the changes and their command."));
    else if (m_applied)
        m_changes->showChanges(*m_applied, true);
    else
        m_changes->showNothing(tr("No changes yet"),
                               tr("Change a setting to see the difference, its command and how to undo it."));
    if (differs && !m_busy && banner()->kind() == Banner::Kind::Success)
        banner()->clear();

    if (m_stored) {
        const FamilyDescriptor *family = alter ? alter->after.family(m_editor->currentName()) : nullptr;
        showPreset(family);
        m_evidence->setSubject(*m_stored, family ? std::optional(*family) : std::nullopt);
        countLosses();
    }

    const bool mayWrite = m_stored && !m_busy && !m_workspace->isReadOnly();
    m_apply->setEnabled(mayWrite && differs);
    m_apply->setText(m_pages->currentIndex() == Changes ? tr("Apply") : tr("Review and apply…"));
    m_compact->setEnabled(mayWrite && alter && !differs);
    m_cancel->setText(m_job && m_busy ? tr("Go on in the background") : differs ? tr("Cancel") : tr("Close"));
}

void FamilyDialog::showPreset(const FamilyDescriptor *family) {
    const auto presets = tuning::presets();
    const auto matching = std::ranges::find_if(presets, [family](const tuning::Preset &preset) {
        return family && std::ranges::all_of(preset.values, [&](const auto &value) {
                   return family->get(value.first) == value.second;
               });
    });
    const QSignalBlocker quiet(m_presets);
    m_presets->setCurrentIndex(matching == presets.end() ? -1 : static_cast<int>(matching - presets.begin()));
}

void FamilyDialog::countLosses() {
    m_counting.cancel();
    m_sampledLoss.clear();
    const std::optional<command::AlterTable> alter = alteration();
    if (!alter || FamilyChanges::of(*alter).losses.isEmpty())
        return;
    for (const FamilyDescriptor &family : alter->after.families) {
        // A scan does not show which cells these affect, and a count without them would reassure falsely.
        const FamilyDescriptor *before = alter->before.family(family.name);
        if (before && (before->flag("IS_MOB") > family.flag("IS_MOB") ||
                       before->flag("NEW_VERSION_BEHAVIOR") != family.flag("NEW_VERSION_BEHAVIOR")))
            return m_changes->setSampledLoss({});
    }
    m_evidence->want();
    if (!m_evidence->sample())
        return m_changes->setSampledLoss(m_evidence->error() ? QString() : tr("Sampling the table to see how much…"));
    const auto count = [sample = m_evidence->sample(), table = alter->after](Connection &, const Task &) {
        std::int64_t lost = 0;
        std::int64_t all = 0;
        for (const auto &[name, cells] : sample->families) {
            const FamilyDescriptor *family = table.family(name);
            lost += static_cast<std::int64_t>(family ? tuning::Timeline::of(cells, *family, sample->taken).lost()
                                                     : cells.cells);
            all += static_cast<std::int64_t>(cells.cells);
        }
        return all == 0 ? QString() : tr("Of %1 sampled cells, %2 would go.").arg(formatCount(all), formatCount(lost));
    };
    m_counting = m_workspace->read(
        this, count, [this](const QString &sentence) { m_changes->setSampledLoss(m_sampledLoss = sentence); },
        [this](const Error &error) { banner()->showError(error); });
}

void FamilyDialog::apply() {
    if (m_pages->currentIndex() != Changes)
        return m_pages->setCurrentIndex(Changes);
    const command::AlterTable alter = alteration().value();
    const std::vector<std::string> codecs = tuning::newCodecs(alter.before, alter.after);
    if (m_workspace->profile().isCluster() && !codecs.empty())
        checkCodecs(codecs);
    else
        askAboutLosses();
}

void FamilyDialog::checkCodecs(const std::vector<std::string> &codecs) {
    const auto check = [table = m_table, codecs](Connection &connection, const Task &task) {
        std::vector<tuning::CodecCheck> doubts;
        for (const std::string &codec : codecs) {
            if (tuning::CodecCheck found = tuning::checkCodec(connection, table, codec, task); !found.unproven.empty())
                doubts.push_back(std::move(found));
        }
        return doubts;
    };
    const auto checked = [this](const std::vector<tuning::CodecCheck> &doubts) {
        setBusy(false);
        if (doubts.empty())
            return askAboutLosses();
        QStringList facts;
        QStringList commands;
        for (const tuning::CodecCheck &doubt : doubts) {
            const QString codec = QString::fromStdString(doubt.codec);
            facts << (doubt.masterHasIt ? tr("The master has %1.") : tr("The master does not say whether it has %1."))
                         .arg(codec)
                  << tr("It is not yet in use on %1 of %2 region servers, such as %3.")
                         .arg(QString::number(doubt.unproven.size()), QString::number(doubt.servers),
                              formatBytes(doubt.unproven.front()).section(',', 0, 1).replace(',', ':'));
            commands << "hbase org.apache.hadoop.hbase.util.CompressionTest file:///tmp/codec-test " + codec.toLower();
        }
        facts << tr("A region stays offline on a server that lacks its codec. If the servers are not all set up alike, "
                    "run this on each first.");
        auto *question = new ConfirmDialog(m_workspace->about({.title = tr("Do all servers have the codec?"),
                                                               .target = toQString(m_table),
                                                               .consequence = joinSentences(facts),
                                                               .action = tr("They have it"),
                                                               .command = commands.join('\n')}),
                                           this);
        connect(question, &QDialog::accepted, this, &FamilyDialog::askAboutLosses, Qt::QueuedConnection);
        question->open();
    };
    banner()->clear();
    setBusy(true);
    m_reading = m_workspace->read(this, check, checked, [this](const Error &error) { fail(error); });
}

void FamilyDialog::askAboutLosses() {
    const command::AlterTable alter = alteration().value();
    const FamilyChanges changes = FamilyChanges::of(alter);
    if (changes.losses.isEmpty())
        return applyIfStill(changes);
    confirmLoss(m_workspace, m_table,
                {.title = changes.deletesFamily ? tr("Delete a column family") : tr("This change can lose data"),
                 .consequence = joinSentences(changes.losses + QStringList{m_sampledLoss}),
                 .action = changes.deletesFamily ? tr("Delete and apply") : tr("Apply"),
                 .typeToConfirm = changes.deletesFamily ? toQString(m_table) : QString()},
                alter, this, [this, changes](std::vector<Command> commands) {
                    commands.pop_back();
                    applyIfStill(changes, commands);
                });
}

void FamilyDialog::applyIfStill(const FamilyChanges &agreed, const std::vector<Command> &first) {
    banner()->clear();
    setBusy(true);
    m_reading = m_workspace->read(
        this, describing(m_table),
        [this, agreed, first](TableDescriptor table) {
            setStored(std::move(table));
            if (const auto alter = alteration(); alter && FamilyChanges::of(*alter) == agreed)
                return run(first, *alter);
            setBusy(false);
            banner()->showWarning(tr("Nothing was applied, because the table has been changed meanwhile. Your edits "
                                     "now stand against its new settings: check them and apply again."));
        },
        [this](const Error &error) { fail(error); });
}

void FamilyDialog::run(std::vector<Command> commands, const command::AlterTable &alter) {
    commands.emplace_back(alter);
    m_job = m_workspace->run(
        std::move(commands), this,
        [this, alter] {
            m_applied = alter;
            m_stored = alter.after;
            m_editor->reset(alter.after.families);
            m_tableOptions->setStored(alter.after, true);
            setBusy(false);
            m_cancel->setFocus();
            if (!FamilyChanges::of(alter).affectsFiles)
                return banner()->showMessage(Banner::Kind::Success, tr("Applied."));
            banner()->showMessage(
                Banner::Kind::Success,
                tr("Applied. Existing store files stay as they are until a compaction rewrites them."));
            banner()->setAction(tr("Major compact…"), [this] { offerCompaction(); });
        },
        [this](const Error &error) { fail(error); });
    refresh();
}

void FamilyDialog::offerCompaction() {
    banner()->clear();
    const auto started = [this](Job *job) {
        m_job = job;
        setBusy(true);
        connect(job, &Job::progressChanged, this, [this, job] {
            m_progress->setRange(0, static_cast<int>(job->progress().total));
            m_progress->setValue(static_cast<int>(job->progress().done));
        });
    };
    const auto measured = [this](std::uint64_t before, std::uint64_t after) {
        m_bytesBefore += before;
        m_bytesAfter += after;
    };
    m_bytesBefore = m_bytesAfter = 0;
    confirmMajorCompaction(
        m_workspace, m_table, this,
        {started, [this] { showCompacted(); }, [this](const Error &error) { fail(error); }, measured}, true);
}

void FamilyDialog::showCompacted() {
    setBusy(false);
    m_cancel->setFocus();
    m_evidence->forget();
    QStringList sentences{tr("Compacted. All store files now follow the settings.")};
    if (m_bytesBefore > 0) {
        sentences << tr("They took %1 and now take %2.").arg(formatSize(m_bytesBefore), formatSize(m_bytesAfter));
        if (m_workspace->profile().isCluster())
            sentences << tr(
                "HBase counts each region in whole megabytes, so a saving in regions under 2 MB does not show.");
    }
    banner()->showMessage(Banner::Kind::Success, joinSentences(sentences));
}

void FamilyDialog::fail(const Error &error) {
    setBusy(false);
    banner()->showError(error);
    if (!m_stored)
        banner()->setAction(tr("Try again"), [this] { load(); });
    if (!isVisible() && m_job)
        open();
}

void FamilyDialog::setBusy(bool busy) {
    m_busy = busy;
    m_settings->setEnabled(m_stored && !busy);
    if (!busy)
        m_editor->setFocus();
    m_progress->setRange(0, 0);
    m_progress->setVisible(busy);
    m_stop->setVisible(busy);
    refresh();
}

} // namespace rl
