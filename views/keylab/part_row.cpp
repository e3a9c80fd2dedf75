#include "views/keylab/part_row.h"

#include "engine/load/diagnosis.h"
#include "views/common/format.h"
#include "views/common/part_colors.h"
#include "views/common/style.h"
#include "views/common/widgets.h"

#include <QAbstractButton>
#include <QApplication>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace rl::keylab {
namespace {

using Kind = keys::KeyPart::Kind;

constexpr int cardHeight = 48;
constexpr int cardGap = 6;
constexpr int widestCard = 300;
constexpr int keyLines = 2;
constexpr int keyLineHeight = 20;
constexpr int lengthRoom = 76;

template <typename Item>
void moveItem(std::vector<Item> &items, int from, int to) {
    const auto first = items.begin();
    from < to ? std::rotate(first + from, first + from + 1, first + to + 1)
              : std::rotate(first + to, first + from, first + from + 1);
}

} // namespace

QString partTitle(const keys::KeyPart &part) {
    if (part.showsInput() || part.kind == Kind::Literal)
        return QString::fromStdString(part.title());
    return part.kind == Kind::Hash     ? PartRow::tr("hash")
           : part.kind == Kind::Bucket ? PartRow::tr("bucket")
                                       : PartRow::tr("salt");
}

QStringList partKindNames() {
    return {PartRow::tr("Literal"),        PartRow::tr("Text"),          PartRow::tr("Binary integer"),
            PartRow::tr("Formatted time"), PartRow::tr("Reversed text"), PartRow::tr("Reversed time"),
            PartRow::tr("Hash"),           PartRow::tr("Random salt"),   PartRow::tr("Phoenix salt"),
            PartRow::tr("Bucket")};
}

QString partKindHint(Kind kind) {
    return QStringList{PartRow::tr("The same bytes in every key, such as a separator."),
                       PartRow::tr("A field as it is. Pad numbers, so that 9 sorts before 10."),
                       PartRow::tr("Big-endian, as Bytes.toBytes() writes it."),
                       PartRow::tr("A time by a Java pattern, such as yyyyMMdd."),
                       PartRow::tr("Back to front, so that the digit that changes most comes first."),
                       PartRow::tr("Long.MAX_VALUE minus the time: the newest row comes first."),
                       PartRow::tr("Spreads writes evenly. A query must know all that is hashed."),
                       PartRow::tr("Spreads writes evenly, but every read must try each salt."),
                       PartRow::tr("The byte that Phoenix puts first for SALT_BUCKETS."),
                       PartRow::tr("hash mod N. A query that knows the inputs reads one bucket.")}
        .value(static_cast<int>(kind));
}

class PartCard : public QAbstractButton {
public:
    PartCard(const Document *document, int index, QWidget *parent)
        : QAbstractButton(parent), m_document(document), m_index(index) {
        setObjectName(QStringLiteral("part%1").arg(index));
        setFocusPolicy(Qt::StrongFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::OpenHandCursor);
    }

    void refresh(bool opened) {
        m_part = m_document->design().key[m_index];
        m_opened = opened;
        m_title =
            m_part.kind == Kind::Literal ? QString::fromStdString(escapeBytes(m_part.literal)) : partTitle(m_part);
        m_caption = m_part.kind == Kind::Literal ? QString() : toQString(m_part.caption());
        QString tip =
            PartRow::tr("Drag it or press Ctrl+Left or Ctrl+Right to move it. Click or press Enter to edit it.");
        m_wrong = false;
        try {
            m_document->design().validate(m_part);
        } catch (const Error &error) {
            m_wrong = true;
            tip = toQString(error);
        }
        setAccessibleName(PartRow::tr("Part %1: %2 %3").arg(QString::number(m_index + 1), m_title, m_caption));
        setToolTip(plainToolTip(m_caption.isEmpty() ? tip : m_caption + '\n' + tip));
        update();
    }

