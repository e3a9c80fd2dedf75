#include "engine/hbase/staging.h"

#include "engine/hbase/web_hdfs.h"
#include "engine/model/error.h"
#include "engine/model/strings.h"
#include "engine/net/url.h"

#include <filesystem>

namespace rl::hbase {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t pieceBytes = 256 << 10;

std::string withoutLastSlash(std::string path) {
    if (path.ends_with('/'))
        path.pop_back();
    return path;
}

class FolderStaging final : public Staging {
public:
    FolderStaging(const std::string &path, const std::string &onServers)
        : Staging(path, path, onServers.empty() ? "file://" + path : onServers) {}

    void create(const Call &) override {
        reporting([&] {
            fs::create_directories(outer());
            fs::permissions(outer(), fs::perms(0711));
            fs::create_directory(inner());
            fs::permissions(inner(), fs::perms::all);
        });
    }

private:
    void put(const File &file, const std::string &path, const Progress &progress, const Call &call) override {
        const std::unique_ptr<File> copy = FileSystem::system()->open(path, OpenMode::Replace);
        const auto nextPiece = piecesOf(file, progress, call);
        for (std::uint64_t done = 0, size = file.size(); done < size;) {
            const BytesView piece = nextPiece();
            copy->write(done, piece);
            done += piece.size();
        }
        copy->sync(); // Over a network, the servers see only what has been synced.
        reporting([&] { fs::permissions(path, fs::perms(0666)); });
    }

    void erase(const std::string &path, const Call &) override {
        reporting([&] {
            if (fs::exists(path))
                fs::remove_all(path);
        });
    }

    void reporting(const std::function<void()> &work) const {
        try {
            work();
        } catch (const fs::filesystem_error &error) {
            throw Error(Code::Io, "Cannot write in the staging folder %1: %2.", displayBytes(place()),
                        error.code().message());
        }
    }
};

} // namespace

std::unique_ptr<Staging> Staging::at(const std::string &place, const std::string &onServers,
                                     const ClusterOptions &options) {
    if (place.empty()) {
        throw Error(Code::InvalidArgument, "A bulk load on a cluster needs a staging place: a folder that its servers "
                                           "can read, or webhdfs://NAMENODE:9870/PATH.");
    }
    const std::string scheme = Url::schemeOf(place);
    if (scheme.empty() || scheme == "file")
        return std::make_unique<FolderStaging>(fs::absolute(scheme.empty() ? place : place.substr(7)), onServers);
    const bool secure = scheme == "swebhdfs" || scheme == "https";
    if (secure || scheme == "webhdfs" || scheme == "http")
        return stageByWebHdfs(place, secure, onServers, options);
    throw Error(Code::Unsupported,
                "RegionLens cannot write to %1://. Stage the files in a folder that the servers can read, or by "
                "webhdfs://NAMENODE:9870/PATH.",
                scheme);
}

Staging::Staging(std::string place, std::string base, std::string onServers)
    : m_place(std::move(place)), m_base(withoutLastSlash(std::move(base))),
      m_onServers(withoutLastSlash(std::move(onServers))), m_outer("regionlens-" + randomHex(8)),
      m_inner(randomHex(16)) {}

std::string Staging::add(const File &file, const Progress &progress, const Call &call) {
    const std::string name = '/' + std::to_string(++m_added);
    put(file, inner() + name, progress, call);
    return m_onServers + '/' + m_outer + '/' + m_inner + name;
}

void Staging::remove(const std::string &onServers, const Call &call) {
    erase(inner() + onServers.substr(onServers.rfind('/')), call);
}

void Staging::removeAll(const Call &call) {
    erase(outer(), call);
}

std::function<BytesView()> Staging::piecesOf(const File &file, const Progress &progress, const Call &call) {
    return [&, buffer = Bytes(pieceBytes, '\0'), size = file.size(), done = std::uint64_t{0}]() mutable {
        progress(done);
        call.check();
        const std::size_t count = file.read(done, buffer.data(), std::min<std::uint64_t>(pieceBytes, size - done));
        if (count == 0)
            throw Error(Code::Io, "%1 changed while it was being read.", displayBytes(file.path()));
        done += count;
        return BytesView(buffer.data(), count);
    };
}

} // namespace rl::hbase
