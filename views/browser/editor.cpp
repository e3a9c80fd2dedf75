#include "views/browser/editor.h"

#include "views/browser/bulk_edit.h"
#include "views/browser/grid_model.h"
#include "views/browser/grid_view.h"
#include "views/browser/history.h"
#include "views/browser/pager.h"
#include "views/browser/staged_bar.h"
#include "views/browser/value_dialog.h"
#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace rl::browser {

using Purpose = CellDialog::Purpose;
using Scope = Target::Scope;

namespace {

QString valuesNotRead() {
    return Editor::tr(
        "KeyOnlyFilter leaves the values on the server. Run the query without it, or list the row’s cells.");
}

void putOnClipboard(const Copied &copied) {
    auto *data = new QMimeData;
    data->setText(copied.text);
    if (!copied.exact.empty()) {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream << copied.exact;
        data->setData(exactBlockType, bytes);
    }
    QGuiApplication::clipboard()->setMimeData(data);
}

} // namespace

Editor::Editor(const Parts &parts, QWidget *view)
    : QObject(view), m_parts(parts), m_view(view), m_menu(named(new QMenu(view), "cellMenu", tr("Actions"))) {
    makeActions();
    GridView *grid = parts.grid;
    grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(grid, &QWidget::customContextMenuRequested, this,
            [this, grid](QPoint at) { m_menu->popup(grid->viewport()->mapToGlobal(at)); });
    connect(grid, &GridView::openRequested, this, &Editor::open);
    connect(grid->selectionModel(), &QItemSelectionModel::currentChanged, this, &Editor::enableActions);
    connect(parts.pager, &Pager::loaded, this, &Editor::enableActions);
    connect(parts.staging, &Staging::changed, this, &Editor::enableActions);
    enableActions();
}