    QSize sizeHint() const override {
        if (m_part.kind == Kind::Literal)
            return {
                std::clamp(QFontMetrics(Theme::monoFont(13)).horizontalAdvance(m_title) + grid::margin, 24, widestCard),
                cardHeight};
        const int text = std::max(QFontMetrics(Theme::font(13, QFont::DemiBold)).horizontalAdvance(m_title),
                                  QFontMetrics(Theme::font(12)).horizontalAdvance(m_caption));
        return {std::clamp(text + textLeft + grid::inset + 2, 88, widestCard), cardHeight};
    }

protected:
    void paintEvent(QPaintEvent *) override {
        const Colors &colors = Theme::colors();
        const QColor color = m_wrong ? colors.bad : partColor(m_document->design(), m_part);
        const bool literal = m_part.kind == Kind::Literal;
        const bool focused = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawBox(&painter, rect(),
                blend(colors.base, color,
                      m_opened       ? 0.16
                      : underMouse() ? 0.1
                                     : 0.04),
                literal && !m_opened && !m_wrong ? colors.line : color, 7);
        if (focused || m_opened)
            drawBox(&painter, rect().adjusted(1, 1, -1, -1), {}, focused ? colors.text : color, 6);
        painter.setPen(color);
        const auto write = [&](const QRect &area, Qt::Alignment alignment, const QFont &font, const QString &text) {
            painter.setFont(font);
            painter.drawText(area, alignment, painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
        };
        if (literal)
            return write(rect(), Qt::AlignCenter, Theme::monoFont(13), m_title);
        const QRect line(textLeft, 6, width() - textLeft - grid::gap, 18);
        write(line, Qt::AlignVCenter, Theme::font(13, QFont::DemiBold), m_title);
        painter.setPen(colors.dim);
        write(line.translated(0, 18), Qt::AlignVCenter, Theme::font(12), m_caption);
        painter.setPen(Qt::NoPen);
        painter.setBrush(blend(colors.base, color, 0.55));
        for (const double x : {8.5, 12.5}) {
            for (const double y : {-5.0, 0.0, 5.0})
                painter.drawEllipse(QPointF(x, height() / 2.0 + y), 1.1, 1.1);
        }
    }

private:
    static constexpr int textLeft = 21;

    const Document *m_document;
    int m_index;
    keys::KeyPart m_part;
    QString m_title;
    QString m_caption;
    bool m_opened = false;
    bool m_wrong = false;
};

PartRow::PartRow(Document *document, QWidget *parent)
    : QWidget(parent), m_document(document), m_add(button("addPart", tr("Add part"))) {
    named(this, "partRow", tr("Parts of the row key"));
    m_add->setParent(this);
    m_add->setIcon(icon("add", Tone::Dim));
    m_add->setAccessibleName(m_add->text());
    m_add->setToolTip(m_add->text());
    m_addWidth = m_add->sizeHint().width();
    connect(m_add, &QPushButton::clicked, this, [this] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setToolTipsVisible(true);
        for (const Kind kind : {Kind::Text, Kind::Time, Kind::Integer, Kind::Reversed, Kind::ReversedTime,
                                Kind::Literal, Kind::Bucket, Kind::Hash, Kind::RandomSalt, Kind::PhoenixSalt}) {
            if (kind == Kind::Text || kind == Kind::Bucket)
                menu->addSeparator();
            const int index = static_cast<int>(kind);
            QAction *action = menu->addAction(partKindNames()[index], this, [this, kind] { addPart(kind); });
            action->setObjectName(QStringLiteral("addKind%1").arg(index));
            action->setToolTip(partKindHint(kind));
        }
        menu->popup(m_add->mapToGlobal(QPoint(0, m_add->height() + 2)));
    });
    connect(document, &Document::changed, this, &PartRow::showParts);
    showParts();
}

void PartRow::showParts() {
    const std::size_t parts = m_document->design().key.size();
    m_drag.reset();
    while (m_cards.size() > parts) {
        if (m_cards.back()->hasFocus())
            focusOn(static_cast<int>(parts) - 1);
        m_cards.back()->hide();
        m_cards.back()->setObjectName({});
        m_cards.back()->deleteLater();
        m_cards.pop_back();
    }
    while (m_cards.size() < parts) {
        auto *card = new PartCard(m_document, static_cast<int>(m_cards.size()), this);
        card->installEventFilter(this);
        connect(card, &QAbstractButton::clicked, this,
                [this, part = static_cast<int>(m_cards.size())] { open(part == m_opened ? -1 : part); });
        setTabOrder(m_cards.empty() ? static_cast<QWidget *>(m_add) : m_cards.back(), card);
        setTabOrder(card, m_add);
        m_cards.push_back(card);
        card->show();
    }
    if (m_opened >= static_cast<int>(parts))
        return open(-1);
    for (int index = 0; PartCard * card : m_cards)
        card->refresh(index++ == m_opened);
    m_add->setEnabled(parts < keys::maxParts);
    arrange();
}

void PartRow::open(int part) {
    m_opened = part;
    showParts();
    emit openedChanged();
}

void PartRow::focusOn(int part) {
    QWidget *next = part >= 0 && part < std::ssize(m_cards) ? static_cast<QWidget *>(m_cards[part]) : m_add;
    next->setFocus();
}

