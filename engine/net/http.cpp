#include "engine/net/http.h"

#include "engine/model/strings.h"
#include "engine/net/waiting.h"

#include <http_parser.h>
#include <openssl/evp.h>

#include <utility>

namespace rl {
namespace {

std::string base64(BytesView bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '\0');
    EVP_EncodeBlock(reinterpret_cast<unsigned char *>(text.data()),
                    reinterpret_cast<const unsigned char *>(bytes.data()), static_cast<int>(bytes.size()));
    return text;
}

/// What the parser's callbacks fill. A header's name and value may each come in pieces.
struct Reading {
    HttpReply reply;
    std::string name;
    bool inValue = false;
    bool complete = false;

    static Reading &of(http_parser *parser) { return *static_cast<Reading *>(parser->data); }
};

http_parser_settings callbacks() {
    http_parser_settings settings{};
    settings.on_header_field = [](http_parser *parser, const char *text, std::size_t size) {
        Reading &reading = Reading::of(parser);
        if (std::exchange(reading.inValue, false))
            reading.name.clear();
        reading.name.append(text, size);
        return 0;
    };
    settings.on_header_value = [](http_parser *parser, const char *text, std::size_t size) {
        Reading &reading = Reading::of(parser);
        reading.inValue = true;
        if (equalsIgnoringCase(reading.name, "Location"))
            reading.reply.location.append(text, size);
        return 0;
    };
    settings.on_body = [](http_parser *parser, const char *text, std::size_t size) {
        Reading::of(parser).reply.body.append(text, size);
        return 0;
    };
    settings.on_message_complete = [](http_parser *parser) {
        Reading::of(parser).reply.status = parser->status_code;
        Reading::of(parser).complete = parser->status_code >= 200;
        return 0;
    };
    return settings;
}

HttpReply readReply(Stream &stream, const Call &call) {
    const http_parser_settings settings = callbacks();
    Reading reading;
    http_parser parser;
    http_parser_init(&parser, HTTP_RESPONSE);
    parser.data = &reading;
    for (std::size_t total = 0; !reading.complete;) {
        char buffer[8192];
        std::size_t count = 0;
        try {
            count = stream.readSome(buffer, sizeof buffer, call);
        } catch (const Error &error) {
            // A body that states no length ends with the connection.
            if (error.code() == Code::Unreachable)
                http_parser_execute(&parser, &settings, buffer, 0);
            if (!reading.complete)
                throw;
        }
        total += count;
        http_parser_execute(&parser, &settings, buffer, count);
        if (!reading.complete && (parser.http_errno != HPE_OK || total > HttpReply::maxBytes))
            throw Error(Code::Damaged, "%1 does not answer as a web service does. Check the port.", stream.peer());
    }
    return std::move(reading.reply);
}

} // namespace

HttpReply askByHttp(Stream &stream, const HttpRequest &request, std::chrono::milliseconds patience, const Call &call) {
    std::string head = request.method + ' ' + request.target + " HTTP/1.1\r\nHost: " + request.host +
                       "\r\nUser-Agent: RegionLens\r\nConnection: close\r\nContent-Type: application/octet-stream"
                       "\r\nContent-Length: " +
                       std::to_string(request.bodyBytes) + "\r\n";
    if (!request.negotiate.empty())
        head += "Authorization: Negotiate " + base64(request.negotiate) + "\r\n";
    stream.write(head + "\r\n", within(call, patience));
    for (std::uint64_t sent = 0; sent < request.bodyBytes;) {
        const BytesView piece = request.nextPiece();
        sent += piece.size();
        try {
            stream.write(piece, within(call, patience));
        } catch (const Error &error) {
            if (error.code() != Code::Unreachable)
                throw;
            // A server that refuses a body says why and hangs up.
            if (HttpReply reply = readReply(stream, within(call, patience)); reply.status >= 400)
                return reply;
            throw;
        }
    }
    return readReply(stream, within(call, patience));
}

} // namespace rl
