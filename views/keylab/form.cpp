#include "views/keylab/form.h"

#include "engine/keys/values.h"
#include "views/common/banner.h"
#include "views/common/format.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLocale>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QWheelEvent>

namespace rl::keylab {
namespace {

/// Scrolling a page must not change the settings that pass beneath the pointer.
template <typename Control>
class Steady final : public Control {
public:
    Steady() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent *event) override { this->hasFocus() ? Control::wheelEvent(event) : event->ignore(); }
};

} // namespace

QWidget *labelled(QWidget *control, int width) {
    auto *both = new QWidget;
    auto *lines = new QVBoxLayout(both);
    lines->setContentsMargins({});
    lines->setSpacing(2);
    QLabel *label = dimLabel(control->accessibleName());
    label->setFont(Theme::font(12));
    lines->addWidget(label);
    lines->addWidget(control);
    if (width > 0) {
        control->setFixedWidth(width);
        both->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }
    return both;
}

QHBoxLayout *addRow(QVBoxLayout *lines) {
    auto *row = new QHBoxLayout;
    lines->addLayout(row);
    row->setSpacing(grid::gap);
    row->addStretch();
    return row;
}

void put(QHBoxLayout *row, QWidget *control) {
    row->insertWidget(row->count() - 1, control, 0, Qt::AlignBottom);
    if (qobject_cast<QLabel *>(control) || qobject_cast<QAbstractButton *>(control))
        control->setFixedHeight(grid::control);
}

QString fieldNames(const keys::Design &design) {
    QStringList names;
    for (const keys::Field &field : design.fields)
        names << QString::fromStdString(field.name);
    return names.join(", ");
}

std::string unusedName(const std::string &name, const std::function<bool(const std::string &)> &isTaken) {
    std::string tried = name;
    for (int number = 2; isTaken(tried); ++number)
        tried = name + std::to_string(number);
    return tried;
}

Form::Form(Document *document, QWidget *parent)
    : QWidget(parent), m_document(document), m_frame(new QVBoxLayout(this)), m_banner(new Banner) {
    m_banner->setObjectName("formBanner");
    m_frame->setContentsMargins({});
    m_frame->setSpacing(grid::gap);
    m_frame->addWidget(m_banner);
    connect(document, &Document::changed, this, &Form::sync);
}

Form::~Form() {
    // A control that loses the focus as it goes must not call back.
    delete m_context;
}

void Form::sync() {
    if (!isVisible()) {
        // The controls may stand for something that is gone by the time that they show again.
        if (m_shape && shape() != *m_shape) {
            m_shape.reset();
            delete std::exchange(m_context, nullptr);
        }
        return;
    }
    m_banner->clear();
    if (const QString now = shape(); now != m_shape) {
        m_shape = now;
        return rebuild();
    }
    for (const auto &refresh : m_refreshers)
        refresh();
}

void Form::rebuild() {
    const QWidget *focus = QApplication::focusWidget();
    const QString focused = m_content && m_content->isAncestorOf(focus) ? focus->objectName() : QString();
    delete std::exchange(m_context, new QObject(this));
    m_refreshers.clear();
    ++m_generation;
    QWidget *old = std::exchange(m_content, new QWidget);
    m_frame->insertWidget(0, m_content);
    auto *lines = new QVBoxLayout(m_content);
    lines->setContentsMargins({});
    lines->setSpacing(grid::gap);
    build(lines);
    m_content->show();

    // New widgets join the end of the window's Tab order; these belong where the form is.
    QWidget *anchor = m_banner;
    QWidget *first = nullptr;
    for (QWidget *control : m_content->findChildren<QWidget *>()) {
        if ((control->focusPolicy() & Qt::TabFocus) == 0 || control->focusProxy() || control->window() != window())
            continue;
        const Qt::FocusPolicy policy = anchor->focusPolicy();
        anchor->setFocusPolicy(Qt::StrongFocus);
        setTabOrder(anchor, control);
        anchor->setFocusPolicy(policy);
        anchor = control;
        first = first ? first : control;
    }
    setFocusProxy(first);
    if (!focused.isEmpty()) {
        auto *again = m_content->findChild<QWidget *>(focused);
        (again ? again : this)->setFocus();
    }
    if (old) {
        // One of its controls may be in the middle of reporting the change.
        old->hide();
        for (QObject *gone : old->findChildren<QObject *>())
            gone->setObjectName({});
        old->deleteLater();
    }
}

void Form::follow(std::function<void()> refresh) {
    refresh();
    m_refreshers.push_back(std::move(refresh));
}

void Form::apply(QWidget *control, const std::function<void(keys::Design &)> &change, bool inRun) {
    const QScopedValueRollback editing(m_editing, control);
    const QString run = QStringLiteral(" %1 %2 %3").arg(objectName(), control->objectName()).arg(m_generation);
    try {
        m_banner->clear();
        m_document->edit(control->accessibleName(), change, inRun ? run : QString());
    } catch (const Error &error) {
        m_banner->showError(tr("%1: %2").arg(control->accessibleName(), toQString(error)));
    }
}