void Editor::makeActions() {
    const auto add = [this](const char *name, const QString &text, const QKeySequence &keys, int needs,
                            const std::function<void()> &act) {
        QAction *action = m_menu->addAction(text);
        action->setObjectName(name);
        action->setShortcut(keys);
        action->setShortcutVisibleInContextMenu(true);
        action->setShortcutContext(needs & Current ? Qt::WidgetShortcut : Qt::WidgetWithChildrenShortcut);
        (needs & Current ? m_parts.grid : m_view)->addAction(action);
        connect(action, &QAction::triggered, this, [this, act] {
            if (m_parts.grid->commitEdit())
                act();
        });
        m_needs.emplace_back(action, needs);
        return action;
    };
    constexpr int onCell = Current | OnCell;
    add("editValue", tr("Edit value…"), Qt::SHIFT | Qt::Key_F2, Writing | onCell, [this] { editInDialog(); });
    add("increment", tr("Increment…"), Qt::CTRL | Qt::Key_Equal, Writing | onCell, [this] { increment(); });
    add("viewCell", tr("View value…"), Qt::Key_F3, onCell | Value, [this] {
        const CellAddress cell = current()->address;
        if (m_parts.model->lacksValue(cell))
            return m_parts.banner->showError(valuesNotRead());
        view(cell, *m_parts.model->shown(cell));
    });
    add("goToHistory", tr("Go to its history"), Qt::CTRL | Qt::Key_H, onCell, [this] { emit historyWanted(); });
    add("openRow", tr("List the row’s cells"), Qt::CTRL | Qt::Key_Return, Current | Rows, [this] { openRow(); });
    m_menu->addSeparator();
    add("copy", tr("Copy"), QKeySequence::Copy, Current, [this] { copy(CopyFormat::Tsv); });
    add("copyJson", tr("Copy as JSON"), {}, Current, [this] { copy(CopyFormat::Json); });
    add("copyPuts", tr("Copy as put commands"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, Current,
        [this] { copy(CopyFormat::Puts); });
    add("paste", tr("Paste"), QKeySequence::Paste, Writing, [this] { paste(); });
    m_menu->addSeparator();
    add("addRow", tr("Add row…"), Qt::Key_Insert, Writing, [this] { addRow(); });
    add("duplicateRow", tr("Duplicate row…"), Qt::CTRL | Qt::Key_D, Writing | Current, [this] { duplicateRow(); });
    add("addColumn", tr("Add column to the row…"), Qt::ALT | Qt::Key_Insert, Writing | Current,
        [this] { addColumn(); });
    m_menu->addSeparator();
    add("deleteCurrentVersion", tr("Delete the current version"), Qt::ALT | Qt::Key_Delete, Writing | onCell | Value,
        [this] { deleteCurrentVersions(); });
    m_deleteSelected = add("deleteSelected", {}, Qt::Key_Delete, Writing | Current, [this] { remove({}); });
    add("deleteFamily", tr("Delete the family in this row"), {}, Writing | onCell, [this] { remove(Scope::Family); });
    add("deleteRow", tr("Delete row"), Qt::SHIFT | Qt::Key_Delete, Writing | Current, [this] { remove(Scope::Row); });
    add("deleteQuery", tr("Delete all rows of the query…"), {}, Writing | Rows, [this] { emit deleteQueryWanted(); });
    m_menu->addSeparator();
    if (!m_parts.workspace->connection()->whyNot(Capability::Inspect)) {
        add("explainGet", tr("Explain this get"), {}, Current,
            [this] { emit explainWanted(current()->address, false); });
        add("explainPut", tr("Explain a put here…"), {}, Writing | onCell,
            [this] { emit explainWanted(current()->address, true); });
        m_menu->addSeparator();
    }
    add("undo", tr("Undo"), QKeySequence::Undo, Writing | Undo, [this] { m_parts.staging->undo(); });
    add("revert", tr("Revert the selection"), Qt::CTRL | Qt::Key_Backspace, Writing | Current | Staged,
        [this] { revert(); });
    add("previewChanges", tr("Preview changes…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, Writing,
        [this] { m_parts.bar->preview(); });
    add("applyChanges", tr("Apply changes"), QKeySequence::Save, Writing, [this] { m_parts.bar->apply(); });

    // The last two also serve an edit that is still being typed, so only the menu greys them out.
    const auto showStaged = [this](bool inMenu) {
        enableActions();
        for (QAction *action : m_menu->actions().last(2))
            action->setEnabled(m_editable && (!inMenu || m_parts.staging->count() > 0));
    };
    connect(m_menu, &QMenu::aboutToShow, this, [showStaged] { showStaged(true); });
    connect(m_menu, &QMenu::aboutToHide, this, [showStaged] { showStaged(false); });
}

void Editor::setEditable(bool editable) {
    m_editable = editable;
    enableActions();
}

void Editor::enableActions() {
    const std::optional<Target> item = current();
    const bool onCell = item && item->scope == Scope::Cell;
    const int have = (m_editable ? Writing : 0) | (item ? Current : 0) | (onCell ? OnCell : 0) |
                     (onCell && m_parts.model->shown(item->address) ? Value : 0) |
                     (m_parts.staging->count() > 0 ? Staged : 0) | (m_parts.staging->canUndo() ? Undo : 0) |
                     (m_parts.model->query().openRow ? 0 : Rows);
    m_deleteSelected->setText(onCell ? tr("Delete all versions") : tr("Delete the selection"));
    for (const auto &[action, needs] : m_needs) {
        action->setVisible(!(needs & Writing) || !m_parts.workspace->isReadOnly());
        action->setEnabled((needs & ~have) == 0);
    }
}

std::optional<Target> Editor::current() const {
    const QModelIndex index = m_parts.grid->currentIndex();
    return index.isValid() ? std::optional(m_parts.model->target(index)) : std::nullopt;
}

std::vector<Target> Editor::selection(std::optional<Scope> scope) const {
    std::set<Target> targets;
    for (const QItemSelectionRange &range : m_parts.grid->selectionModel()->selection()) {
        for (int line = range.top(); line <= range.bottom(); ++line) {
            for (int section = range.left(); section <= range.right(); ++section) {
                Target target = m_parts.model->target(m_parts.model->index(line, section));
                // In a list, a key that is selected along with a cell stands for that cell, not for its whole row.
                if (!scope && m_parts.model->isList() && range.right() > 0 && target.scope == Scope::Row)
                    continue;
                if (scope == Scope::Row)
                    target = {{target.address.row, {}}, Scope::Row};
                else if (scope == Scope::Family && target.scope == Scope::Cell)
                    target = {{target.address.row, {target.address.column.family, std::nullopt}}, Scope::Family};
                if (!scope || target.scope == scope)
                    targets.insert(target);
                if (target.scope == Scope::Row && scope.value_or(Scope::Row) == Scope::Row)
                    break;
            }
        }
    }
    return {targets.begin(), targets.end()};
}

void Editor::withValue(const CellAddress &cell, const Version &version,
                       const std::function<void(std::shared_ptr<const Bytes>)> &use) {
    m_reading.cancel();
    if (const Staging::Entry *entry = m_parts.staging->find({cell});
        entry && entry->change.value && entry->change.version == version)
        return use(entry->change.value);
    if (version.isWhole())
        return use(std::make_shared<const Bytes>(version.head));
    m_reading = m_parts.workspace->read(
        this,
        [table = m_parts.model->table().name, cell, version](Connection &connection, const Task &task) {
            return std::make_shared<const Bytes>(readValue(connection, table, cell, version, task));
        },
        use, [this](const Error &error) { m_parts.banner->showError(error); });
}

void Editor::open() {
    const Target item = *current();
    if (item.scope == Scope::Row || m_parts.model->isUnread(item.address))
        openRow();
    else if (m_parts.model->lacksValue(item.address))
        m_parts.banner->showError(valuesNotRead());
    else if (m_parts.model->canChange(item.address))
        editInDialog();
    else if (const auto value = m_parts.model->shown(item.address))
        view(item.address, *value);
}

void Editor::openRow() {
    if (const auto item = current()) {
        const bool unread = item->scope == Scope::Cell && m_parts.model->isUnread(item->address);
        m_parts.pager->openRow(item->address.row, unread ? std::optional(item->address.column) : std::nullopt);
    }
}

void Editor::view(const CellAddress &cell, const Version &version) {
    withValue(cell, version, [this, cell](std::shared_ptr<const Bytes> value) {
        (new ValueDialog(m_parts.workspace, cell, std::move(value), m_parts.model->type(cell), m_view))->open();
    });
}

void Editor::openDialog(Purpose purpose, const CellAddress &cell, std::shared_ptr<const Bytes> value) {
    auto *dialog =
        new CellDialog(m_parts.workspace, m_parts.model, m_parts.staging, purpose, cell, std::move(value), m_view);
    connect(dialog, &CellDialog::staged, m_parts.pager, &Pager::reveal);
    dialog->open();
}

void Editor::editInDialog() {
    const CellAddress cell = current()->address;
    if (m_parts.model->lacksValue(cell))
        return m_parts.banner->showError(valuesNotRead());
    const std::optional<Version> version = m_parts.model->shown(cell);
    if (!version)
        return m_parts.model->isUnread(cell) ? openRow() : openDialog(Purpose::Edit, cell);
    withValue(cell, *version, [this, cell, version](std::shared_ptr<const Bytes> value) {
        if (m_parts.model->shown(cell) == version)
            openDialog(Purpose::Edit, cell, std::move(value));
    });
}

void Editor::addRow() {
    const GridModel &model = *m_parts.model;
    Column column = current() ? current()->address.column : Column();
    if (!column.qualifier && model.rowCount() > 0 && model.columnCount() > model.keySections())
        column = model.target(model.index(0, model.keySections())).address.column;
    openDialog(Purpose::AddRow, {model.query().isOneKey() ? model.query().keys.start : Bytes(), column});
}

void Editor::addColumn() {
    const CellAddress cell = current() ? current()->address : CellAddress{m_parts.model->query().openRow.value_or("")};
    openDialog(Purpose::AddColumn, {cell.row, {cell.column.family, Bytes()}});
}

void Editor::duplicateRow() {
    auto *dialog = new DuplicateDialog(m_parts.workspace, m_parts.model->table().name, m_parts.staging,
                                       current()->address.row, m_view);
    connect(dialog, &DuplicateDialog::staged, m_parts.pager, &Pager::reveal);
    dialog->open();
}

void Editor::increment() {
    std::vector<Target> cells = selection(Scope::Cell);
    if (cells.empty())
        cells = {*current()};
    (new IncrementDialog(m_parts.model, m_parts.staging, cells, m_view))->open();
}

void Editor::paste() {
    const GridModel &model = *m_parts.model;
    QModelIndex corner = m_parts.grid->currentIndex();
    for (const QItemSelectionRange &range : m_parts.grid->selectionModel()->selection()) {
        if (range.contains(corner))
            corner = range.topLeft();
    }
    const auto failed = [this](const Error &error) { m_parts.banner->showError(error); };
    const auto stage = [this](std::vector<Change> changes) {
        const auto isDoomed = [&](const Change &change) { return !m_parts.model->canChange(change.target.address); };
        if (std::ranges::any_of(changes, isDoomed))
            return m_parts.banner->showError(tr("Nothing was pasted, as other changes came in between. Paste again."));
        const auto count = std::ssize(changes);
        const auto replaced = std::ranges::count_if(changes, [](const Change &one) { return !one.seen.cells.empty(); });
        m_parts.staging->stage(std::move(changes));
        if (count == 0) {
            m_parts.banner->showInfo(tr("The cells hold those values already."));
        } else if (count > 1) {
            m_parts.banner->showInfo(
                tr("Pasted %1 cells: %2 new, %3 changed.")
                    .arg(formatCount(count), formatCount(count - replaced), formatCount(replaced)));
        }
    };
    try {
        Paste paste = planPaste(model, QGuiApplication::clipboard()->mimeData(), corner, selection(Scope::Cell));
        m_pasting.cancel();
        if (paste.unread.empty())
            return stage(std::move(paste.changes));
        const auto work = [table = model.table().name, paste = std::move(paste)](Connection &connection,
                                                                                 const Task &task) mutable {
            Call call = task;
            call.origin = Origin::Browsing;
            return completePaste(connection, table, std::move(paste), call);
        };
        m_pasting = Request(m_parts.workspace->start(tr("Reading the rows to paste into"), this, work, stage, failed));
    } catch (const Error &error) {
        failed(error);
    }
}

void Editor::restore(const CellAddress &cell, const Version &version, const std::optional<Version> &current) {
    const Sight seen = current ? Sight{{StoredCell{cell.column, *current}}} : Sight();
    withValue(cell, version, [this, cell, seen](const auto &value) {
        try {
            if (m_parts.model->canChange(cell))
                m_parts.staging->stage({Change::put(cell, *value, seen)});
        } catch (const Error &error) {
            m_parts.banner->showError(error);
        }
    });
}

void Editor::deleteVersions(const CellAddress &cell, const std::vector<Version> &versions) {
    std::vector<Change> changes;
    for (const Version &version : versions)
        changes.push_back(Change::deleteVersion(cell, version));
    m_parts.staging->stage(std::move(changes));
}

void Editor::deleteCurrentVersions() {
    std::vector<Change> changes;
    for (const Target &target : selection(Scope::Cell)) {
        const Staging::Entry *staged = m_parts.staging->deciding(target.address);
        if (const StoredCell *cell = m_parts.model->stored(target.address); cell && (!staged || staged->change.value))
            changes.push_back(Change::deleteVersion(target.address, cell->current));
    }
    m_parts.staging->stage(std::move(changes));
}

void Editor::remove(std::optional<Scope> scope) {
    std::vector<Change> changes;
    for (const Target &target : selection(scope)) {
        const Staging::Entry *wider = m_parts.staging->deciding(target.address);
        const bool inDeletedRow = !changes.empty() && changes.back().target.scope == Scope::Row &&
                                  changes.back().target.address.row == target.address.row;
        if (!inDeletedRow && (!wider || wider->change.target.scope >= target.scope))
            changes.push_back({target, m_parts.model->sight(target)});
    }
    m_parts.staging->stage(std::move(changes));
}

void Editor::revert() {
    std::vector<Target> targets;
    for (const Target &target : selection()) {
        std::ranges::copy(m_parts.staging->within(target), std::back_inserter(targets));
        if (const Staging::Entry *wider = m_parts.staging->deciding(target.address))
            targets.push_back(wider->change.target);
    }
    m_parts.staging->revert(targets);
}

void Editor::copy(CopyFormat format) {
    const GridModel &model = *m_parts.model;
    const bool inRow = model.query().openRow.has_value();
    std::set<int> lines, sections;
    const QItemSelection selected = m_parts.grid->selectionModel()->selection();
    for (const QItemSelectionRange &range : selected) {
        for (int line = range.top(); line <= range.bottom(); ++line)
            lines.insert(line);
        for (int section = range.left(); section <= range.right(); ++section)
            sections.insert(section);
    }
    // Keys alone stand for their lines, in the formats that always name the row.
    const bool wholeRows =
        format != CopyFormat::Tsv && !inRow && !sections.empty() && *sections.rbegin() < model.keySections();
    const auto leftOut = [&](const Bytes &row) {
        m_parts.banner->showError(
            tr("Row %1 has cells that the grid leaves out. List the row’s cells, and copy from there.")
                .arg(formatBriefly(Version::of(0, row))));
    };
    bool lacking = false;
    const auto valueOf = [&](const CellAddress &cell) -> Excerpt::Item {
        lacking |= model.lacksValue(cell);
        const Staging::Entry *staged = m_parts.staging->deciding(cell);
        return {cell.column, {}, model.shown(cell), staged ? staged->change.value : nullptr, model.type(cell)};
    };
    // In a list, those formats take each line's value, whichever part of the line is selected.
    const bool wholeLines = format != CopyFormat::Tsv && model.isList();
    if (wholeLines)
        sections = {model.sectionOf({})};

    Excerpt excerpt;
    for (const int line : lines) {
        const Bytes row = model.target(model.index(line, 0)).address.row;
        const bool goesOn = format != CopyFormat::Tsv && !excerpt.lines.empty() && excerpt.lines.back().row == row;
        if (!goesOn)
            excerpt.lines.push_back({row});
        std::vector<Excerpt::Item> &items = excerpt.lines.back().items;
        if (wholeRows) {
            if (model.isPartial(line))
                return leftOut(row);
            for (const Column &column : goesOn ? std::vector<Column>() : model.columnsOf(row))
                items.push_back(valueOf({row, column}));
            continue;
        }
        for (const int section : sections) {
            const QModelIndex index = model.index(line, section);
            const Target target = model.target(index);
            const GridModel::Part part = model.part(section);
            if (!wholeLines && !selected.contains(index))
                items.emplace_back();
            else if (part == GridModel::Part::Key)
                items.push_back({.label = row});
            else if (part == GridModel::Part::KeyPart)
                items.push_back({.label = parseBytes(index.data().toString())});
            else if (target.scope == Scope::Row || model.isUnread(target.address))
                return leftOut(row);
            else if (part == GridModel::Part::Column)
                items.push_back({.label = target.address.column.name()});
            else
                items.push_back(part == GridModel::Part::Value
                                    ? valueOf(target.address)
                                    : Excerpt::Item{.label = index.data().toString().toStdString()});
        }
    }
    if (lacking)
        return m_parts.banner->showError(tr("Nothing was copied. %1").arg(valuesNotRead()));
    m_reading = m_parts.workspace->read(
        this,
        [table = model.table().name, excerpt = std::move(excerpt), format](Connection &connection, const Task &task) {
            return copyText(connection, table, excerpt, format, task);
        },
        [](const Copied &copied) { putOnClipboard(copied); },
        [this](const Error &error) { m_parts.banner->showError(error); });
}

} // namespace rl::browser
