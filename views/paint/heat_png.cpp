#include "views/paint/heat_png.h"

#include "views/paint/heat_grid.h"
#include "views/paint/heat_picture.h"

#include <QPainter>
#include <QSaveFile>

namespace rl {

void writeHeatPng(const std::string &path, const std::string &title, std::vector<HeatTable> tables,
                  const HeatOptions &options) {
    const HeatGrid grid(std::move(tables), options);
    const HeatStyle style{0xf5f6f8, 0xdde1e6, 0xb3b9c1, 0x66707c, 0xc62f2f, QFont("Inter"), QFont("JetBrains Mono")};
    QImage image(1200, 720, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.drawText(24, 36, QString::fromStdString(title));
    paintHeatLegend(painter, {900, 16, 276, 30}, grid.scale(), style);
    painter.translate(24, 60);
    if (!grid.tables().empty() && grid.tables().front().matrix->rows() > 0)
        HeatPicture({grid.tables().front().matrix, options.metric, grid.scale()}, style, {1152, 640}).paint(painter);
    painter.end();
    QSaveFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::WriteOnly) || !image.save(&file, "PNG") || !file.commit())
        throw Error(Code::Io, "Cannot write %1: %2.", path, file.errorString().toStdString());
}

} // namespace rl
