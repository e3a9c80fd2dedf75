#pragma once

#include "views/keylab/form.h"

namespace rl::keylab {

class PartRow;

/// The settings of the part that is open in the row.
class PartEditor : public Form {
    Q_OBJECT
public:
    PartEditor(Document *document, PartRow *row);

protected:
    QString shape() const override;
    void build(QVBoxLayout *lines) override;

private:
    void addTitle(QVBoxLayout *lines, const Ref<keys::KeyPart> &part);
    void addSettings(QHBoxLayout *row, const Ref<keys::KeyPart> &part);
    void addHash(QHBoxLayout *row, const Ref<keys::KeyPart> &part);
    void addInput(QHBoxLayout *row, const Ref<keys::KeyPart> &part, std::size_t index);
    void addInputForm(const std::function<void(QWidget *, int)> &add, const Ref<keys::KeyPart> &part,
                      std::size_t index);

    PartRow *m_row;
};

} // namespace rl::keylab
