#pragma once

#include "engine/model/descriptors.h"
#include "views/common/option_row.h"

class QLabel;
class QPushButton;
class QTabBar;

namespace rl {

class Banner;
class ByteEdit;

/// Edits a table's column families, a tab for each. It keeps what the user changed apart from what is stored, so
/// settings that it has no field for pass through untouched, and the edits can be laid over a newer descriptor.
class FamilyEditor : public QWidget {
    Q_OBJECT
public:
    /// With `explained`, it has every option, each with its sentence; without, those that a new table needs.
    FamilyEditor(const OptionCheck &whyNot, bool explained, QWidget *parent = nullptr);

    /// Sets the families that exist. The edits stay, except those of a family that is gone.
    void setStored(const std::vector<FamilyDescriptor> &families);
    /// The same, but drops all edits.
    void reset(const std::vector<FamilyDescriptor> &families);

    /// The families as edited, or nothing while a value is wrong, which the editor's banner then explains.
    const std::optional<std::vector<FamilyDescriptor>> &families() const { return m_families; }

    /// Adds one with HBase's defaults and a free name, ready to be typed over.
    void addFamily();
    void showFamily(BytesView name);
    /// Of the family on show. There must be one.
    const Bytes &currentName() { return current().name; }
    /// Edits the family on show, as if these had been typed.
    void setValues(const Properties &values);
    /// Shows the family with the wrong value, and its message again.
    void showProblem();

signals:
    void changed();

private:
    struct Draft {
        Bytes name;
        std::optional<FamilyDescriptor> stored;
        Properties typed; ///< By keyword, as typed, and only where it differs from what is stored.
        std::optional<int> prefixLength;
        bool deleted = false;

        /// What the field shows.
        QString text(const Option &option) const;
        /// Throws Error: InvalidArgument.
        FamilyDescriptor result() const;
    };

    Draft &current();
    void addRows(const OptionCheck &whyNot, bool explained);
    void edit(const Option &option, const std::string &value);
    void toggleDeleted();
    void rebuildTabs(int currentIndex);
    void fillFields();
    void refresh();
    void validate();
    void showNote();

    std::vector<Draft> m_drafts;
    std::optional<std::vector<FamilyDescriptor>> m_families;
    int m_faulty = -1;

    QTabBar *m_tabs;
    QPushButton *m_delete;
    QWidget *m_page;
    SettingRow *m_nameRow = nullptr;
    ByteEdit *m_name = nullptr;
    std::vector<OptionRow *> m_rows;
    SettingRow *m_prefixRow = nullptr;
    QSpinBox *m_prefixLength = nullptr;
    Banner *m_banner;
};

} // namespace rl
