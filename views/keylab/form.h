#pragma once

#include "views/keylab/document.h"

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QToolButton;
class QVBoxLayout;

namespace rl {
class Banner;
}

namespace rl::keylab {

/// Finds one setting in a design.
template <typename Value>
using Ref = std::function<Value &(keys::Design &)>;

template <typename Whole, typename Value>
Ref<Value> in(Ref<Whole> whole, Value Whole::*member) {
    return [whole, member](keys::Design &design) -> Value & { return whole(design).*member; };
}
template <typename Value>
Ref<Value> in(Value keys::Design::*member) {
    return [member](keys::Design &design) -> Value & { return design.*member; };
}
template <typename Value>
Ref<Value> at(Ref<std::vector<Value>> list, std::size_t index) {
    return [list, index](keys::Design &design) -> Value & { return list(design).at(index); };
}

/// A control beneath its accessible name.
QWidget *labelled(QWidget *control, int width = 0);
/// Adds a row whose controls stand at its left and share their bottom edge. Add them with put().
QHBoxLayout *addRow(QVBoxLayout *lines);
void put(QHBoxLayout *row, QWidget *control);

/// Controls that show parts of a design and edit them at each keystroke. They follow undo and other edits, and are
/// made anew when the design needs other controls.
class Form : public QWidget {
    Q_OBJECT
public:
    explicit Form(Document *document, QWidget *parent = nullptr);
    ~Form() override;

protected:
    using Setter = std::function<void(keys::Design &, const QString &)>;

    /// Differs whenever build() would make other controls.
    virtual QString shape() const = 0;
    virtual void build(QVBoxLayout *lines) = 0;
    /// For a shape or a figure that depends on more than the design.
    void sync();
    void showEvent(QShowEvent *) override { sync(); }

    Document *document() const { return m_document; }
    const keys::Design &design() const { return m_document->design(); }
    template <typename Value>
    const Value &read(const Ref<Value> &ref) const {
        return ref(const_cast<keys::Design &>(design()));
    }
    /// Calls it now and after each change, for as long as the present controls live.
    void follow(std::function<void()> refresh);

    /// `set` throws Error for text that it cannot take, which the form then shows.
    QLineEdit *entry(const QString &name, const QString &label, std::function<QString()> get, Setter set);
    QLineEdit *text(const QString &name, const QString &label, const Ref<std::string> &ref);
    QLineEdit *bytes(const QString &name, const QString &label, const Ref<Bytes> &ref);
    QLineEdit *number(const QString &name, const QString &label, const Ref<std::int64_t> &ref, std::int64_t least,
                      std::int64_t unit = 1);
    QLineEdit *real(const QString &name, const QString &label, const Ref<double> &ref);
    QLineEdit *time(const QString &name, const QString &label, const Ref<std::int64_t> &ref);
    /// `lowest`, if given, is shown in place of `least`.
    QSpinBox *spin(const QString &name, const QString &label, const Ref<int> &ref, int least, int most,
                   const QString &lowest = {});
    QComboBox *choice(const QString &name, const QString &label, const QStringList &items, std::function<int()> get,
                      std::function<void(keys::Design &, int)> set);
    /// For an enumeration or a bool, whose values count the items.
    template <typename Value>
    QComboBox *choice(const QString &name, const QString &label, const QStringList &items, const Ref<Value> &ref) {
        return choice(
            name, label, items, [this, ref] { return static_cast<int>(read(ref)); },
            [ref](keys::Design &edited, int index) { ref(edited) = static_cast<Value>(index); });
    }
    QPushButton *link(const QString &name, const QString &text, std::function<void(keys::Design &)> change);
    QToolButton *remover(const QString &name, const QString &text, std::function<void(keys::Design &)> change);

private:
    void apply(QWidget *control, const std::function<void(keys::Design &)> &change, bool inRun);
    void rebuild();

    Document *m_document;
    QVBoxLayout *m_frame;
    Banner *m_banner;
    QWidget *m_content = nullptr;
    QObject *m_context = nullptr; ///< Of the present controls' connections.
    std::optional<QString> m_shape;
    std::vector<std::function<void()>> m_refreshers;
    QWidget *m_editing = nullptr;
    int m_generation = 0;
};

/// "time, phone"
QString fieldNames(const keys::Design &design);
/// The name, or that with the first number that makes it new.
std::string unusedName(const std::string &name, const std::function<bool(const std::string &)> &isTaken);

} // namespace rl::keylab
