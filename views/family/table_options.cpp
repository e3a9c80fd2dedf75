#include "views/family/table_options.h"

#include "views/common/banner.h"
#include "views/common/theme.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace rl {

TableOptions::TableOptions(const OptionCheck &whyNot) : m_banner(new Banner) {
    setObjectName("tableOptions");
    auto *page = new QWidget;
    auto *rows = new QVBoxLayout(page);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    for (const Option &option : tableOptions()) {
        rows->addWidget(m_rows.emplace_back(new OptionRow(option, whyNot, true)));
        connect(m_rows.back(), &OptionRow::edited, this, [this, &option](const QString &text) {
            m_typed[std::string(option.keyword)] = text.trimmed().toStdString();
            refresh();
        });
    }
    rows->addStretch(1);
    auto *scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidgetResizable(true);
    scroll->setWidget(page);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(scroll, 1);
    column->addWidget(m_banner);
}

void TableOptions::setStored(const TableDescriptor &table, bool dropEdits) {
    m_stored = table;
    if (dropEdits)
        m_typed.clear();
    for (OptionRow *row : m_rows) {
        const Option &option = row->option();
        if (!m_typed.contains(option.keyword))
            row->setText(optionText(option, canonicalValue(option, table.get(option.keyword))));
    }
    refresh();
}

void TableOptions::refresh() {
    std::erase_if(m_typed, [this](const auto &entry) {
        const Option &option = *findOption(tableOptions(), entry.first);
        return canonicalValue(option, entry.second) == canonicalValue(option, m_stored.get(entry.first));
    });
    for (OptionRow *row : m_rows)
        row->setChanged(m_typed.contains(row->option().keyword));
    TableDescriptor table = m_stored;
    try {
        for (const auto &[keyword, value] : m_typed) {
            if (value.empty())
                table.attributes.erase(keyword);
            else
                table.set(keyword, value);
        }
        m_attributes = table.attributes;
        const bool losesWrites = table.get("DURABILITY") == "SKIP_WAL" || table.get("DURABILITY") == "ASYNC_WAL";
        if (losesWrites && m_typed.contains("DURABILITY"))
            m_banner->showWarning(tr("With this durability, a server's crash loses writes that were acknowledged."));
        else
            m_banner->clear();
    } catch (const Error &error) {
        m_attributes.reset();
        m_banner->showError(error);
    }
    emit changed();
}

} // namespace rl
