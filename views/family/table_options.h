#pragma once

#include "engine/model/descriptors.h"
#include "views/common/option_row.h"

#include <QWidget>

namespace rl {

class Banner;

/// Edits the options of a whole table. As FamilyEditor does, it keeps the edits apart from what is stored.
class TableOptions : public QWidget {
    Q_OBJECT
public:
    explicit TableOptions(const OptionCheck &whyNot);

    /// The edits stay, unless `dropEdits`.
    void setStored(const TableDescriptor &table, bool dropEdits);
    /// The stored attributes with the edits, or nothing while a value is wrong, which the banner then explains.
    const std::optional<Properties> &attributes() const { return m_attributes; }

signals:
    void changed();

private:
    void refresh();

    TableDescriptor m_stored;
    Properties m_typed; ///< Empty text leaves an option to the server's configuration.
    std::optional<Properties> m_attributes;
    std::vector<OptionRow *> m_rows;
    Banner *m_banner;
};

} // namespace rl
