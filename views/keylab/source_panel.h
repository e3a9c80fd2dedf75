#pragma once

#include "views/keylab/predictor.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QTabBar;

namespace rl {
class Banner;
}

namespace rl::keylab {

/// Chooses where the records come from. A file or table enters the design only once its fields have been read.
class SourcePanel : public QWidget {
    Q_OBJECT
public:
    SourcePanel(Document *document, Workers *workers, Workspaces workspaces);

    /// Turns to a CSV file, and asks which.
    void chooseCsv();

private:
    void showSource();
    void showControls();
    void listTables();
    Workspace *workspace() const;
    keys::Source source() const;
    void chooseFile();
    void commit();
    void adopt(const keys::Source &source, const std::vector<keys::Field> &found);

    Document *m_document;
    Workers *m_workers;
    Workspaces m_workspaces;
    QTabBar *m_kind;
    QLineEdit *m_path;
    QPushButton *m_choose;
    QComboBox *m_encoding;
    QComboBox *m_separator;
    QComboBox *m_connection;
    QComboBox *m_table;
    QSpinBox *m_records;
    QSpinBox *m_seed;
    Banner *m_banner;
    std::optional<keys::Source> m_shown;
    bool m_filling = false;
    int m_attempt = 0;
    QMetaObject::Connection m_listing;
    Request m_discovering;
};

} // namespace rl::keylab
