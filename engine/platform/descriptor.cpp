#include "engine/platform/descriptor.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace rl::platform {

Descriptor::~Descriptor() {
    if (isOpen())
        ::close(m_number);
}

Descriptor duplicate(int descriptor) {
    return Descriptor(checked(::fcntl(descriptor, F_DUPFD_CLOEXEC, 0)));
}

bool awaitReady(int descriptor, Direction direction, int milliseconds) {
    pollfd watched{descriptor, static_cast<short>(direction == Direction::Read ? POLLIN : POLLOUT), 0};
    return ::poll(&watched, 1, milliseconds) > 0;
}

std::optional<std::size_t> readSome(int descriptor, std::span<char> out) {
    const ssize_t count = ::read(descriptor, out.data(), out.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return std::nullopt;
    return static_cast<std::size_t>(checked(count));
}

} // namespace rl::platform
