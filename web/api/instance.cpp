#include "api/instance.h"

namespace nova::web {

Instance& instance() {
    static Instance theInstance;
    return theInstance;
}

const Console& console() {
    return instance().host.console();
}

}  // namespace nova::web
