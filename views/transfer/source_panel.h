#pragma once

#include "engine/transfer/import_plan.h"
#include "views/common/jobs.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;
class QStackedWidget;

namespace rl {

class EmptyState;
class PreviewGrid;

/// The file of an import, the way to read it, and its preview.
class SourcePanel : public QWidget {
    Q_OBJECT
public:
    explicit SourcePanel(Workers *workers, QWidget *parent = nullptr);

    void setFile(const QString &path);
    /// Reads the top of the file again, in the background.
    void reload();
    /// The options that concern the file. With a preview, they name the separator that was found.
    ImportOptions options() const;
    /// Null with no file, while the file is being read, and after an error.
    const std::shared_ptr<const ImportPreview> &preview() const { return m_preview; }
    const std::optional<Error> &error() const { return m_error; }
    void showMapping(const Mapping &mapping, const std::shared_ptr<const keys::Recipe> &recipe);

signals:
    void changed();

private:
    void arrange();
    void chooseFile();
    void reloadSoon();
    void showOutcome(std::shared_ptr<const ImportPreview> preview, std::optional<Error> error);
    QString summary() const;

    Workers *m_workers;
    QLineEdit *m_file;
    QComboBox *m_separator;
    QComboBox *m_encoding;
    QSpinBox *m_skipLines;
    QCheckBox *m_header;
    QCheckBox *m_quotes;
    QCheckBox *m_fill;
    QCheckBox *m_skipEmpty;
    QStackedWidget *m_pages;
    EmptyState *m_empty;
    PreviewGrid *m_grid;
    QLabel *m_summary;
    QLabel *m_warning;
    QTimer m_typingPause;
    Request m_reading;
    std::shared_ptr<const ImportPreview> m_preview;
    std::optional<Error> m_error;
};

} // namespace rl