/// The place of each card, and last that of the button, were the part `from` at `to`.
std::vector<QRect> PartRow::places(int from, int to) const {
    std::vector<int> order(m_cards.size() + 1);
    std::iota(order.begin(), order.end(), 0);
    moveItem(order, from, to);
    std::vector<QRect> rects(order.size());
    QPoint corner;
    for (const int index : order) {
        // The button gives up its words rather than take a line from the heatmap.
        const int addWidth = corner.x() + m_addWidth > width() ? grid::control : m_addWidth;
        const QSize size = index < std::ssize(m_cards) ? m_cards[index]->sizeHint() : QSize(addWidth, cardHeight);
        if (corner.x() > 0 && corner.x() + size.width() > width())
            corner = {0, corner.y() + cardHeight + cardGap};
        rects[index] = QRect(corner, size);
        corner.rx() += size.width() + cardGap;
    }
    return rects;
}

void PartRow::arrange() {
    const bool moving = m_drag && m_drag->moving;
    const std::vector<QRect> rects = moving ? places(m_drag->from, m_drag->to) : places(0, 0);
    for (int index = 0; index < std::ssize(m_cards); ++index) {
        if (!moving || index != m_drag->from)
            m_cards[index]->setGeometry(rects[index]);
    }
    constexpr int inset = (cardHeight - grid::control) / 2;
    m_add->setText(rects.back().width() < m_addWidth ? QString() : m_add->accessibleName());
    m_add->setGeometry(rects.back().adjusted(0, inset, 0, -inset));
    setFixedHeight(rects.back().bottom() + 1);
}

void PartRow::resizeEvent(QResizeEvent *) {
    arrange();
}

void PartRow::dragTo(const QPoint &point) {
    PartCard *card = m_cards[m_drag->from];
    const QPoint corner = point - m_drag->grip;
    if (!m_drag->moving && (corner - card->pos()).manhattanLength() < QApplication::startDragDistance())
        return;
    m_drag->moving = true;
    card->setDown(false);
    card->raise();
    card->move(std::clamp(corner.x(), 0, std::max(0, width() - card->width())),
               std::clamp(corner.y(), 0, height() - cardHeight));
    int nearest = std::numeric_limits<int>::max();
    for (int to = 0; to < std::ssize(m_cards); ++to) {
        const QPoint off = places(m_drag->from, to)[m_drag->from].topLeft() - QPoint(corner.x(), card->y());
        // The line counts before the place in it.
        if (const int distance = std::abs(off.x()) + 30 * std::abs(off.y()); distance < nearest) {
            nearest = distance;
            m_drag->to = to;
        }
    }
    arrange();
}

bool PartRow::eventFilter(QObject *watched, QEvent *event) {
    const int part = static_cast<int>(std::ranges::find(m_cards, watched) - m_cards.begin());
    if (part == std::ssize(m_cards))
        return false;
    if (event->type() == QEvent::KeyPress)
        return handleKey(part, static_cast<QKeyEvent *>(event));
    const auto *mouse = dynamic_cast<QMouseEvent *>(event);
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        m_drag = Drag{part, part, mouse->position().toPoint()};
    } else if (event->type() == QEvent::MouseMove && m_drag) {
        dragTo(m_cards[part]->mapToParent(mouse->position().toPoint()));
        return m_drag->moving;
    } else if (event->type() == QEvent::MouseButtonRelease && m_drag) {
        const Drag drag = *std::exchange(m_drag, std::nullopt);
        movePart(drag.from, drag.to);
        arrange();
        return drag.moving;
    }
    return false;
}

bool PartRow::handleKey(int part, const QKeyEvent *event) {
    const int key = event->key();
    const int next = part + (key == Qt::Key_Left ? -1 : 1);
    if (key == Qt::Key_Escape && m_drag) {
        m_drag.reset();
        arrange();
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) &&
               event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
        movePart(part, next);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        focusOn(std::max(next, 0));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2) {
        open(part);
        emit editWanted();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removePart(part);
    } else if (key == Qt::Key_Insert) {
        m_add->click();
    } else {
        return false;
    }
    return true;
}

void PartRow::movePart(int from, int to) {
    if (from == to || to < 0 || to >= std::ssize(m_cards))
        return;
    const bool focused = m_cards[from]->hasFocus();
    m_document->edit(tr("Move a part"), [&](keys::Design &design) { moveItem(design.key, from, to); });
    if (m_opened >= 0)
        open(to);
    if (focused)
        focusOn(to);
}

void PartRow::removePart(int part) {
    open(-1);
    m_document->edit(tr("Remove a part"), [&](keys::Design &design) { design.key.erase(design.key.begin() + part); });
    focusOn(std::min(part, static_cast<int>(m_cards.size()) - 1));
}

