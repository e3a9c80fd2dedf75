#include "views/common/widgets.h"

#include "views/common/format.h"
#include "views/common/style.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QStyleOptionTab>
#include <QTableView>
#include <QTimer>

namespace rl {
namespace {

constexpr int sidePanelWidth = 296;
constexpr int commandPadding = 7;

/// Qt gives Enter to a dialog's default button even while another has the focus, and outside a dialog to none.
class Button final : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void keyPressEvent(QKeyEvent *event) override {
        const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (!enter || event->modifiers().testAnyFlags(~Qt::KeyboardModifiers(Qt::KeypadModifier)))
            QPushButton::keyPressEvent(event);
        else if (!event->isAutoRepeat())
            click();
    }
};

class Divider final : public QWidget {
protected:
    void paintEvent(QPaintEvent *) override { QPainter(this).fillRect(rect(), Theme::colors().line); }
};

void paintPanel(QWidget *widget, Qt::Edges lines) {
    const auto inset = [lines](Qt::Edge edge) { return lines.testFlag(edge) ? 1 : 0; };
    const QMargins margins(inset(Qt::LeftEdge), inset(Qt::TopEdge), inset(Qt::RightEdge), inset(Qt::BottomEdge));
    QPainter painter(widget);
    painter.fillRect(widget->rect(), Theme::colors().line);
    painter.fillRect(widget->rect() - margins, Theme::colors().panel);
}

} // namespace

QLabel *plainLabel(const QString &text, Tone tone) {
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (tone != Tone::Text)
        setTone(label, tone);
    return label;
}

QLabel *dimLabel(const QString &text) {
    return plainLabel(text, Tone::Dim);
}

QLabel *monoLabel(const QString &text) {
    QLabel *label = plainLabel(text);
    label->setFont(Theme::monoFont());
    return label;
}

QLabel *heading(const QString &text, int size) {
    QLabel *label = plainLabel(text);
    label->setFont(Theme::font(size, QFont::DemiBold));
    return label;
}

QLabel *paragraph(const QString &text, Tone tone) {
    QLabel *label = plainLabel(text, tone);
    label->setWordWrap(true);
    return label;
}

QPushButton *button(const QString &objectName, const QString &text, ButtonRole role) {
    auto *made = new Button(text);
    made->setObjectName(objectName);
    made->setAutoDefault(false);
    setButtonRole(made, role);
    return made;
}

void setButtonRole(QPushButton *button, ButtonRole role) {
    const bool filled = role == ButtonRole::Primary || role == ButtonRole::Danger;
    button->setProperty(buttonRoleProperty, static_cast<int>(role));
    button->setFont(Theme::font(13, filled ? QFont::DemiBold : QFont::Normal));
    button->setCursor(role == ButtonRole::Link ? Qt::PointingHandCursor : Qt::ArrowCursor);
    button->update();
}

QToolButton *iconButton(const QString &objectName, const QString &iconName, const QString &text) {
    auto *made = named(new QToolButton, objectName, text);
    made->setIcon(icon(iconName, Tone::Dim));
    made->setToolTip(plainToolTip(text));
    made->setAutoRaise(true);
    return made;
}

QWidget *divider(Qt::Orientation orientation) {
    auto *line = new Divider;
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

QHBoxLayout *controlRow() {
    auto *row = new QHBoxLayout;
    row->setContentsMargins(grid::margin, grid::inset, grid::margin, grid::inset);
    row->setSpacing(grid::gap);
    return row;
}

QFormLayout *formLayout() {
    auto *form = new QFormLayout;
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setHorizontalSpacing(grid::margin);
    form->setVerticalSpacing(grid::gap);
    return form;
}

void styleTable(QTableView *table) {
    table->setFrameShape(QFrame::NoFrame);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(grid::row);
    table->verticalHeader()->setDefaultSectionSize(grid::row);
    table->horizontalHeader()->setFont(Theme::font(12, QFont::DemiBold));
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
}

void Panel::paintEvent(QPaintEvent *) {
    paintPanel(this, m_lines);
}

SidePanel::SidePanel(QWidget *parent) : QWidget(parent), m_body(new QVBoxLayout(this)) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    m_body->setContentsMargins(grid::margin, grid::inset, grid::margin, grid::margin);
    m_body->setSpacing(grid::inset);
}

QSize SidePanel::sizeHint() const {
    return {sidePanelWidth, QWidget::sizeHint().height()};
}

void SidePanel::paintEvent(QPaintEvent *) {
    paintPanel(this, qobject_cast<QSplitter *>(parent()) ? Qt::Edges() : Qt::LeftEdge);
}

Card::Card(QWidget *parent) : QWidget(parent), m_body(new QVBoxLayout(this)) {
    m_body->setContentsMargins(grid::inset + 2, grid::inset, grid::inset + 2, grid::inset + 2);
    m_body->setSpacing(grid::gap);
}

void Card::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    drawBox(&painter, rect(), Theme::colors().base, Theme::colors().line, grid::gap);
}

SegmentedControl::SegmentedControl(const QStringList &choices, QWidget *parent) : QTabBar(parent) {
    setExpanding(false);
    setDrawBase(false);
    setUsesScrollButtons(false);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (const QString &choice : choices)
        addTab(choice);
}

QSize SegmentedControl::tabSizeHint(int index) const {
    return {fontMetrics().horizontalAdvance(tabText(index)) + 2 * grid::inset + 2, grid::control};
}

