#include "engine/hbase/failure.h"

#include "engine/model/utf8.h"
#include "engine/net/dialer.h"
#include "engine/net/tls.h"

#include <algorithm>

namespace rl::hbase {
namespace {

struct Known {
    std::string_view name; ///< Without the package and "Exception".
    Code code;
    Remedy remedy = Remedy::None;
};

/// Each is thrown before the server changes anything. The names outrank "do not retry", which some carry wrongly.
constexpr Known knownExceptions[] = {
    {"NotServingRegion", Code::Unreachable, Remedy::Relocate},
    {"RegionMoved", Code::Unreachable, Remedy::Relocate},
    {"RegionOpening", Code::Unreachable, Remedy::Relocate},
    {"WrongRegion", Code::Unreachable, Remedy::Relocate},
    {"UnknownScanner", Code::Remote, Remedy::Relocate},
    {"OutOfOrderScannerNext", Code::Remote, Remedy::Relocate},
    {"ScannerReset", Code::Remote, Remedy::Relocate},
    {"Lease", Code::Remote, Remedy::Relocate},
    {"RegionServerStopped", Code::Unreachable, Remedy::Reconnect},
    {"RegionServerAborted", Code::Unreachable, Remedy::Reconnect},
    {"ServerNotRunningYet", Code::Unreachable, Remedy::Reconnect},
    {"MasterStopped", Code::Unreachable, Remedy::Reconnect},
    {"MasterNotRunning", Code::Unreachable, Remedy::Reconnect},
    {"PleaseHold", Code::Unreachable, Remedy::Reconnect},
    {"CallQueueTooBig", Code::Remote, Remedy::Wait},
    {"CallDropped", Code::Remote, Remedy::Wait},
    {"RegionTooBusy", Code::Remote, Remedy::Wait},
    {"RpcThrottling", Code::Remote, Remedy::Wait},
    {"MultiActionResultTooLarge", Code::Remote, Remedy::Wait},
    {"RetryImmediately", Code::Remote, Remedy::Wait},
    {"TableNotFound", Code::NotFound},
    {"NamespaceNotFound", Code::NotFound},
    {"NoSuchColumnFamily", Code::NotFound},
    {"UnknownRegion", Code::NotFound},
    {"SnapshotDoesNotExist", Code::NotFound},
    {"TableExists", Code::AlreadyExists},
    {"NamespaceExist", Code::AlreadyExists},
    {"SnapshotExists", Code::AlreadyExists},
    {"TableNotDisabled", Code::WrongState},
    {"TableNotEnabled", Code::WrongState},
    {"Constraint", Code::WrongState},
    {"DoNotRetryRegion", Code::WrongState},
    {"MergeRegion", Code::WrongState},
    {"AccessDenied", Code::Denied},
    {"BadAuth", Code::Denied},
    {"FailedSanityCheck", Code::InvalidArgument},
    {"IllegalArgument", Code::InvalidArgument},
    {"InvalidFamilyOperation", Code::InvalidArgument},
    {"RequestTooBig", Code::InvalidArgument},
};

/// The exception's own words: the first line of its trace, without the classes that wrap it.
std::string messageOf(std::string_view trace) {
    std::string_view line = wholeCharacters(trace.substr(0, trace.find_first_of("\r\n")), 1000);
    while (line.starts_with("org.") || line.starts_with("java")) {
        const auto space = line.find(' ');
        if (space == std::string_view::npos)
            return {};
        if (line[space - 1] != ':')
            break;
        line.remove_prefix(space + 1);
    }
    // HBase has already written keys as \xNN, so its backslashes stay.
    std::string message;
    for (auto slash = line.find('\\'); slash != std::string_view::npos; slash = line.find('\\')) {
        message += displayBytes(line.substr(0, slash)) + '\\';
        line.remove_prefix(slash + 1);
    }
    return message + displayBytes(line);
}

bool has(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

/// For exceptions that say no more than a name, or that HBase tells apart by their words alone.
std::optional<Error> plainer(std::string_view name, std::string_view trace, const std::string &message) {
    const std::string subject = message.substr(0, message.find(' '));
    if (name == "TableNotFound" && subject == message)
        return Error(Code::NotFound, "There is no table %1.", subject);
    if (name == "TableExists" && subject == message)
        return Error(Code::AlreadyExists, "Table %1 already exists.", subject);
    if (name == "NamespaceNotFound" && subject == message)
        return Error(Code::NotFound, "There is no namespace %1.", subject);
    if (name == "NamespaceExist" && subject == message)
        return Error(Code::AlreadyExists, "Namespace %1 already exists.", subject);
    constexpr std::string_view family = "Column family ";
    if (const auto end = message.find(" does not exist in ");
        message.starts_with(family) && end != message.npos && end > family.size())
        return Error(Code::NotFound, "The table has no column family %1.",
                     message.substr(family.size(), end - family.size()));
    if (has(message, "region is read only"))
        return Error(Code::ReadOnly, "The table refuses writes, because its option READONLY is true.");
    if (has(message, "split is disabled") || has(message, "switch off") || has(message, "merge is disabled"))
        return Error(Code::WrongState, "That is switched off, for the table or the cluster. HBase says: %1", message);
    if (has(message, "Field is not a long") || has(message, "isn't 64 bits wide"))
        return Error(Code::InvalidArgument, "The cell is not a counter, which has eight bytes. HBase says: %1",
                     message);
    if (has(message, "exceeds limit of") || has(message, "to bypass sanity checks"))
        return Error(Code::InvalidArgument, "HBase refuses that: %1", message);
    if (has(trace.substr(0, 300), "UnsupportedOperationException"))
        return Error(Code::Unsupported, "This version of HBase cannot do that: %1", message);
    return std::nullopt;
}

} // namespace

Failure Failure::current() {
    const auto blaming = [](const Error &error, const char *key) {
        Failure failure(error, Remedy::None);
        failure.field = key;
        return failure;
    };
    try {
        throw;
    } catch (const Failure &failure) {
        return failure;
    } catch (const UnknownHost &error) {
        return blaming(error, "hosts");
    } catch (const ProxyFailure &error) {
        return blaming(error, "proxy");
    } catch (const TlsFailure &error) {
        return blaming(error, "tls");
    } catch (...) {
        const Error error = Error::current();
        const bool network = error.code() == Code::Unreachable || error.code() == Code::Timeout;
        return {error, network ? Remedy::Reconnect : Remedy::None};
    }
}

Failure failureOf(const JavaException &thrown, const std::string &peer) {
    const std::string_view className = thrown.className.substr(thrown.className.rfind('.') + 1).substr(0, 200);
    const std::string_view name = className.substr(0, className.rfind("Exception"));
    const std::string message = messageOf(thrown.trace);
    if (const auto error = plainer(name, thrown.trace, message))
        return {*error, Remedy::None};
    const Text text("HBase at %1 says: %2 (%3)", peer, message, displayBytes(className));
    if (const auto *known = std::ranges::find(knownExceptions, name, &Known::name); known != std::end(knownExceptions))
        return {Error(known->code, text), known->remedy};
    if (thrown.overloaded)
        return {Error(Code::Remote, text), Remedy::Wait};
    // Within a batch the flag is not sent, so the commonest permanent classes go by name.
    if (thrown.permanent || name == "DoNotRetryIO" || name == "SpaceLimiting")
        return {Error(Code::Remote, text), Remedy::None};
    return {Error(Code::Remote, text), Remedy::Guess, true};
}

Error unknownOutcome(const Error &cause) {
    return {Code::OutcomeUnknown, "It is not known whether the cluster made the change; look before trying again. %1",
            cause};
}

Failure brokenReply(const std::string &peer) {
    return {Error(Code::Damaged, "The reply from %1 breaks HBase's protocol. Check the port.", peer), Remedy::None,
            true};
}

} // namespace rl::hbase
