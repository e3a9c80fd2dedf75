#pragma once

#include "views/common/format.h"
#include "views/common/theme.h"

#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QToolTip>

namespace rl {

/// One line of plain text that gives way when room is short. Its tooltip then has all of it.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString &text = {}, Tone tone = Tone::Text, int size = 13) {
        setTextFormat(Qt::PlainText);
        setFont(Theme::font(size));
        setTone(this, tone);
        setText(text);
    }
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent *event) override {
        if (event->type() != QEvent::ToolTip || sizeHint().width() <= width())
            return QLabel::event(event);
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    void paintEvent(QPaintEvent *) override {
        const QString shown =
            sizeHint().width() <= width() ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, width());
        QPainter(this).drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine, shown);
    }
};

} // namespace rl
