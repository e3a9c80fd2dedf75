#pragma once

#include "views/common/dialog.h"
#include "views/keylab/predictor.h"

namespace rl::keylab {

/// Shows a design as a `create` command, a splits file or Java, to copy or save.
class ExportDialog : public Dialog {
    Q_OBJECT
public:
    /// The design is valid. Java needs the records, for its test vectors.
    ExportDialog(DesignPtr design, std::shared_ptr<const keys::Records> records, QWidget *parent);

private:
    enum Kind { Command, Splits, Java };

    /// Gives the text. A Java class takes the name given, or else the design's.
    std::function<std::string()> writer(const std::string &className = {}) const;
    void showText();
    void chooseFile();

    DesignPtr m_design;
    std::shared_ptr<const keys::Records> m_records;
    QTabBar *m_kind;
    QLabel *m_hint;
    QPlainTextEdit *m_preview;
    QPushButton *m_copy;
    QPushButton *m_save;
    QString m_text;
    Workers m_workers;
    Request m_writing;
};

} // namespace rl::keylab
