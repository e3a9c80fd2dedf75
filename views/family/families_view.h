#pragma once

#include "engine/model/descriptors.h"
#include "views/common/jobs.h"
#include "views/common/view.h"

class QLabel;
class QScrollArea;

namespace rl {

class Banner;
class FamilyDialog;
class Workspace;

/// A card for each of a table's families, with its settings and a way into the FamilyDialog.
class FamiliesView : public View {
    Q_OBJECT
public:
    FamiliesView(Workspace *workspace, TableName table, QWidget *parent = nullptr);
    void refresh() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void readSize();
    void showFamilies(const TableDescriptor &table);
    QWidget *cardOf(const FamilyDescriptor &family);
    FamilyDialog *openDialog(const Bytes &family);

    Workspace *m_workspace;
    TableName m_table;
    Banner *m_banner;
    QScrollArea *m_cards;
    QWidget *m_controls;
    QLabel *m_size;
    Request m_reading;
    Request m_sizing;
};

} // namespace rl
