#pragma once

#include <QStringList>

#include <random>

class QWidget;

namespace rl::test {

/// The same numbers with every standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}
    int below(qsizetype bound) { return static_cast<int>(m_engine() % std::max<std::uint64_t>(bound, 1)); }
    bool chance(int percent) { return below(100) < percent; }
    template <typename List>
    auto oneOf(const List &list) {
        return *(std::begin(list) + below(std::ssize(list)));
    }

private:
    std::mt19937_64 m_engine;
};

/// Fills the store Local with tables, adds a read-only profile, and writes files of every kind that the window opens
/// into the current folder.
void buildScene();
/// A path in the current folder: one of those files, or with `fresh` mostly a new one.
QString somePath(Dice &dice, bool fresh);
/// What the field expects, or junk.
QString somethingToType(Dice &dice, const QWidget *field);

} // namespace rl::test
