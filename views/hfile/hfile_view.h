#pragma once

#include "views/common/jobs.h"
#include "views/common/view.h"
#include "views/hfile/listing.h"

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;
class QTableView;
class QVBoxLayout;

namespace rl {

class Banner;
class ByteEdit;
class EmptyState;

/// Shows an HFile's cells, blocks, index, Bloom filter and metadata, a page at a time. It needs no connection.
class HFileView : public View {
    Q_OBJECT
public:
    explicit HFileView(QString path, QWidget *parent = nullptr);

    const QString &path() const { return m_path; }
    /// Opens the file again.
    void refresh() override;

private:
    QWidget *makeControls();
    QWidget *makeSide();
    void showOverview(const HFileInspector::Section &overview);
    Listing::Part part() const;
    /// Shows a part from that place on, and forgets the pages before.
    void showPart(Listing::Part part, HFileInspector::Place from = {});
    void readPage();
    void showPage(Listing listing);
    void lookUp();
    void verify();

    QString m_path;
    std::shared_ptr<const HFileInspector> m_file;
    std::vector<HFileInspector::Place> m_starts; ///< Of the pages so far; the last is on show.

    QWidget *m_controls = nullptr;
    QTabBar *m_parts = nullptr;
    ByteEdit *m_row = nullptr;
    ByteEdit *m_qualifier = nullptr;
    QPushButton *m_previous = nullptr;
    QPushButton *m_next = nullptr;
    QPushButton *m_verify = nullptr;
    QWidget *m_side = nullptr;
    QVBoxLayout *m_overview = nullptr;
    Banner *m_banner;
    QStackedWidget *m_pages;
    EmptyState *m_empty;
    QTableView *m_table;
    ListingModel *m_model;

    Workers m_workers;
    Request m_reading;
    Request m_verifying;
};

} // namespace rl
