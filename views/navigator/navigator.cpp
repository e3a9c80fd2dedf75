#include "views/navigator/navigator.h"

#include "engine/load/hot_tables.h"
#include "engine/load/load_recorder.h"
#include "views/common/style.h"
#include "views/common/workspace.h"
#include "views/navigator/navigator_model.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QTreeView>

namespace rl {
namespace {

using Kind = Place::Kind;

constexpr int lineHeight = 28;
constexpr int indent = 14;
constexpr std::chrono::seconds heatCheckInterval{3};

class RowHeight final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {0, lineHeight}; }
};

class Tree final : public QTreeView {
public:
    explicit Tree(std::function<Place(const QModelIndex &)> placeOf) : m_placeOf(std::move(placeOf)) {
        setItemDelegate(new RowHeight(this));
        setHeaderHidden(true);
        setFrameShape(QFrame::NoFrame);
        setIndentation(indent);
        setUniformRowHeights(true);
        setExpandsOnDoubleClick(false);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setContextMenuPolicy(Qt::CustomContextMenu);
        viewport()->setAutoFillBackground(false);
        viewport()->setAttribute(Qt::WA_Hover);
    }

    /// Whether the latest press was of the left button: clicked() tells of every button.
    bool pressedLeft() const { return m_pressedLeft; }

protected:
    void mousePressEvent(QMouseEvent *event) override {
        m_pressedLeft = event->button() == Qt::LeftButton;
        QTreeView::mousePressEvent(event);
    }

    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        const Colors &colors = Theme::colors();
        const Place place = m_placeOf(index);
        const QRect row(0, option.rect.top(), viewport()->width(), lineHeight);
        const bool selected = selectionModel()->isSelected(index);
        const bool focused =
            hasFocus() && index == currentIndex() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        const bool hovered = viewport()->underMouse() && row.contains(viewport()->mapFromGlobal(QCursor::pos()));
        if (selected || hovered)
            drawBox(painter, row.adjusted(0, 1, 0, -1), selected ? colors.selected : hoverFill(),
                    focused ? colors.accent : QColor());

        QRect mark(visualRect(index).left() - indent + 2, row.top() + (lineHeight - grid::icon) / 2, indent,
                   grid::icon);
        // The arrow of a table shows only when it matters, which keeps a long list calm.
        if (model()->hasChildren(index) && (place.kind() != Kind::Table || selected || hovered || isExpanded(index)))
            icon(isExpanded(index) ? "chevron-down" : "chevron-right", Tone::Dim)
                .paint(painter, mark.adjusted(0, 1, 0, -1));
        mark = QRect(mark.right() + 3, mark.top(), grid::icon, grid::icon);
        drawMark(painter, mark, place, selected, index.data(NavigatorModel::IconRole).toString());

        QRect text(mark.right() + 7, row.top(), row.right() - mark.right() - 7 - grid::gap, lineHeight);
        // A namespace speaks for its hot tables only while it hides them.
        const bool quiet = place.kind() == Kind::Namespace && isExpanded(index);
        if (const QString note = index.data(NavigatorModel::NoteRole).toString(); !note.isEmpty() && !quiet) {
            painter->setFont(Theme::font(11));
            painter->setPen(Theme::color(static_cast<Tone>(index.data(NavigatorModel::NoteToneRole).toInt())));
            // A column's name matters more than its type.
            const int room =
                place.kind() != Kind::Column
                    ? text.width()
                    : std::max(text.width() / 3,
                               text.width() - grid::gap -
                                   QFontMetrics(Theme::monoFont()).horizontalAdvance(index.data().toString()));
            const QString shown = painter->fontMetrics().elidedText(note, Qt::ElideRight, room);
            painter->drawText(text, Qt::AlignRight | Qt::AlignVCenter, shown);
            text.setRight(text.right() - painter->fontMetrics().horizontalAdvance(shown) - grid::tiny);
        }
        painter->setFont(m_placeOf(index.parent()).kind() == Kind::Table
                             ? Theme::monoFont()
                             : Theme::font(13, place.kind() == Kind::Connection ? QFont::DemiBold : QFont::Normal));
        painter->setPen(index.data(NavigatorModel::DimmedRole).toBool() ? colors.dim : colors.text);
        painter->drawText(text, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, text.width()));
    }

