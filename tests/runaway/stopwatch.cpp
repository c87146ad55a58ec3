// Usage: stopwatch FILE
//
// Does to a program what a visitor can, and prints the longest call of each kind to its host, in
// milliseconds of processor time. measure-calls.js has the headings.

#include <algorithm>
#include <ctime>
#include <iostream>
#include <span>
#include <utility>

#include "cli/files.h"
#include "host/host.h"

namespace {

/// Times calls, and prints the longest since it last printed.
class Column {
public:
    void time(const auto& call) {
        const std::clock_t start = std::clock();
        call();
        longest_ = std::max(longest_, std::clock() - start);
    }
    void print() { std::cout << std::exchange(longest_, 0) * 1000 / CLOCKS_PER_SEC << ' '; }

private:
    std::clock_t longest_ = 0;
};

void visit(nova::host::Host& host, Column& column) {
    constexpr std::uint32_t kFrames = 4;
    nova::debug::Session& session = host.session();
    const auto tick = [&] { column.time([&] { host.tick({}, 0); }); };
    const auto playFrames = [&] {
        const std::uint32_t end = host.console().frame() + kFrames;
        while (host.console().frame() < end && !session.isPaused()) tick();
    };

    playFrames();
    session.setRate(4);
    playFrames();
    session.setRate(1);
    column.print();

    tick();
    column.time([&] { static_cast<void>(host.save()); });
    column.print();

    host.setDebugging(true);
    while (session.isMidFrame()) host.tick({}, 0);
    column.time([&] {
        static_cast<void>(session.probes());
        static_cast<void>(session.lookAhead());
    });
    column.print();

    host.setRewinding(true);
    tick();
    column.time([&] { host.setRewinding(false); });
    while (session.isWorking()) tick();
    column.time([&] { session.retake(1); });
    while (session.isWorking()) tick();
    column.print();
}

}  // namespace

int main(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    const auto source = arguments.size() == 2 ? nova::cli::readFile(arguments[1]) : std::nullopt;
    if (!source) {
        std::cerr << "Usage: stopwatch FILE\n";
        return 2;
    }
    nova::host::Host host;
    Column column;
    bool isRefused = false;
    column.time([&] {
        isRefused =
            host.boot({.files = {{"main.bas", *source}}, .mainFile = "main.bas"}).has_value();
    });
    column.print();
    if (!isRefused) visit(host, column);
    std::cout << '\n';
}
