#include "api/instance.h"

#include <utility>

namespace nova::web {

Instance& instance() {
    static Instance theInstance;
    return theInstance;
}

const Console& console() {
    return instance().host.console();
}

host::Setup takeSetup() {
    host::Setup setup = std::exchange(instance().setup, {});
    setup.mainFile = takeArgument();
    return setup;
}

}  // namespace nova::web