private:
    static void drawMark(QPainter *painter, const QRect &rect, const Place &place, bool selected, const QString &own) {
        static constexpr std::array names{"", "database", "folder", "table", "family", "server"};
        const std::string &colour = place.workspace->profile().colour;
        if (place.kind() == Kind::Connection && !colour.empty())
            drawBox(painter, rect.adjusted(2, 2, -2, -2), QColor(colour.c_str()), {}, 4);
        else
            icon(own.isEmpty() ? names.at(static_cast<std::size_t>(place.kind())) : own,
                 selected ? Tone::Accent : Tone::Dim)
                .paint(painter, rect);
    }

    std::function<Place(const QModelIndex &)> m_placeOf;
    bool m_pressedLeft = false;
};

/// Connections always show. Other rows show when they match or hold a match.
class NameFilter final : public QSortFilterProxyModel {
public:
    explicit NameFilter(QObject *parent) : QSortFilterProxyModel(parent) {
        setFilterRole(NavigatorModel::SearchRole);
        setFilterCaseSensitivity(Qt::CaseInsensitive);
        setRecursiveFilteringEnabled(true);
    }

    bool hasChildren(const QModelIndex &parent) const override {
        return sourceModel()->hasChildren(mapToSource(parent));
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override {
        if (!parent.isValid())
            return true;
        // A table of the default namespace is known by its bare name, so "a" must not match them all.
        const QString name = sourceModel()->index(row, 0, parent).data(filterRole()).toString();
        const bool bare = name.section(':', 0, 0) == "default" && !filterRegularExpression().pattern().contains(':');
        return (bare ? name.section(':', 1) : name).contains(filterRegularExpression());
    }
};

} // namespace

Navigator::Navigator(QWidget *parent)
    : Panel({}, parent), m_model(new NavigatorModel(this)), m_filtered(new NameFilter(this)),
      m_filter(named(new QLineEdit, "tableFilter", tr("Find a table"))),
      m_tree(named(new Tree([this](const QModelIndex &index) { return placeOf(index); }), "navigatorTree",
                   tr("Connections and tables"))),
      m_noMatch(paragraph(tr("No table of an open connection matches."), Tone::Dim)), m_footer(new QHBoxLayout) {
    setObjectName("navigator");
    setMinimumWidth(180);
    m_filtered->setSourceModel(m_model);
    m_tree->setModel(m_filtered);
    m_filter->setPlaceholderText(tr("Find a table   Ctrl+P"));
    m_filter->setClearButtonEnabled(true);
    m_filter->installEventFilter(this);
    m_tree->installEventFilter(this);
    m_noMatch->hide();
    setFocusProxy(m_tree);

    auto *top = new QVBoxLayout;
    top->setContentsMargins(grid::tiny, 0, grid::tiny, 0);
    top->addWidget(m_filter);
    top->addWidget(m_noMatch);
    m_footer->setSpacing(2);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(grid::gap, grid::inset, grid::gap, grid::gap);
    layout->setSpacing(grid::inset);
    layout->addLayout(top);
    layout->addWidget(m_tree, 1);
    layout->addLayout(m_footer);

    connect(m_model, &NavigatorModel::failed, this, &Navigator::failed);
    connect(m_filter, &QLineEdit::textChanged, this, &Navigator::applyFilter);
    connectTree();

    auto *heatTimer = new QTimer(this);
    connect(heatTimer, &QTimer::timeout, this, &Navigator::findHotTables);
    heatTimer->start(heatCheckInterval);
}

void Navigator::connectTree() {
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &Navigator::currentChanged);
    connect(m_filtered, &QAbstractItemModel::rowsInserted, this, &Navigator::expandNamespaces);
    connect(m_tree, &QTreeView::expanded, this, [this](const QModelIndex &index) {
        if (const Place place = placeOf(index); place.kind() == Kind::Connection)
            place.workspace->open();
        else if (place.kind() == Kind::Table && m_filtered->hasChildren(index))
            m_model->loadFamilies(place);
    });
    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex &index) {
        const Place place = placeOf(index);
        if (!static_cast<Tree *>(m_tree)->pressedLeft())
            return;
        if (place.kind() == Kind::Table || place.cluster || index.data(NavigatorModel::LocalIndexRole).toBool())
            activate(index);
        else if (place.kind() == Kind::Connection)
            m_tree->expand(index);
    });
    connect(m_tree, &QTreeView::doubleClicked, this, [this](const QModelIndex &index) {
        if (const Place place = placeOf(index); place.kind() == Kind::Family || place.kind() == Kind::Column)
            activate(index);
        else if (place.kind() == Kind::Namespace)
            m_tree->setExpanded(index, !m_tree->isExpanded(index));
    });
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this](const QPoint &position) {
        if (const QModelIndex index = m_tree->indexAt(position); index.isValid())
            m_tree->setCurrentIndex(index);
        emit menuRequested(m_tree->viewport()->mapToGlobal(position));
    });
}

