#pragma once

#include "views/common/view.h"
#include "views/keylab/compare_page.h"

class QMenu;
class QStackedWidget;
class QTabBar;
class QVBoxLayout;

namespace rl {

namespace keylab {
struct Deployment;
class DataPage;
class KeyPage;
class VerdictPane;
} // namespace keylab

/// The key lab: one design, edited on several pages, with its prediction. It needs no connection.
class KeyLabView : public View {
    Q_OBJECT
public:
    /// `samples` is shown by its Samples button, and outlives it.
    KeyLabView(keylab::Workspaces workspaces, keylab::OpenDesigns open, QMenu *samples);
    ~KeyLabView() override;

    /// Call one of these two, once. `unsaved` says that the design holds work that is nowhere else.
    void start(keys::Design design, const QString &path = {}, bool unsaved = false);
    /// Reads the file in the background. openFailed() follows if that fails.
    void open(const QString &path);

    const keylab::Document &document() const { return m_document; }
    const keylab::Predictor &predictor() const { return m_predictor; }
    /// Its file, also while that is being read. Empty for none.
    QString path() const;
    /// For its tab.
    QString title() const;
    /// Runs the simulations.
    Workers &workers() { return m_workers; }

    /// Asks for a file if it has none, and before it drops a file's comments.
    /// `saved` is called only once it has been written.
    void save(const std::function<void()> &saved = {});
    void saveAs(const std::function<void()> &saved = {});

    QString unsavedWork() const override;
    /// Reads the records again.
    void refresh() override;

signals:
    /// title(), path() or the design may differ.
    void changed();
    void openFailed(const rl::Error &error);
    void tableWanted(rl::Workspace *workspace, const rl::TableName &table);
    void heatmapWanted(rl::Workspace *workspace, const rl::TableName &table);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Page { Key, Data, Queries, Table, Compare };

    void addToolBar(QVBoxLayout *lines, QMenu *samples);
    void addFooter();
    QAction *offer(const QString &objectName, const QString &text, std::function<void()> act);
    void predict();
    void showPrediction();
    /// False, with a message, for a design that is not valid.
    bool isFit(const QString &refusal);
    void saveTo(const QString &path, keylab::Document::Comments comments, const std::function<void()> &saved);
    void askAboutComments(const QString &path, const std::function<void()> &saved);
    void createTable();
    void attach();
    void deploy(const keylab::Deployment &deployment);
    void replay(const keylab::Deployment &deployment, std::uint64_t from);
    void announce(const QString &message, Workspace *workspace, const TableName &table);
    /// Offers the live heatmap, to hold beside the prediction.
    void announceLoad(const QString &message, const keylab::Deployment &deployment);

    keylab::Workspaces m_workspaces;
    Workers m_workers;
    keylab::Document m_document;
    keylab::Predictor m_predictor;
    QTabBar *m_bar;
    QStackedWidget *m_pages;
    Banner *m_problem;
    Banner *m_news;
    keylab::KeyPage *m_keyPage = nullptr;
    keylab::DataPage *m_dataPage = nullptr;
    keylab::VerdictPane *m_verdict = nullptr;
    QString m_opening;
};

} // namespace rl
