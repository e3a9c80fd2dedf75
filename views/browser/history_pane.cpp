#include "views/browser/history_pane.h"

#include "views/browser/grid_model.h"
#include "views/browser/history_words.h"
#include "views/browser/snippet.h"
#include "views/browser/timeline.h"
#include "views/browser/value_dialog.h"
#include "views/browser/value_preview.h"
#include "views/common/connection_badge.h"
#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>

namespace rl::browser {
namespace {

QHBoxLayout *rowOf(std::initializer_list<QWidget *> widgets) {
    auto *row = new QHBoxLayout;
    row->setSpacing(grid::gap);
    for (QWidget *widget : widgets)
        widget ? row->addWidget(widget) : row->addStretch();
    return row;
}

QString hexOf(const Version &value) {
    constexpr std::size_t shown = 24;
    return formatValue(BytesView(value.head).substr(0, shown), ValueType::Hex) + (value.size > shown ? " …" : "");
}

} // namespace

HistoryPane::HistoryPane(Workspace *workspace, GridModel *model, Staging *staging, QWidget *parent)
    : SidePanel(parent), m_workspace(workspace), m_model(model), m_staging(staging),
      m_title(named(new Snippet(1), "cellTitle", tr("Column"))), m_type(typeChooser()),
      m_value(named(new Snippet(5), "cellValue", tr("Value"))),
      m_hex(named(new Snippet(2), "cellHex", tr("Bytes in hex"))), m_preview(new ValuePreview(workspace)),
      m_note(paragraph({}, Tone::Dim)), m_view(button("viewValue", tr("View"), ButtonRole::Link)),
      m_openRow(button("listCells", tr("List this row’s cells"), ButtonRole::Link)), m_banner(new Banner),
      m_section(new QWidget), m_retention(dimLabel()), m_plot(new VersionPlot), m_timeline(new Timeline),
      m_historyNote(paragraph({}, Tone::Dim)), m_compare(button("compare", tr("Compare"))),
      m_restore(button("restore", tr("Restore"))), m_delete(button("deleteVersion", tr("Delete"))),
      m_askWhy(button("askWhy", tr("Why this value?"), ButtonRole::Link)), m_why(paragraph()) {
    named(this, "historyPane", tr("Cell and its history"));
    layOut();
    m_readSoon.setParent(this);
    m_readSoon.setObjectName("readSoon");
    m_readSoon.setSingleShot(true);
    m_readSoon.setInterval(40);
    m_blankSoon.setSingleShot(true);
    m_blankSoon.setInterval(250);
    connect(&m_readSoon, &QTimer::timeout, this, &HistoryPane::read);
    connect(&m_blankSoon, &QTimer::timeout, this, &HistoryPane::showHistory);

    const auto showAgain = [this] {
        showValue();
        showHistory();
    };
    connect(staging, &Staging::changed, this, showAgain);
    connect(m_preview, &ValuePreview::shown, this, &HistoryPane::showValue);
    connect(model, &GridModel::typeChanged, this, showAgain);
    connect(m_type, &QComboBox::currentIndexChanged, this,
            [this](int code) { m_model->setType(m_cell->column, static_cast<ValueType>(code)); });
    connect(m_timeline, &QListWidget::itemSelectionChanged, this, &HistoryPane::enableButtons);
    connect(m_timeline, &QListWidget::activated, this, [this] {
        if (const auto entries = chosen(); entries.size() == 1)
            emit viewWanted(*m_cell, entries[0]->version);
    });
    connect(m_view, &QPushButton::clicked, this, [this] {
        if (const auto value = m_model->shown(*m_cell))
            emit viewWanted(*m_cell, *value);
    });
    connect(m_openRow, &QPushButton::clicked, this, &HistoryPane::openRowWanted);
    connect(m_compare, &QPushButton::clicked, this, &HistoryPane::compare);
    connect(m_restore, &QPushButton::clicked, this, [this] {
        const History::Entry *current = m_history->current();
        emit restoreWanted(*m_cell, chosenOrPrevious().at(0)->version,
                           current ? std::optional(current->version) : std::nullopt);
    });
    connect(m_delete, &QPushButton::clicked, this, [this] {
        std::vector<Version> versions;
        for (const History::Entry *entry : chosen())
            versions.push_back(entry->version);
        emit deleteWanted(*m_cell, versions);
    });
    connect(m_askWhy, &QPushButton::clicked, this, [this] { m_why->setVisible(m_why->isHidden()); });
    auto *why = new QAction(m_askWhy->text(), this);
    why->setObjectName("explainValue");
    m_askWhy->addAction(why);
    connect(why, &QAction::triggered, m_why, &QWidget::show);
    show(nullptr);
}

void HistoryPane::layOut() {
    m_title->setFont(Theme::font(15, QFont::DemiBold));
    m_title->setFixedHeight(grid::control);
    m_hex->setFont(Theme::monoFont());
    setTone(m_hex, Tone::Dim);
    for (QWidget *small : std::initializer_list<QWidget *>{m_note, m_retention, m_historyNote})
        small->setFont(Theme::font(12));
    m_note->setObjectName("cellNote");
    m_retention->setObjectName("retention");
    m_why->setObjectName("why");
    m_why->hide();
    m_compare->setToolTip(tr("Compare two selected versions, or the selected or previous one with the current one"));
    m_restore->setToolTip(tr("Stage the selected value, or else the previous one, as a new version"));
    m_delete->setToolTip(tr("Stage a delete of the selected versions alone"));
    m_view->setToolTip(tr("The whole value as text, hex, JSON or an image"));

    auto *section = new QVBoxLayout(m_section);
    section->setContentsMargins(0, grid::inset, 0, 0);
    section->setSpacing(grid::gap);
    section->addLayout(rowOf({heading(tr("History"), 13), nullptr, m_retention}));
    section->addWidget(m_plot);
    section->addWidget(m_timeline, 1000);
    section->addWidget(m_historyNote);
    m_unlock = button("unlockToRestore", tr("Unlock to restore…"), ButtonRole::Link);
    m_unlock->hide();
    connect(m_unlock, &QPushButton::clicked, this, [this] { toggleLock(m_workspace, window()); });
    section->addLayout(rowOf({m_compare, m_restore, m_delete, m_unlock, nullptr}));
    section->addWidget(m_askWhy, 0, Qt::AlignLeft);
    section->addWidget(m_why);
    section->addStretch(1);

    QHBoxLayout *top = rowOf({m_title, m_type});
    top->setStretch(0, 1);
    QHBoxLayout *facts = rowOf({m_note, m_view});
    facts->setStretch(0, 1);
    body()->setContentsMargins(grid::margin, grid::gap, grid::margin, grid::gap);
    body()->setSpacing(grid::tiny);
    body()->addLayout(top);
    body()->addWidget(m_value);
    body()->addWidget(m_hex);
    body()->addWidget(m_preview);
    body()->addLayout(facts);
    body()->addWidget(m_openRow, 0, Qt::AlignLeft);
    body()->addWidget(m_banner);
    body()->addWidget(m_section, 1000);
    body()->addStretch(1);
}

/// In a low pane the list of versions needs the room more than their plot does.
void HistoryPane::resizeEvent(QResizeEvent *event) {
    constexpr int roomy = 420, plotHeight = 48;
    SidePanel::resizeEvent(event);
    m_plot->setFixedHeight(height() >= roomy ? plotHeight : 0);
}

void HistoryPane::keyPressEvent(QKeyEvent *event) {
    event->key() == Qt::Key_Escape ? emit left() : SidePanel::keyPressEvent(event);
}

void HistoryPane::focusVersions() {
    m_timeline->setFocus(Qt::ShortcutFocusReason);
}

void HistoryPane::setEditable(bool editable) {
    m_editable = editable;
    enableButtons();
}

const FamilyDescriptor *HistoryPane::family() const {
    return m_cell ? m_model->table().family(m_cell->column.family) : nullptr;
}

void HistoryPane::show(const Target *target) {
    const bool isRow = target && target->scope == Target::Scope::Row;
    if (target && !isRow && m_cell == target->address && m_history) {
        // After a refresh the list and its selection stay, unless they turn out to have changed.
        showValue();
        read();
        return;
    }
    m_cell = target && !isRow ? std::optional(target->address) : std::nullopt;
    m_history.reset();
    m_reading.cancel();
    m_banner->clear();
    m_timeline->selectionModel()->clear();
    m_openRow->setVisible(isRow);
    m_type->setVisible(m_cell.has_value());
    m_section->setVisible(m_cell && (family() || m_model->table().families.empty()));
    if (m_cell) {
        m_readSoon.start();
        m_blankSoon.start();
        showValue();
        enableButtons();
        return;
    }
    const Version key = isRow ? Version::of(0, target->address.row) : Version();
    m_title->showText(isRow ? tr("Row key") : tr("No cell selected"));
    m_value->setFont(Theme::monoFont(13));
    setTone(m_value, Tone::Text);
    m_value->showText(formatVersion(key, ValueType::Text));
    m_hex->showText(hexOf(key));
    m_note->setText(isRow ? formatSize(key.size) : tr("Select a cell to see its value and its versions."));
    m_value->setVisible(isRow);
    m_hex->setVisible(isRow);
    m_view->hide();
    m_preview->clear();
    showHistory();
}

void HistoryPane::read() {
    if (!m_cell || (!family() && !m_model->table().families.empty()))
        return;
    m_reading = m_workspace->read(
        this,
        [table = m_model->table().name, family = family() ? std::optional(*family()) : std::nullopt, cell = *m_cell](
            Connection &connection, const Task &task) { return readHistory(connection, table, family, cell, task); },
        [this](History history) {
            if (m_history && !std::ranges::equal(m_history->entries, history.entries, {}, &History::Entry::version,
                                                 &History::Entry::version))
                m_timeline->selectionModel()->clear();
            m_history = std::move(history);
            m_blankSoon.stop();
            showValue();
            showHistory();
        },
        [this](const Error &error) {
            m_history.reset();
            m_section->hide();
            m_banner->showError(error);
        });
}

void HistoryPane::showValue() {
    if (!m_cell)
        return;
    const bool lacking = m_model->lacksValue(*m_cell);
    const std::optional<Version> value = lacking ? std::nullopt : m_model->shown(*m_cell);
    const ShownType type = m_model->type(*m_cell);
    const QSignalBlocker quiet(m_type);
    showInChooser(m_type, type);
    m_title->showText(m_model->sql().nameOf(m_cell->column));

    const bool hasBytes = value && value->size > 0;
    const bool unread = lacking || m_model->isUnread(*m_cell);
    const QString text = hasBytes ? formatVersion(*value, type)
                         : value  ? tr("Empty value")
                         : unread ? tr("Not read")
                                  : tr("No value");
    m_value->setFont(!hasBytes ? Theme::font(20) : Theme::monoFont(text.size() <= 16 ? 24 : 13));
    setTone(m_value, hasBytes ? Tone::Text : Tone::Dim);
    m_value->showText(text);
    m_hex->showText(hasBytes ? hexOf(*value) : QString());
    const Staging::Entry *staged = m_staging->deciding(*m_cell);
    if (hasBytes && type != ValueType::Hex)
        m_preview->show(m_model->table().name, *m_cell, *value, staged ? staged->change.value : nullptr);
    else
        m_preview->clear();
    m_value->setVisible(m_preview->isHidden());
    m_hex->setVisible(hasBytes && m_preview->isHidden());
    m_view->setVisible(hasBytes);

    QStringList notes{value ? formatSize(value->size) : QString()};
    if (hasBytes && typeFor(*value, type) != type)
        notes << (type.sql ? tr("not %1") : tr("not the width of %1")).arg(typeName(type));
    if (staged)
        notes << (staged->change.value ? tr("staged, not yet written") : tr("staged to be deleted"));
    const StoredCell *stored = m_model->stored(*m_cell);
    const History::Entry *current = m_history ? m_history->current() : nullptr;
    const bool outdated =
        m_history && !unread && (stored ? !current || current->version != stored->current : !!current);
    if (outdated)
        notes << (m_model->query().isSelective() ? tr("as the query gives it; the current value differs")
                                                 : tr("changed since the grid was read; F5 refreshes"));
    notes.removeAll(QString());
    m_note->setText(notes.join(" · "));
    setTone(m_note, staged || outdated ? Tone::Warn : Tone::Dim);
}

void HistoryPane::showHistory() {
    const History none;
    const History &history = m_history ? *m_history : none;
    std::vector<Timestamp> doomed;
    for (const Target &target : m_cell ? m_staging->within({*m_cell}) : std::vector<Target>()) {
        if (target.scope == Target::Scope::Version)
            doomed.push_back(target.version);
    }
    const ShownType type = m_cell ? m_model->type(*m_cell) : ShownType();
    m_timeline->show(history, type, doomed);
    m_timeline->setVisible(!history.entries.empty());
    m_plot->show(history, type);
    m_retention->setText(HistoryWords::retention(family()));
    m_historyNote->setText(!m_history     ? tr("Reading…")
                           : history.more ? tr("These are the newest %1; there are more.").arg(History::maxEntries)
                                          : tr("No version is stored."));
    m_historyNote->setVisible(history.more || history.entries.empty());
    m_askWhy->setText(m_history && !history.current() ? tr("Why no value?") : tr("Why this value?"));
    m_why->setText(m_history ? HistoryWords::why(history, family()) : QString());
    enableButtons();
}

std::vector<const History::Entry *> HistoryPane::chosen() const {
    std::vector<const History::Entry *> entries;
    for (const std::size_t index : m_timeline->selection()) {
        if (!m_history || index >= m_history->entries.size() || m_history->entries[index].isMarker())
            return {};
        entries.push_back(&m_history->entries[index]);
    }
    return entries;
}

std::vector<const History::Entry *> HistoryPane::chosenOrPrevious() const {
    if (!m_history || !m_timeline->selection().empty())
        return chosen();
    for (const History::Entry &entry : m_history->entries) {
        if (!entry.isMarker() && entry.state != History::State::Current)
            return {&entry};
    }
    return {};
}

std::optional<std::pair<Version, Version>> HistoryPane::pair() const {
    auto entries = chosenOrPrevious();
    if (entries.size() == 1 && m_history->current() && m_history->current() != entries[0])
        entries.push_back(m_history->current());
    if (entries.size() != 2)
        return std::nullopt;
    std::ranges::sort(entries, std::greater());
    return std::pair(entries[0]->version, entries[1]->version);
}

void HistoryPane::enableButtons() {
    const auto entries = chosenOrPrevious();
    const bool canChange = m_editable && !entries.empty() && m_model->canChange(*m_cell);
    const Staging::Entry *staged = canChange ? m_staging->deciding(*m_cell) : nullptr;
    m_compare->setEnabled(pair().has_value());
    m_restore->setEnabled(canChange && entries.size() == 1 && entries[0]->state != History::State::Current);
    m_delete->setEnabled(canChange && !chosen().empty() && std::ranges::all_of(entries, &History::Entry::isSeen) &&
                         (!staged || staged->change.value));
    m_restore->setVisible(!m_workspace->isReadOnly());
    m_delete->setVisible(!m_workspace->isReadOnly());
    m_unlock->setVisible(m_workspace->isReadOnly() && !entries.empty());
}

void HistoryPane::compare() {
    const auto versions = *pair();
    m_comparing = m_workspace->read(
        this,
        [table = m_model->table().name, cell = *m_cell, versions](Connection &connection, const Task &task) {
            const auto whole = [&](const Version &version) {
                return WholeVersion{version.timestamp, readValue(connection, table, cell, version, task)};
            };
            return std::pair(whole(versions.first), whole(versions.second));
        },
        [this, cell = *m_cell](const std::pair<WholeVersion, WholeVersion> &values) {
            (new CompareDialog(cell, values.first, values.second, m_model->type(cell), this))->open();
        },
        [this](const Error &error) { m_banner->showError(error); });
}

} // namespace rl::browser