void Navigator::activate(const QModelIndex &shown) {
    if (shown.data(NavigatorModel::LocalIndexRole).toBool())
        emit heatmapWanted(placeOf(shown.parent()));
    else
        emit activated(placeOf(shown));
}

void Navigator::addWorkspace(Workspace *workspace, int row) {
    m_model->addWorkspace(workspace, row);
    const auto follow = [this, workspace] {
        // A connection that failed is closed, so that expanding it tries again.
        const Workspace::State state = workspace->state();
        m_tree->setExpanded(m_filtered->mapFromSource(m_model->indexOf({workspace})),
                            state == Workspace::State::Opening || state == Workspace::State::Open);
    };
    connect(workspace, &Workspace::stateChanged, this, follow);
    follow();
}

void Navigator::removeWorkspace(Workspace *workspace) {
    workspace->disconnect(this);
    m_heatChecks.erase(workspace);
    m_model->removeWorkspace(workspace);
}

Place Navigator::placeOf(const QModelIndex &shown) const {
    return m_model->placeOf(m_filtered->mapToSource(shown));
}

Place Navigator::current() const {
    return placeOf(m_tree->currentIndex());
}

void Navigator::setCurrent(const Place &place) {
    const QModelIndex index = m_filtered->mapFromSource(m_model->indexOf(place));
    m_tree->setCurrentIndex(index);
    m_tree->scrollTo(index);
}

void Navigator::focusFilter() {
    m_filter->setFocus(Qt::ShortcutFocusReason);
    m_filter->selectAll();
}

void Navigator::expandNamespaces(const QModelIndex &connection, int first, int last) {
    if (placeOf(connection).kind() != Kind::Connection)
        return;
    for (int row = first; row <= last; ++row)
        m_tree->expand(m_filtered->index(row, 0, connection));
}

void Navigator::applyFilter() {
    const QString wanted = m_filter->text().trimmed();
    m_filtered->setFilterFixedString(wanted);
    for (int row = 0; !wanted.isEmpty() && row < m_filtered->rowCount(); ++row) {
        const QModelIndex connection = m_filtered->index(row, 0);
        if (placeOf(connection).workspace->state() == Workspace::State::Open)
            m_tree->expand(connection);
        expandNamespaces(connection, 0, m_filtered->rowCount(connection) - 1);
    }
    m_noMatch->setVisible(!wanted.isEmpty() && !firstTable().isValid());
}

QModelIndex Navigator::firstTable() const {
    QModelIndex index = m_filtered->index(0, 0);
    while (index.isValid() && placeOf(index).kind() != Kind::Table)
        index = m_tree->indexBelow(index);
    return index;
}

bool Navigator::eventFilter(QObject *watched, QEvent *event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (watched == m_filter && key == Qt::Key_Escape) {
        m_filter->clear();
        return true;
    }
    if (watched == m_filter && (enter || key == Qt::Key_Down)) {
        if (!firstTable().isValid())
            return true;
        m_tree->setCurrentIndex(firstTable());
        m_tree->setFocus(Qt::TabFocusReason);
    } else if (!enter) {
        return false;
    }
    if (enter && (current().tableName() || current().cluster))
        activate(m_tree->currentIndex());
    else if (enter)
        m_tree->setExpanded(m_tree->currentIndex(), !m_tree->isExpanded(m_tree->currentIndex()));
    return true;
}

void Navigator::findHotTables() {
    for (int row = 0; row < m_model->rowCount(); ++row) {
        Workspace *workspace = m_model->placeOf(m_model->index(row, 0)).workspace;
        if (!workspace->recorder() || m_heatChecks[workspace].isRunning())
            continue;
        const auto judge = [recorder = workspace->recorder()](Connection &, const Task &) {
            // Old samples say nothing about now.
            return recorder->status().sampleError ? HotTables() : hotTables(recorder->recent());
        };
        m_heatChecks[workspace] = workspace->read(
            this, judge, [this, workspace](const HotTables &hot) { m_model->setHot(workspace, hot); }, {});
    }
}

} // namespace rl
