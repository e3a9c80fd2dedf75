#include "views/transfer/bulk_destination_editor.h"

#include "engine/platform/files.h"
#include "views/common/widgets.h"
#include "views/transfer/path_edit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace rl {

QCheckBox *framedZstdBox(const QString &objectName) {
    const QString text = BulkDestinationEditor::tr("ZSTD for HBase’s own codec");
    QCheckBox *box = named(new QCheckBox(text), objectName, text);
    box->setToolTip(BulkDestinationEditor::tr("For families with ZSTD, when the servers use hbase-compression-zstd "
                                              "rather than Hadoop’s native library."));
    return box;
}

BulkDestinationEditor::BulkDestinationEditor(bool cluster, bool writesFiles, QWidget *parent)
    : QWidget(parent), m_cluster(cluster), m_writesFiles(writesFiles), m_form(formLayout()),
      m_action(named(new QComboBox, "bulkAction", tr("What to do with the HFiles"))),
      m_output(new FolderEdit("bulkOutput", tr("Folder for the HFiles"))),
      m_staging(new FolderEdit("bulkStaging", tr("Staging folder"))),
      m_onServers(named(new QLineEdit, "bulkStagingOnServers", tr("The staging folder as the servers name it"))),
      m_scratch(new FolderEdit("bulkTemp", tr("Folder for temporary files"))),
      m_framedZstd(framedZstdBox("bulkFramedZstd")) {
    m_action->addItems({tr("Load them"), tr("Leave them in a folder")});
    m_action->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_output->setPlaceholderText(tr("New or empty, for completebulkload"));
    m_staging->setPlaceholderText(tr("A shared folder, or webhdfs://host:9870/tmp"));
    m_staging->setToolTip(tr("The files are copied there for the region servers to fetch, and deleted afterwards."));
    m_onServers->setPlaceholderText(tr("The same path"));
    m_onServers->setToolTip(
        tr("Such as file:///mnt/share or hdfs://name/tmp, if the servers know it by another name."));
    m_scratch->setPlaceholderText(QString::fromStdString(platform::largeTemporaryFolder()));
    m_scratch->setToolTip(tr("Temporary files can take several times the room of the data."));

    setLayout(m_form);
    m_form->setContentsMargins({});
    m_form->addRow(dimLabel(tr("HFiles")), m_action);
    m_form->addRow(dimLabel(tr("Folder")), m_output);
    m_form->addRow(dimLabel(tr("Staging")), m_staging);
    m_form->addRow(dimLabel(tr("On the servers")), m_onServers);
    m_form->addRow(dimLabel(tr("Temporary")), m_scratch);
    m_form->addRow(dimLabel(), m_framedZstd);
    showWhatApplies();

    for (QLineEdit *edit : std::initializer_list<QLineEdit *>{m_output, m_staging, m_onServers, m_scratch})
        connect(edit, &QLineEdit::textChanged, this, &BulkDestinationEditor::changed);
    connect(m_framedZstd, &QCheckBox::toggled, this, &BulkDestinationEditor::changed);
    connect(m_action, &QComboBox::currentIndexChanged, this, [this] {
        showWhatApplies();
        emit changed();
    });
}

bool BulkDestinationEditor::leavesFiles() const {
    return m_action->currentIndex() == 1;
}

void BulkDestinationEditor::showWhatApplies() {
    const bool stages = m_cluster && !leavesFiles();
    m_form->setRowVisible(m_action, m_writesFiles);
    m_form->setRowVisible(m_output, leavesFiles());
    m_form->setRowVisible(m_staging, stages);
    m_form->setRowVisible(m_onServers, stages);
    m_form->setRowVisible(m_scratch, m_writesFiles || m_cluster);
    m_form->setRowVisible(m_framedZstd, m_writesFiles && (m_cluster || leavesFiles()));
}

BulkDestination BulkDestinationEditor::destination() const {
    BulkDestination chosen{.scratch = m_scratch->path(),
                           .framedZstd = (m_cluster || leavesFiles()) && m_framedZstd->isChecked()};
    if (leavesFiles()) {
        chosen.output = m_output->path();
    } else if (m_cluster) {
        chosen.staging = m_staging->path();
        chosen.stagingOnServers = m_onServers->text().trimmed().toStdString();
    }
    return chosen;
}

QString BulkDestinationEditor::whatIsMissing() const {
    if (leavesFiles())
        return m_output->path().empty() ? tr("Name the folder for the HFiles.") : QString();
    return m_cluster && m_staging->path().empty()
               ? tr("Name a staging folder that the region servers can read, or a WebHDFS address.")
               : QString();
}

} // namespace rl
