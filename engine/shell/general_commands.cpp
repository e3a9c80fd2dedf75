#include "engine/platform/account.h"
#include "engine/shell/vocabulary.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace rl::shell {
namespace {

/// "host,port,startcode" as "host:port startcode".
std::string serverText(std::string name) {
    for (const char separator : {':', ' '}) {
        if (const std::size_t comma = name.find(','); comma != std::string::npos)
            name[comma] = separator;
    }
    return name;
}

void printServers(const Request &request, const ClusterStatus &cluster, bool withRegions) {
    const auto list = [&](const std::vector<std::string> &names, std::string_view title) {
        request.line(fmt::format("{} {}", names.size(), title));
        for (const std::string &name : names)
            request.line("    " + serverText(name));
    };
    request.line("active master:  " + serverText(cluster.master));
    list(cluster.backupMasters, "backup masters");
    request.line(fmt::format("{} live servers", cluster.servers.size()));
    const auto loads = withRegions ? request.connection.regionLoads({}, request.call) : std::vector<RegionLoad>();
    for (const ServerStatus &server : cluster.servers) {
        request.line("    " + serverText(server.name));
        request.line(fmt::format("        numberOfOnlineRegions={}, usedHeapMB={}, maxHeapMB={}", server.regions,
                                 server.usedHeapBytes >> 20, server.maxHeapBytes >> 20));
        for (const RegionLoad &load : loads) {
            if (load.region.server != server.name)
                continue;
            request.line(fmt::format("        \"{}\"", escapeBytes(load.region.name())));
            request.line(fmt::format("            numberOfStorefiles={}, storefileSizeMB={}, memstoreSizeMB={}, "
                                     "readRequestsCount={}, writeRequestsCount={}",
                                     load.storeFiles, load.storeFileBytes >> 20, load.memStoreBytes >> 20, load.reads,
                                     load.writes));
        }
    }
    list(cluster.deadServers, "dead servers");
}

Value status(const Request &request) {
    const Option formats{.keyword = "FORMAT", .kind = OptionKind::Choice, .choices = {"SUMMARY", "SIMPLE", "DETAILED"}};
    const std::string format =
        formats.normalize(request[0].isNil() ? "SUMMARY" : displayBytes(textOf(request[0], "FORMAT")));
    const ClusterStatus cluster = request.connection.status(request.call);
    if (format == "SUMMARY") {
        double regions = 0;
        for (const ServerStatus &server : cluster.servers)
            regions += server.regions;
        request.line(fmt::format("1 active master, {} backup masters, {} servers, {} dead, {:.4f} average load",
                                 cluster.backupMasters.size(), cluster.servers.size(), cluster.deadServers.size(),
                                 regions / std::max(1.0, static_cast<double>(cluster.servers.size()))));
        return {};
    }
    if (format == "DETAILED") {
        request.line("version " + cluster.version);
        request.line(fmt::format("{} regionsInTransition", cluster.regionsInTransition.size()));
        for (const RegionInfo &region : cluster.regionsInTransition)
            request.line("    " + escapeBytes(region.name()));
    }
    printServers(request, cluster, format == "DETAILED");
    return {};
}

Value version(const Request &request) {
    request.line(request.connection.status(request.call).version);
    return {};
}

Value sleep(const Request &request) {
    const Bytes text = textOf(request[0], "SECONDS");
    double seconds = -1;
    const char *end = std::from_chars(text.data(), text.data() + text.size(), seconds).ptr;
    if (end != text.data() + text.size() || !(seconds >= 0 && seconds < 1e9))
        throw Error(Code::InvalidArgument, "SECONDS must be a number from 0 up, not '%1'.", displayBytes(text));
    request.call.pause(std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds)));
    return {};
}

Value listLiveServers(const Request &request) {
    std::vector<std::string> names;
    for (const ServerStatus &server : request.connection.status(request.call).servers)
        names.push_back(server.name);
    return request.listing("SERVERNAME", names);
}

Value listDeadServers(const Request &request) {
    return request.listing("SERVERNAME", request.connection.status(request.call).deadServers);
}

Value listInTransition(const Request &request) {
    const ClusterStatus cluster = request.connection.status(request.call);
    for (const RegionInfo &region : cluster.regionsInTransition)
        request.line(escapeBytes(region.name()));
    request.footer(cluster.regionsInTransition.size());
    return {};
}

