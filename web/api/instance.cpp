#include "api/instance.h"

#include <emscripten.h>

#include <utility>

namespace nova::web {

Instance& instance() {
    static Instance theInstance;
    return theInstance;
}

const Console& console() {
    return instance().host.console();
}

std::string takeArgument() {
    std::string argument = std::move(instance().arguments.front());
    instance().arguments.pop_front();
    return argument;
}

const char* reply(std::string bytes) {
    instance().reply = std::move(bytes);
    return instance().reply.data();
}

extern "C" {

EMSCRIPTEN_KEEPALIVE char* nova_argument(std::size_t size) {
    return instance().arguments.emplace_back(size, '\0').data();
}

EMSCRIPTEN_KEEPALIVE std::size_t nova_reply_size() {
    return instance().reply.size();
}

}  // extern "C"

}  // namespace nova::web
