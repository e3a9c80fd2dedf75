#include "app/cli/bulk_arguments.h"

namespace rl::cli {

void BulkArguments::addTo(std::vector<Argument> &arguments, bool writesFiles) {
    arguments.push_back({"--staging", "PLACE",
                         Text("For a bulk load on a cluster: a folder that its servers can read, or "
                              "webhdfs://NAMENODE:PORT/PATH"),
                         &staging});
    arguments.push_back(
        {"--staging-on-servers", "URI", Text("That place as the servers name it, if they differ"), &stagingOnServers});
    arguments.push_back(
        {"--temp", "FOLDER", Text("For a bulk load's temporary files; by default $TMPDIR, else /var/tmp"), &scratch});
    if (!writesFiles)
        return;
    arguments.push_back(
        {"--bulk-output", "FOLDER", Text("Load nothing, but leave the HFiles there for completebulkload"), &output});
    arguments.push_back({"--framed-zstd", "", Text("Write ZSTD for HBase's own codec, not for Hadoop's"), &framedZstd});
}

BulkDestination BulkArguments::destination(const Profile &profile) const {
    for (const auto *folder : {&staging, &stagingOnServers, &scratch, &output}) {
        if (*folder && (*folder)->empty())
            throw UsageError(Code::InvalidArgument, "The name of a folder cannot be empty.");
    }
    if (output && staging)
        throw UsageError(Code::InvalidArgument, "Give either --staging or --bulk-output, which loads nothing.");
    if (stagingOnServers && !staging)
        throw UsageError(Code::InvalidArgument, "--staging-on-servers needs --staging.");
    if (staging && !profile.isCluster())
        throw UsageError(Code::InvalidArgument, "--staging is for a cluster. An embedded store needs none.");
    if (profile.isCluster() && !staging && !output) {
        throw UsageError(Code::InvalidArgument,
                         "A bulk load on a cluster needs --staging: a folder that its servers can read, or "
                         "webhdfs://NAMENODE:PORT/PATH.");
    }
    return {staging.value_or(""), stagingOnServers.value_or(""), scratch.value_or(""), output.value_or(""), framedZstd};
}

} // namespace rl::cli
