#include "api/crossing.h"

#include <emscripten.h>

#include <cstddef>
#include <deque>
#include <utility>

namespace nova::web {
namespace {

std::deque<std::string> arguments;
std::string latestReply;

}  // namespace

std::string takeArgument() {
    std::string argument = std::move(arguments.front());
    arguments.pop_front();
    return argument;
}

const char* reply(std::string bytes) {
    latestReply = std::move(bytes);
    return latestReply.data();
}

const char* replyWithFloats(std::span<const float> numbers) {
    return reply({reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()});
}

extern "C" {

EMSCRIPTEN_KEEPALIVE char* nova_argument(std::size_t size) {
    return arguments.emplace_back(size, '\0').data();
}

EMSCRIPTEN_KEEPALIVE std::size_t nova_reply_size() {
    return latestReply.size();
}

}  // extern "C"

}  // namespace nova::web
