#pragma once

#include "views/keylab/predictor.h"

#include <QWidget>

class QLabel;
class QTabBar;
class QTableWidget;

namespace rl::keylab {

class SourcePanel;

/// The source of the records, their fields, and the first of them.
class DataPage : public QWidget {
    Q_OBJECT
public:
    DataPage(Document *document, Predictor *predictor, Workers *workers, const Workspaces &workspaces);

    SourcePanel *source() const { return m_source; }

protected:
    void showEvent(QShowEvent *) override { showRecords(); }

private:
    void listFields();
    void addField();
    void removeField();
    void showRecords();

    Document *m_document;
    Predictor *m_predictor;
    SourcePanel *m_source;
    QTabBar *m_fields;
    QLabel *m_summary;
    QTableWidget *m_records;
};

} // namespace rl::keylab
