#include "app/palette.h"

#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/style.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rl {
namespace {

constexpr int rowHeight = 32;
constexpr int rowsShown = 10;
constexpr std::size_t mostListed = 100;

enum Role { IndexRole = Qt::UserRole, DetailRole, KeysRole, UsableRole };

/// From the best to the worst.
enum Fit { Whole, Start, WordStart, Inside, InDetail, Scattered, None };

bool isChinese(QChar letter) {
    return letter.script() == QChar::Script_Han;
}

/// Chinese has no spaces, so a word may start at any of its characters.
bool startsWord(const QString &title, qsizetype at) {
    return at == 0 || !title[at - 1].isLetterOrNumber() || isChinese(title[at - 1]) || isChinese(title[at]);
}

/// An action with a Chinese title answers to the English of its objectName too: "flush" finds "flushTable".
bool fitsInEnglish(const QString &word, const Palette::Entry &entry) {
    return qobject_cast<QAction *>(entry.needs) && std::ranges::any_of(entry.title, isChinese) &&
           entry.needs->objectName().contains(word, Qt::CaseInsensitive);
}

Fit fitOf(const QString &word, const Palette::Entry &entry) {
    const QString &title = entry.title;
    if (const qsizetype at = title.indexOf(word, 0, Qt::CaseInsensitive); at >= 0)
        return at > 0 ? (startsWord(title, at) ? WordStart : Inside) : title.size() == word.size() ? Whole : Start;
    if (fitsInEnglish(word, entry))
        return Inside;
    if (entry.detail.contains(word, Qt::CaseInsensitive))
        return InDetail;
    // An abbreviation begins where one of the title's words does.
    qsizetype next = title.indexOf(word[0], 0, Qt::CaseInsensitive);
    while (next > 0 && !startsWord(title, next))
        next = title.indexOf(word[0], next + 1, Qt::CaseInsensitive);
    if (next < 0)
        return None;
    for (const QChar letter : word) {
        next = title.indexOf(letter, next, Qt::CaseInsensitive) + 1;
        if (next == 0)
            return None;
    }
    return Scattered;
}

class RowPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {0, rowHeight}; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        const Colors &colors = Theme::colors();
        const bool usable = index.data(UsableRole).toBool();
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            drawBox(painter, option.rect.adjusted(0, 1, 0, -1),
                    option.state & QStyle::State_Selected ? colors.selected : hoverFill());
        QRect rest = option.rect.adjusted(grid::gap, 0, -grid::gap, 0);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, QRect(rest.left(), rest.center().y() - grid::icon / 2 + 1, grid::icon, grid::icon),
                   Qt::AlignCenter, usable ? QIcon::Normal : QIcon::Disabled);
        rest.setLeft(rest.left() + grid::icon + grid::inset);
        const auto draw = [&](int role, int size, const QColor &color, Qt::Alignment side) {
            painter->setFont(Theme::font(size));
            painter->setPen(color);
            const QString text =
                painter->fontMetrics().elidedText(index.data(role).toString(), Qt::ElideMiddle, rest.width());
            painter->drawText(rest, static_cast<int>(side | Qt::AlignVCenter), text);
            return painter->fontMetrics().horizontalAdvance(text) + grid::gap;
        };
        rest.setRight(rest.right() - draw(KeysRole, 12, colors.dim, Qt::AlignRight));
        rest.setLeft(rest.left() + draw(Qt::DisplayRole, 13, usable ? colors.text : colors.dim, Qt::AlignLeft));
        draw(DetailRole, 12, colors.dim, Qt::AlignLeft);
    }
};

} // namespace

Palette::Entry Palette::entryOf(QAction *action, const QString &detail) {
    Entry entry{.title = withoutMnemonic(action->text()),
                .detail = detail,
                .keys = action->shortcut().toString(QKeySequence::NativeText),
                .icon = action->icon(),
                .needs = action};
    if (action->isEnabled())
        entry.act = [action] { action->trigger(); };
    else
        entry.keys = tr("Unavailable here");
    return entry;
}

std::vector<Palette::Entry> Palette::entriesIn(const QWidget *view, const QString &detail) {
    std::vector<Entry> entries;
    QSet<QAction *> seen;
    QList<const QWidget *> widgets{view};
    for (const QWidget *child : view->findChildren<QWidget *>())
        widgets << child;
    for (const QWidget *widget : widgets) {
        for (QAction *action : widget->isVisible() ? widget->actions() : QList<QAction *>()) {
            if (action->isVisible() && !action->objectName().isEmpty() && !action->text().isEmpty() &&
                !action->menu() && !seen.contains(action))
                entries.push_back(entryOf(*seen.insert(action), detail));
        }
    }
    return entries;
}