QLineEdit *Form::entry(const QString &name, const QString &label, std::function<QString()> get, Setter set) {
    auto *edit = named(new QLineEdit, name, label);
    follow([this, edit, get = std::move(get)] {
        if (const QString now = get(); m_editing != edit && edit->text() != now) {
            edit->setText(now);
            edit->setCursorPosition(0);
        }
    });
    connect(edit, &QLineEdit::textEdited, m_context, [this, edit, set = std::move(set)](const QString &typed) {
        apply(
            edit, [&](keys::Design &edited) { set(edited, typed); }, true);
    });
    connect(edit, &QLineEdit::editingFinished, m_context, [this] { m_document->endRun(); });
    return edit;
}

QLineEdit *Form::text(const QString &name, const QString &label, const Ref<std::string> &ref) {
    return entry(
        name, label, [this, ref] { return QString::fromStdString(read(ref)); },
        [ref](keys::Design &edited, const QString &typed) { ref(edited) = typed.toStdString(); });
}

QLineEdit *Form::bytes(const QString &name, const QString &label, const Ref<Bytes> &ref) {
    QLineEdit *edit = entry(
        name, label, [this, ref] { return formatBytes(read(ref)); },
        [ref](keys::Design &edited, const QString &typed) { ref(edited) = parseBytes(typed); });
    edit->setFont(Theme::monoFont());
    return edit;
}

QLineEdit *Form::number(const QString &name, const QString &label, const Ref<std::int64_t> &ref, std::int64_t least,
                        std::int64_t unit) {
    const auto get = [this, ref, unit] {
        const std::int64_t value = read(ref);
        return value % unit == 0 ? formatCount(value / unit)
                                 : QString::number(static_cast<double>(value) / static_cast<double>(unit));
    };
    return entry(name, label, get, [ref, least, unit](keys::Design &edited, const QString &typed) {
        const std::int64_t value = keys::parseValue(typed.toStdString(), keys::FieldType::Integer, 0).number;
        if (value < least)
            throw Error(Code::InvalidArgument, "Give %1 or more.", least);
        if (__builtin_mul_overflow(value, unit, &ref(edited)))
            throw Error(Code::InvalidArgument, "%1 is too large.", value);
    });
}

QLineEdit *Form::real(const QString &name, const QString &label, const Ref<double> &ref) {
    return entry(
        name, label, [this, ref] { return QString::number(read(ref)); },
        [ref](keys::Design &edited, const QString &typed) {
            bool fine = false;
            ref(edited) = typed.toDouble(&fine);
            if (!fine || !std::isfinite(ref(edited)))
                throw Error(Code::InvalidArgument, "Give a number such as 1.5.");
        });
}

QLineEdit *Form::time(const QString &name, const QString &label, const Ref<std::int64_t> &ref) {
    return entry(
        name, label,
        [this, ref] {
            return QString::fromStdString(keys::valueText({read(ref)}, keys::FieldType::Time, design().utcOffset));
        },
        [ref](keys::Design &edited, const QString &typed) {
            ref(edited) = keys::parseValue(typed.toStdString(), keys::FieldType::Time, edited.utcOffset).number;
        });
}

QSpinBox *Form::spin(const QString &name, const QString &label, const Ref<int> &ref, int least, int most,
                     const QString &lowest) {
    QSpinBox *box = named(new Steady<QSpinBox>, name, label);
    box->setRange(least, most);
    box->setSpecialValueText(lowest);
    follow([this, box, ref] {
        if (const QSignalBlocker quiet(box); m_editing != box)
            box->setValue(read(ref));
    });
    connect(box, &QSpinBox::valueChanged, m_context, [this, box, ref](int value) {
        apply(
            box, [&](keys::Design &edited) { ref(edited) = value; }, true);
    });
    connect(box, &QSpinBox::editingFinished, m_context, [this] { m_document->endRun(); });
    return box;
}

QComboBox *Form::choice(const QString &name, const QString &label, const QStringList &items, std::function<int()> get,
                        std::function<void(keys::Design &, int)> set) {
    QComboBox *box = named(new Steady<QComboBox>, name, label);
    box->addItems(items);
    follow([box, get = std::move(get)] {
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(get());
    });
    connect(box, &QComboBox::currentIndexChanged, m_context, [this, box, set = std::move(set)](int index) {
        apply(
            box, [&](keys::Design &edited) { set(edited, index); }, false);
    });
    return box;
}

QPushButton *Form::link(const QString &name, const QString &text, std::function<void(keys::Design &)> change) {
    QPushButton *made = named(button(name, text, ButtonRole::Link), name, text);
    connect(made, &QPushButton::clicked, m_context,
            [this, made, change = std::move(change)] { apply(made, change, false); });
    return made;
}

QToolButton *Form::remover(const QString &name, const QString &text, std::function<void(keys::Design &)> change) {
    QToolButton *made = iconButton(name, "close", text);
    connect(made, &QToolButton::clicked, m_context,
            [this, made, change = std::move(change)] { apply(made, change, false); });
    return made;
}

} // namespace rl::keylab