void PartRow::addPart(Kind kind) {
    const keys::Design &now = m_document->design();
    // Fields that the key does not show yet are offered first; a hash takes those that it does.
    std::vector<keys::Field> fields = now.fields;
    std::ranges::stable_partition(fields, [&](const keys::Field &field) {
        return (kind >= Kind::Hash) == std::ranges::any_of(now.key, [&](const keys::KeyPart &part) {
                   return part.showsInput() && !part.inputs.empty() && part.inputs[0].field == field.name;
               });
    });
    // What spreads writes does so only at the front.
    const int place = kind >= Kind::Hash ? 0 : m_opened >= 0 ? m_opened + 1 : static_cast<int>(now.key.size());
    m_document->edit(tr("Add a part"), [&](keys::Design &design) {
        design.key.insert(design.key.begin() + place, keys::KeyPart::usual(kind, fields));
    });
    open(place);
    emit editWanted();
}

SampleKeys::SampleKeys(QWidget *parent) : QWidget(parent) {
    named(this, "sampleKeys", tr("Sample keys"));
    setFixedHeight(keyLines * keyLineHeight);
}

void SampleKeys::setKeys(DesignPtr design, std::vector<keys::BuiltKey> keys) {
    m_design = std::move(design);
    m_keys = std::move(keys);
    m_keys.resize(std::min<std::size_t>(m_keys.size(), keyLines));
    QStringList lines;
    for (const keys::BuiltKey &built : m_keys)
        lines << formatBytes(built.key);
    setAccessibleDescription(lines.join('\n'));
    update();
}

void SampleKeys::setMarkedPart(int part) {
    m_marked = part;
    update();
}

std::vector<SampleKeys::Cell> SampleKeys::cells(std::size_t line) const {
    const QFontMetricsF metrics(Theme::monoFont());
    const keys::BuiltKey &built = m_keys[line];
    std::vector<Cell> cells;
    double x = 0;
    for (std::size_t part = 0; part < built.spans.size(); ++part) {
        for (std::size_t byte = built.spans[part].start; byte < built.spans[part].start + built.spans[part].size;
             ++byte) {
            const QString text = QString::fromStdString(escapeBytes(BytesView(built.key).substr(byte, 1)));
            const double length = std::ceil(metrics.horizontalAdvance(text)) + 2;
            if (x + length > width() - lengthRoom)
                return cells;
            cells.push_back(
                {QRectF(x, static_cast<double>(line) * keyLineHeight, length, keyLineHeight - 2), text, part, byte});
            x += length + 1;
        }
    }
    return cells;
}

bool SampleKeys::event(QEvent *event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString tip;
    for (std::size_t line = 0; line < m_keys.size(); ++line) {
        for (const Cell &cell : cells(line)) {
            if (cell.rect.contains(help->pos()))
                tip = tr("%1\nByte %2 is 0x%3, of the part %4")
                          .arg(formatBytes(m_keys[line].key), QString::number(cell.byte + 1),
                               QString::fromStdString(toHex(BytesView(m_keys[line].key).substr(cell.byte, 1))),
                               partTitle(m_design->key[cell.part]));
        }
    }
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainToolTip(tip), this);
    return true;
}

void SampleKeys::paintEvent(QPaintEvent *) {
    const Colors &colors = Theme::colors();
    QPainter painter(this);
    for (std::size_t line = 0; line < m_keys.size(); ++line) {
        const std::vector<Cell> shown = cells(line);
        painter.setFont(Theme::monoFont());
        for (const Cell &cell : shown) {
            const QColor color = partColor(*m_design, m_design->key[cell.part]);
            painter.fillRect(cell.rect,
                             blend(colors.base, color, static_cast<int>(cell.part) == m_marked ? 0.24 : 0.09));
            painter.setPen(color);
            painter.drawText(cell.rect, Qt::AlignCenter, cell.text);
        }
        const std::size_t size = m_keys[line].key.size();
        const QString length = size == 1 ? tr("1 byte") : tr("%1 bytes").arg(size);
        painter.setFont(Theme::font(12));
        painter.setPen(size > longKeyBytes ? colors.warn : colors.dim);
        painter.drawText(QRectF(shown.empty() ? 0 : shown.back().rect.right() + grid::gap,
                                static_cast<double>(line) * keyLineHeight, 2 * lengthRoom, keyLineHeight - 2),
                         Qt::AlignVCenter, shown.size() < size ? QStringLiteral("… ") + length : length);
    }
}

} // namespace rl::keylab