Palette::Palette(std::vector<Entry> entries, QWidget *window)
    : QWidget(window), m_entries(std::move(entries)), m_formerFocus(window->focusWidget()), m_card(new QWidget),
      m_query(named(new QLineEdit, "paletteQuery", tr("Find a table or an action"))),
      m_list(named(new QListWidget, "paletteList", tr("Matches"))), m_summary(dimLabel()) {
    constexpr int cardWidth = 600;
    constexpr int cardTop = 72;
    setObjectName("palette");
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMousePropagation);
    m_query->setPlaceholderText(m_query->accessibleName());
    m_query->setFont(Theme::font(15));
    m_query->setFrame(false);
    m_query->setMinimumHeight(grid::control);
    m_list->setItemDelegate(new RowPainter(this));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_summary->setObjectName("paletteSummary");
    m_summary->setFont(Theme::font(12));
    m_summary->setContentsMargins(grid::gap, 0, grid::gap, grid::tiny);

    auto *top = new QHBoxLayout;
    top->setContentsMargins(grid::gap, 0, grid::gap, 0);
    top->addWidget(new IconLabel(icon("search", Tone::Dim)));
    top->addWidget(m_query, 1);
    auto *card = new QVBoxLayout(m_card);
    card->setContentsMargins(grid::gap, grid::gap, grid::gap, grid::gap);
    card->setSpacing(grid::gap);
    card->addLayout(top);
    card->addWidget(divider());
    card->addWidget(m_list);
    card->addWidget(m_summary);
    m_card->setFixedWidth(cardWidth);
    m_card->setAttribute(Qt::WA_NoMousePropagation);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, cardTop, 0, 0);
    layout->addWidget(m_card, 0, Qt::AlignHCenter | Qt::AlignTop);
    layout->addStretch();

    connect(m_query, &QLineEdit::textChanged, this, &Palette::search);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex &index) { choose(index.row()); });
    for (QWidget *watched : {window, m_card, static_cast<QWidget *>(m_query)})
        watched->installEventFilter(this);
    search();
    setGeometry(window->rect());
    show();
    m_query->setFocus();
}

void Palette::search() {
    const QStringList words = m_query->text().simplified().split(' ', Qt::SkipEmptyParts);
    std::vector<std::pair<int, std::size_t>> matches;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const Entry &entry = m_entries[index];
        Fit worst = Whole;
        for (qsizetype word = 0; word < words.size() && worst != None; ++word)
            worst = std::max(worst, fitOf(words[word], entry));
        // What cannot be done comes after all that can and fits as a word.
        if (worst != None && (entry.act || !words.isEmpty()))
            matches.emplace_back(entry.act ? 2 * worst : 2 * std::max(worst, Inside) + 1, index);
    }
    const std::size_t listed = std::min(matches.size(), mostListed);
    std::ranges::partial_sort(matches, matches.begin() + static_cast<std::ptrdiff_t>(listed));

    m_list->clear();
    for (const auto &[rank, index] : std::span(matches).first(listed)) {
        const Entry &entry = m_entries[index];
        auto *item = new QListWidgetItem(entry.icon, entry.title);
        item->setData(IndexRole, qulonglong{index});
        item->setData(DetailRole, entry.detail);
        item->setData(Qt::AccessibleDescriptionRole, entry.detail);
        item->setData(KeysRole, entry.keys);
        item->setData(UsableRole, entry.act != nullptr);
        m_list->addItem(item);
    }
    m_list->setCurrentRow(0);
    m_list->setVisible(listed > 0);
    m_list->setFixedHeight(std::min(m_list->count(), rowsShown) * rowHeight);
    m_summary->setText(listed == 0               ? tr("Nothing matches. Only open connections list their tables.")
                       : listed < matches.size() ? tr("The first %1 of %2. Type more to narrow them.")
                                                       .arg(formatCount(mostListed), formatCount(std::ssize(matches)))
                                                 : tr("↑ ↓ to choose · Enter to go · Esc to close"));
}

void Palette::choose(int row) {
    if (!m_list->item(row))
        return;
    const Entry entry = m_entries.at(m_list->item(row)->data(IndexRole).toULongLong());
    if (!entry.act)
        return;
    dismiss();
    if (entry.needs)
        entry.act();
}

void Palette::dismiss() {
    if (m_formerFocus)
        m_formerFocus->setFocus();
    close();
}

bool Palette::eventFilter(QObject *watched, QEvent *event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
        setGeometry(parentWidget()->rect());
        update();
    }
    if (watched != m_query)
        return false;
    if (event->type() == QEvent::FocusOut) {
        // An input method's list or the field's own menu may take the focus for a moment.
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        if (reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason)
            close();
    }
    // The window's shortcuts would change what the entries were made for.
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto step = [this](int rows) {
        m_list->setCurrentRow(std::clamp(m_list->currentRow() + rows, 0, std::max(0, m_list->count() - 1)));
    };
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key == Qt::Key_Escape)
        dismiss();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        choose(m_list->currentRow());
    else if (key == Qt::Key_Down || key == Qt::Key_Tab || key == Qt::Key_PageDown)
        step(key == Qt::Key_PageDown ? rowsShown : 1);
    else if (key == Qt::Key_Up || key == Qt::Key_Backtab || key == Qt::Key_PageUp)
        step(key == Qt::Key_PageUp ? -rowsShown : -1);
    else
        return false;
    return true;
}

void Palette::mousePressEvent(QMouseEvent *) {
    dismiss();
}

void Palette::paintEvent(QPaintEvent *) {
    constexpr int radius = 8;
    const Colors &colors = Theme::colors();
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0, 0, 0, colors.dark ? 120 : 56));
    drawBox(&painter, m_card->geometry(), colors.base, colors.line, radius);
}

} // namespace rl
