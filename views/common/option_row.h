#pragma once

#include "engine/model/options.h"

#include <QWidget>

#include <functional>
#include <memory>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QSpinBox;

namespace rl {

class Connection;

/// As Connection::whyNotOption().
using OptionCheck = std::function<std::optional<Text>(std::string_view keyword, std::string_view value)>;
OptionCheck optionCheck(std::shared_ptr<Connection> connection);

/// A stored value as people read it: "7 days", "64 KB", "FOREVER". Option::normalize() takes it back exactly.
QString optionText(const Option &option, const std::string &value);

/// A cluster may store "gz" or "TRUE". What the option refuses comes back as it is.
std::string canonicalValue(const Option &option, const std::string &value);

/// A line of a settings page: a title at the left, a field at the right, tinted while it holds a change.
class SettingRow : public QWidget {
    Q_OBJECT
public:
    /// The help stands under the title when `explained`, and otherwise in a tooltip.
    SettingRow(const QString &title, const QString &keyword, const QString &help, bool explained);

    void setField(QWidget *field, const QString &objectName);
    void setChanged(bool changed);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QHBoxLayout *m_row;
    bool m_changed = false;
};

/// Edits one Option with the field that its kind calls for. The field's objectName is the option's keyword.
class OptionRow : public SettingRow {
    Q_OBJECT
public:
    OptionRow(const Option &option, const OptionCheck &whyNot, bool explained);

    const Option &option() const { return m_option; }
    /// Emits nothing.
    void setText(const QString &text);

signals:
    /// The text is for Option::normalize(), which may refuse it. It is empty for "leave it to the server".
    void edited(const QString &text);

private:
    void addChoices(const OptionCheck &whyNot);

    const Option &m_option;
    QSpinBox *m_number = nullptr;
    QCheckBox *m_switch = nullptr;
    QComboBox *m_choice = nullptr;
};

} // namespace rl
