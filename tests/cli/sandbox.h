#pragma once

#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <string>

#include "cli/files.h"
#include "cli/output.h"

namespace nova::test {

/// A temporary folder in which to run the real `nova`.
class Sandbox {
public:
    struct Result {
        int status = 0;
        std::string out;
        std::string error;
    };

    Sandbox() { std::filesystem::create_directories(folder_); }
    ~Sandbox() { std::filesystem::remove_all(folder_); }
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    void write(const std::string& name, const std::string& bytes) const {
        std::filesystem::create_directories((folder_ / name).parent_path());
        cli::Output file(folder_ / name);
        REQUIRE(file.open());
        file.write(bytes);
        REQUIRE((file.close() && file.publish()));
    }

    [[nodiscard]] std::string read(const std::string& name) const {
        const std::optional<std::string> bytes = cli::readFile(folder_ / name);
        REQUIRE_MESSAGE(bytes, "there is no ", name);
        return *bytes;
    }

    [[nodiscard]] Result nova(const std::string& arguments, const std::string& typed = "") const {
        return shell("nova " + arguments, typed);
    }

    /// Runs shell code in the folder, with `nova` on PATH.
    [[nodiscard]] Result shell(const std::string& code, const std::string& typed = "") const {
        write("stdin", typed);
        const std::string bin = std::filesystem::path(NOVA_EXECUTABLE).parent_path();
        const std::string command = "cd '" + folder_.string() + "' && PATH='" + bin +
                                    "':$PATH && (" + code + ") <stdin >stdout 2>stderr";
        // NOLINTNEXTLINE(bugprone-command-processor): users run it from a shell, too
        const int outcome = std::system(command.c_str());
        REQUIRE_MESSAGE(WIFEXITED(outcome), command);
        return {.status = WEXITSTATUS(outcome), .out = read("stdout"), .error = read("stderr")};
    }

    /// Saves `source` as p.bas, and runs it.
    [[nodiscard]] Result run(const std::string& source, const std::string& options = "",
                             const std::string& typed = "") const {
        write("p.bas", source);
        return nova("run p.bas " + options, typed);
    }

private:
    std::filesystem::path folder_ =
        std::filesystem::temp_directory_path() / ("nova-test-" + std::to_string(getpid()));
};

}  // namespace nova::test
