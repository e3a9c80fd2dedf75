#include "views/common/dialog.h"

#include "views/common/style.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QPainter>
#include <QScreen>

namespace rl {
namespace {

/// Qt's minimum size takes wrapped text for one line, so a banner that appears would squeeze the fields.
class GrowingLayout final : public QVBoxLayout {
public:
    using QVBoxLayout::QVBoxLayout;

    QSize minimumSize() const override {
        QSize size = QVBoxLayout::minimumSize();
        if (const QWidget *dialog = parentWidget(); dialog->isVisible()) {
            const int room = dialog->screen()->availableSize().height() - 2 * grid::section;
            size.setHeight(std::max(size.height(), std::min(room, minimumHeightForWidth(dialog->width()))));
        }
        return size;
    }
};

} // namespace

Dialog::Dialog(const QString &title, QWidget *parent)
    : QDialog(parent), m_title(heading({}, 17)), m_subtitle(paragraph({}, Tone::Dim)), m_body(new QVBoxLayout),
      m_banner(new Banner), m_footerWidgets(new QHBoxLayout), m_footer(new QHBoxLayout) {
    setTitle(title);
    m_title->setMinimumWidth(grid::section);
    m_subtitle->hide();
    m_body->setSpacing(grid::inset);

    auto *titles = new QVBoxLayout;
    titles->setSpacing(grid::tiny);
    titles->addWidget(m_title);
    titles->addWidget(m_subtitle);

    auto *content = new QVBoxLayout;
    content->setContentsMargins(grid::section, 20, grid::section, 20);
    content->setSpacing(grid::margin);
    content->addLayout(titles);
    content->addLayout(m_body, 1);
    content->addWidget(m_banner);

    auto *footer = new Panel(Qt::TopEdge);
    footer->setLayout(m_footer);
    m_footer->setContentsMargins(grid::section, grid::inset, grid::section, grid::inset);
    m_footer->addLayout(m_footerWidgets, 1);
    m_footerWidgets->addStretch();

    auto *layout = new GrowingLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(content, 1);
    layout->addWidget(footer);
}

void Dialog::setTitle(const QString &title) {
    setWindowTitle(title);
    setAccessibleName(title);
    m_title->setText(title);
}

void Dialog::setSubtitle(const QString &text) {
    m_subtitle->setText(text);
    m_subtitle->setVisible(!text.isEmpty());
}

void Dialog::setColour(const std::string &colour) {
    m_colour = colour.empty() ? QColor() : QColor(colour.c_str());
    update();
}

void Dialog::paintEvent(QPaintEvent *) {
    if (m_colour.isValid())
        QPainter(this).fillRect(0, 0, width(), grid::tiny, m_colour);
}

QPushButton *Dialog::addButton(const QString &objectName, const QString &text, ButtonRole role) {
    QPushButton *added = button(objectName, text, role);
    m_footer->addWidget(added);
    if (role == ButtonRole::Primary)
        added->setDefault(true);
    return added;
}

QPushButton *Dialog::addCancelButton() {
    QPushButton *cancel = addButton("cancel", tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    return cancel;
}

void Dialog::addFooterWidget(QWidget *widget, int stretch) {
    m_footerWidgets->insertWidget(m_footerWidgets->count() - 1, widget, stretch);
}

void Dialog::showEvent(QShowEvent *event) {
    // Buttons are often added before the body is filled, yet Tab must reach them last.
    QWidget *last = previousInFocusChain();
    for (int index = 0; index < m_footer->count(); ++index) {
        QWidget *next = m_footer->itemAt(index)->widget();
        while (next && last != this && (last == next || last->focusPolicy() == Qt::NoFocus || last->focusProxy()))
            last = last->previousInFocusChain();
        if (next && last != this)
            setTabOrder(std::exchange(last, next), next);
    }
    // Its size is settled before it is placed and shown: one that grows just then can land in the screen's corner.
    layout()->invalidate();
    layout()->activate();
    QDialog::showEvent(event);
}

ConfirmDialog::ConfirmDialog(const Confirmation &confirmation, QWidget *parent)
    : Dialog(confirmation.title, parent), m_facts(formLayout()), m_choices(new QVBoxLayout) {
    constexpr int width = 520;
    constexpr int targetWidth = 360;
    setObjectName("confirmDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(width);
    setColour(confirmation.colour);

    m_facts->setVerticalSpacing(grid::tiny);
    if (!confirmation.connection.isEmpty()) {
        auto *connection = new QHBoxLayout;
        connection->setSpacing(grid::gap - 2);
        if (!confirmation.colour.empty())
            connection->addWidget(new IconLabel(connectionIcon(confirmation.colour)));
        connection->addWidget(heading(confirmation.connection, 13), 1);
        m_facts->addRow(dimLabel(tr("Connection")), connection);
    }
    const auto addName = [this](const QString &name, const QString &value) {
        QLabel *label = monoLabel();
        label->setText(label->fontMetrics().elidedText(value, Qt::ElideMiddle, targetWidth));
        m_facts->addRow(dimLabel(name), label);
    };
    if (!confirmation.hosts.isEmpty() && confirmation.hosts != confirmation.connection)
        addName(tr("Cluster"), confirmation.hosts);
    if (!confirmation.target.isEmpty())
        addName(tr("Target"), confirmation.target);
    body()->addLayout(m_facts);
    body()->addWidget(paragraph(confirmation.consequence));
    body()->addLayout(m_choices);
    if (!confirmation.command.isEmpty()) {
        m_command = new CommandBox;
        m_command->setCommand(confirmation.command);
        body()->addWidget(m_command);
    }

    QPushButton *cancel = addCancelButton();
    m_confirm = addButton("confirm", confirmation.action, ButtonRole::Danger);
    connect(m_confirm, &QPushButton::clicked, this, &QDialog::accept);
    if (confirmation.typeToConfirm.isEmpty()) {
        cancel->setDefault(true);
        cancel->setFocus();
    } else {
        const QString prompt = tr("Type %1 to confirm").arg(confirmation.typeToConfirm);
        auto *name = named(new QLineEdit, "confirmName", prompt);
        name->setFont(Theme::monoFont());
        body()->addWidget(paragraph(prompt, Tone::Dim));
        body()->addWidget(name);
        name->setFocus();
        m_confirm->setDefault(true);
        m_named = false;
        connect(name, &QLineEdit::textChanged, this, [this, wanted = confirmation.typeToConfirm](auto &text) {
            m_named = text.trimmed() == wanted;
            enableConfirm();
        });
    }
    enableConfirm();
    body()->addStretch();
    resize(width, heightForWidth(width));
}

QLabel *ConfirmDialog::addFact(const QString &name, const QString &value) {
    QLabel *label = plainLabel(value);
    m_facts->addRow(dimLabel(name), label);
    return label;
}

void ConfirmDialog::setCommand(const QString &command) {
    if (m_command)
        m_command->setCommand(command);
}

void ConfirmDialog::setWaiting(bool waiting) {
    m_waiting = waiting;
    enableConfirm();
}

void ConfirmDialog::enableConfirm() {
    m_confirm->setEnabled(m_named && !m_waiting);
}

QIcon connectionIcon(const std::string &colour, const QString &otherwise) {
    if (colour.empty())
        return icon(otherwise, Tone::Dim);
    constexpr int scale = 4;
    QPixmap mark(QSize(grid::icon, grid::icon) * scale);
    mark.setDevicePixelRatio(scale);
    mark.fill(Qt::transparent);
    QPainter painter(&mark);
    drawBox(&painter, QRect(2, 2, grid::icon - 4, grid::icon - 4), QColor(colour.c_str()), {}, 4);
    painter.end();
    return mark;
}

} // namespace rl