void SegmentedControl::paintEvent(QPaintEvent *) {
    const Colors &colors = Theme::colors();
    QPainter painter(this);
    drawBox(&painter, tabRect(0) | tabRect(count() - 1), colors.panel, colors.line);
    for (int index = 0; index < count(); ++index) {
        QStyleOptionTab tab;
        initStyleOption(&tab, index);
        const bool current = index == currentIndex();
        const bool focused = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        if (current)
            drawBox(&painter, tab.rect, colors.dark ? colors.selected : colors.base,
                    focused ? colors.accent : blend(colors.line, colors.dim, 0.3));
        const QColor color = current || tab.state.testFlag(QStyle::State_MouseOver) ? colors.text : colors.dim;
        painter.setPen(tab.state.testFlag(QStyle::State_Enabled) ? color : faded(colors.dim));
        painter.drawText(tab.rect, Qt::AlignCenter, tabText(index));
    }
}

EmptyState::EmptyState(const QString &iconName, const QString &title, const QString &hint, QWidget *parent)
    : QWidget(parent), m_title(heading(title)), m_hint(paragraph(hint, Tone::Dim)), m_buttons(new QHBoxLayout) {
    constexpr int widest = 440;
    m_title->setAlignment(Qt::AlignCenter);
    m_title->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignCenter);
    m_buttons->addStretch();
    m_buttons->addStretch();

    auto *column = new QWidget;
    column->setMaximumWidth(widest);
    auto *lines = new QVBoxLayout(column);
    lines->addStretch(3);
    lines->addWidget(new IconLabel(icon(iconName, Tone::Dim), 2 * grid::icon), 0, Qt::AlignHCenter);
    lines->addSpacing(grid::tiny);
    lines->addWidget(m_title);
    lines->addWidget(m_hint);
    lines->addSpacing(grid::gap);
    lines->addLayout(m_buttons);
    lines->addStretch(4);

    auto *layout = new QHBoxLayout(this);
    layout->addStretch();
    layout->addWidget(column, 1);
    layout->addStretch();
}

void EmptyState::setText(const QString &title, const QString &hint) {
    m_title->setText(title);
    m_hint->setText(hint);
}

QPushButton *EmptyState::addButton(const QString &objectName, const QString &text, ButtonRole role) {
    QPushButton *added = button(objectName, text, role);
    m_buttons->insertWidget(m_buttons->count() - 1, added);
    return added;
}

IconLabel::IconLabel(QIcon icon, int size, QWidget *parent) : QWidget(parent), m_icon(std::move(icon)) {
    setFixedSize(size, size);
}

void IconLabel::setIcon(const QIcon &icon) {
    m_icon = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    m_icon.paint(&painter, rect(), Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
}

CommandBox::CommandBox(QWidget *parent, int maxLines)
    : QWidget(parent), m_text(named(new QPlainTextEdit, "commandText", tr("Shell command"))),
      m_copy(iconButton("copyCommand", "copy", tr("Copy the command"))), m_maxLines(maxLines) {
    setObjectName("command");
    m_text->setReadOnly(true);
    m_text->setFont(Theme::monoFont());
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setFocusPolicy(Qt::ClickFocus);
    m_text->setPlaceholderText(tr("The shell command appears here."));
    m_text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->viewport()->setAutoFillBackground(false);
    m_text->document()->setDocumentMargin(0);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(grid::inset, grid::tiny, grid::tiny, grid::tiny);
    auto *padded = new QVBoxLayout;
    padded->setContentsMargins(0, commandPadding - 2, 0, 0);
    padded->addWidget(m_text);
    layout->addLayout(padded, 1);
    layout->addWidget(m_copy, 0, Qt::AlignTop);

    connect(m_copy, &QToolButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_command);
        m_copy->setIcon(icon("check", Tone::Good));
        QTimer::singleShot(std::chrono::seconds(1), this, [this] { m_copy->setIcon(icon("copy", Tone::Dim)); });
    });
    setCommand({});
}

void CommandBox::setCommand(const QString &command) {
    constexpr qsizetype longestShown = 8000;
    m_command = command;
    m_text->setPlainText(command.size() > longestShown ? command.left(longestShown) + QChar(u'…') : command);
    m_copy->setEnabled(!command.isEmpty());
    fitToText();
}

void CommandBox::fitToText() {
    // The width with a scroll bar, so that showing one never changes the count.
    const int textWidth = width() - 2 * grid::inset - grid::gap - grid::tiny - m_copy->sizeHint().width();
    QTextDocument probe(m_text->toPlainText());
    probe.setDefaultFont(m_text->font());
    probe.setDocumentMargin(0);
    const double lineHeight = probe.size().height() / probe.blockCount();
    probe.setTextWidth(std::max(textWidth, grid::section));
    setFixedHeight(qCeil(std::min(probe.size().height(), m_maxLines * lineHeight)) + 2 * commandPadding + grid::tiny);
    // A resize within the first resize event does not reach the layout.
    layout()->setGeometry(rect());
}

void CommandBox::resizeEvent(QResizeEvent *) {
    fitToText();
}

void CommandBox::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    drawBox(&painter, rect(), Theme::colors().panel, Theme::colors().line);
}

ByteEdit::ByteEdit(QWidget *parent) : QLineEdit(parent) {
    setFont(Theme::monoFont());
    // QLineEdit would cut the text off at 32,767 characters.
    setMaxLength(std::numeric_limits<int>::max());
}

Bytes ByteEdit::bytes() const {
    return parseBytes(text());
}

void ByteEdit::setBytes(BytesView bytes) {
    setText(formatBytes(bytes));
}

} // namespace rl
