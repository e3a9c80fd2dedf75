#include "engine/load/cure.h"

#include "engine/load/key_patterns.h"

#include <algorithm>
#include <set>

namespace rl {
namespace {

using Kind = CureStep::Kind;

Command commandOf(const CureStep &step, const TableName &table, const RegionLayout &regions) {
    if (step.kind == Kind::Balance)
        return command::Balance{};
    if (step.kind == Kind::Split)
        return command::Split{table, {}, step.key};
    const std::size_t index = verdict::regionOf(regions, step.key);
    const std::string &name = regions.at(index).encodedName;
    if (step.kind == Kind::SplitInMiddle)
        return command::Split{table, name, {}};
    if (step.kind == Kind::Move)
        return command::Move{table, name, step.server};
    return command::Merge{table, name, regions.at(index + 1).encodedName};
}

RegionLayout readLayout(Connection &connection, const TableName &table, const Call &call) {
    RegionLayout layout;
    for (RegionInfo &region : connection.regions(table, call))
        layout.push_back({std::move(region.range), std::move(region.encodedName), std::move(region.server)});
    return layout;
}

} // namespace

std::string cureText(const Cure &cure, const TableName &table, const RegionLayout &regions) {
    std::set<std::size_t> split;
    std::string text;
    for (const CureStep &step : cure.steps) {
        const std::size_t region = verdict::regionOf(regions, step.key);
        if (step.kind == Kind::Split || step.kind == Kind::SplitInMiddle)
            split.insert(region);
        const std::string start = step.key.empty() ? "the table's start" : escapeBytes(step.key);
        const Command command = step.kind == Kind::Move && split.contains(region)
                                    ? command::Comment{"move the new region at " + start + " to " + step.server}
                                    : commandOf(step, table, regions);
        text += (text.empty() ? "" : "\n") + shellText(command);
    }
    return text;
}

void runCure(const Cure &cure, const TableName &table, const RegionLayout &regions, Connection &connection,
             const Call &call, const std::function<void(const Command &)> &ran) {
    RegionLayout now = readLayout(connection, table, call);
    for (const CureStep &step : cure.steps) {
        const auto unchanged = [&](std::size_t index) {
            const KeyRange &range = regions.at(index).range;
            return now.at(verdict::regionOf(now, range.start)).range == range;
        };
        const std::size_t index = verdict::regionOf(regions, step.key);
        if (step.kind != Kind::Balance && !(unchanged(index) && (step.kind != Kind::Merge || unchanged(index + 1))))
            throw Error(Code::WrongState,
                        "The regions of table %1 have changed since this cure was planned, so nothing was done. Wait "
                        "for the next verdict.",
                        table.toString());
    }
    for (const CureStep &step : cure.steps) {
        call.check();
        if (step.kind == Kind::Move && now.at(verdict::regionOf(now, step.key)).server == step.server)
            continue;
        const Command command = commandOf(step, table, now);
        if (step.kind != Kind::Balance)
            run(command, connection, call);
        else if (!connection.balance(call))
            throw Error(Code::WrongState, "The balancer declined to run. It is switched off, regions are in "
                                          "transition, or a dead server is being recovered.");
        ran(command);
        const std::size_t before = now.size();
        now = readLayout(connection, table, call);
        if (step.kind == Kind::SplitInMiddle && now.size() == before)
            throw Error(Code::WrongState, "The region did not split: it holds too few rows to have a middle.");
    }
}

RegionLayout regionsOf(const Diagnosis &diagnosis) {
    RegionLayout layout;
    layout.reserve(diagnosis.regions.size());
    for (const RegionShare &each : diagnosis.regions)
        layout.push_back(each.region);
    return layout;
}

} // namespace rl
