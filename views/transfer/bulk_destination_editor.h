#pragma once

#include "engine/transfer/bulk_writer.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace rl {

class FolderEdit;

/// Asks for HFileOptions::framedZstd.
QCheckBox *framedZstdBox(const QString &objectName);

/// Asks where a bulk load's files go: a few rows of a form, without margins. It shows only what applies.
class BulkDestinationEditor : public QWidget {
    Q_OBJECT
public:
    /// With `writesFiles`, it also offers to leave them in a folder instead of loading them.
    BulkDestinationEditor(bool cluster, bool writesFiles, QWidget *parent = nullptr);

    BulkDestination destination() const;
    /// To add rows of your own, whose labels then line up with these.
    QFormLayout *form() const { return m_form; }
    /// What is still to be filled in, as a sentence; empty when nothing is.
    QString whatIsMissing() const;

signals:
    void changed();

private:
    bool leavesFiles() const;
    void showWhatApplies();

    bool m_cluster;
    bool m_writesFiles;
    QFormLayout *m_form;
    QComboBox *m_action;
    FolderEdit *m_output;
    FolderEdit *m_staging;
    QLineEdit *m_onServers;
    FolderEdit *m_scratch;
    QCheckBox *m_framedZstd;
};

} // namespace rl