Value whoAmI(const Request &request) {
    const std::string user = request.connection.status(request.call).user;
    request.line(displayBytes(user));
    // As in HBase's shell, these are the groups on this machine.
    if (const auto groups = platform::groupsOf(user.substr(0, user.find_first_of("/@ "))); !groups.empty())
        request.line(fmt::format("    groups: {}", fmt::join(groups, ", ")));
    return {};
}

Value showFilters(const Request &request) {
    // In HBase's order.
    for (const char *name :
         {"DependentColumn", "KeyOnly", "ColumnCountGet", "SingleColumnValue", "Prefix", "SingleColumnValueExclude",
          "FirstKeyOnly", "ColumnRange", "ColumnValue", "Timestamps", "Family", "Qualifier", "ColumnPrefix", "Row",
          "MultipleColumnPrefix", "InclusiveStop", "Page", "Value", "ColumnPagination"})
        request.line(fmt::format("{}Filter", name));
    return {};
}

Value tableHelp(const Request &request) {
    request.line("create and get_table return a reference. Each command that starts with TABLE is a method of it:\n"
                 "  t = get_table 't1'\n  t.put 'r1', 'f1:q', 'value'\n  t.scan LIMIT => 10");
    return {};
}

std::string firstSentence(const std::string &text) {
    constexpr std::string_view chineseStop = "。";
    if (const std::size_t stop = text.find(chineseStop); stop != std::string::npos)
        return text.substr(0, stop + chineseStop.size());
    const std::size_t stop = text.find(". ");
    return stop == std::string::npos ? text : text.substr(0, stop + 1);
}

Value help(const Request &request) {
    const Bytes topic = textOf(request[0], "COMMAND");
    const bool ofGroup = std::ranges::count(commandGroups(), topic, &CommandGroup::name) > 0;
    if (topic == "exit" || topic == "quit") {
        request.line("exit [STATUS]\n" + Text("Ends the shell.").translated());
    } else if (!topic.empty() && !ofGroup) {
        const Definition &command = findCommand(topic, false);
        request.line(command.signature() + '\n' + command.summary.translated());
        if (command.options)
            request.line('\n' +
                         Text("Options: %1", fmt::format("{}", fmt::join(command.options(), ", "))).translated());
        request.line('\n' + Text("Examples:").translated());
        for (std::string_view rest = command.examples; !rest.empty();) {
            const std::string_view example = rest.substr(0, rest.find('\n'));
            request.line(fmt::format("  {}", example));
            rest.remove_prefix(std::min(rest.size(), example.size() + 1));
        }
    } else {
        for (const CommandGroup &group : commandGroups()) {
            if (ofGroup && group.name != topic)
                continue;
            request.line(group.name);
            for (const Definition &command : group.commands) {
                request.line(fmt::format("  {:22} {}", command.name, firstSentence(command.summary.translated())));
            }
        }
        request.line(
            '\n' +
            Text("help 'COMMAND' gives examples, and exit ends the shell. The language is Ruby: names need quotes,\n"
                 "and only double quotes turn \\xNN into a byte.")
                .translated());
    }
    return {};
}

} // namespace

std::span<const Definition> generalCommands() {
    static const Definition commands[] = {
        {"help", "[COMMAND]", help, Text("Lists the commands, or explains one."), "help 'scan'"},
        {"table_help", "", tableHelp, Text("Explains table references."), "table_help"},
        {"status", "[FORMAT]", status, Text("Shows the servers: a summary, each server, or each region too."),
         "status\nstatus 'simple'\nstatus 'detailed'"},
        {"list_liveservers", "", listLiveServers, Text("Lists the region servers, and returns their names."),
         "list_liveservers"},
        {"list_deadservers", "", listDeadServers, Text("Lists the servers that have died, and returns their names."),
         "list_deadservers"},
        {"rit", "", listInTransition, Text("Lists the regions that are in transition."), "rit"},
        {"version", "", version, Text("Shows the version of the cluster or the embedded engine."), "version"},
        {"whoami", "", whoAmI, Text("Shows whom the servers take you for."), "whoami"},
        {"show_filters", "", showFilters, Text("Lists the filters that FILTER takes."), "show_filters"},
        {"sleep", "SECONDS", sleep, Text("Waits."), "sleep 0.01"},
    };
    return commands;
}

} // namespace rl::shell
