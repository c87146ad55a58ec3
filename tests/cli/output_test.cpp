#include <array>

#include "cli/sandbox.h"

namespace nova::test {
namespace {

const std::array<std::string, 4> kFlags = {"--trace ", "--screenshot ", "--wav ", "--save-state "};

/// A folder with a program that ends, one that does not, and the outputs of an earlier run.
struct Outputs : Sandbox {
    Outputs() {
        write("m.bas", "INCLUDE \"lib.bas\"");
        write("lib.bas", "PRINT 1");
        write("endless.bas", "10 PRINT 1:VSYNC:GOTO 10");
        for (const char* name : {"out/t", "out/p", "out/w", "out/s"}) write(name, "earlier");
        REQUIRE(shell("ln -s out/s link").status == 0);
    }

    void checkNothingChanged() const {
        CHECK(shell("ls -A out").out == "p\ns\nt\nw\n");
        CHECK(shell("cat out/* lib.bas").out == "earlierearlierearlierearlierPRINT 1");
    }

    void checkRefusal(const std::string& code, const std::string& cause) const {
        INFO(code);
        const Result result = shell(code);
        CHECK(result.status == 2);
        CHECK_MESSAGE(result.error.find(cause) != std::string::npos, result.error);
        checkNothingChanged();
    }

    /// What an output holds when it is a new, ordinary file.
    [[nodiscard]] std::string expected(const std::string& flag) const {
        REQUIRE(nova("run m.bas " + flag + "plain").status == 0);
        return read("plain");
    }

    std::string all = " --trace out/t --screenshot out/p --wav out/w --save-state link";
};

TEST_CASE_FIXTURE(Outputs, "no output may write over a source or an input, by any name") {
    write("keys", "1 a");
    REQUIRE(shell("ln -s lib.bas soft && ln lib.bas hard").status == 0);
    REQUIRE(nova("run m.bas --save-state saved").status == 0);
    for (const std::string& flag : kFlags) {
        for (const char* name : {"m.bas", "lib.bas", "out/../lib.bas", "soft", "hard", "keys",
                                 "out/t <out/t", "/dev/stdout >>lib.bas"}) {
            checkRefusal("nova run m.bas --input keys " + flag + name, "would write over");
        }
        checkRefusal("nova run --load-state saved " + flag + "soft", "would write over lib.bas");
    }
}

TEST_CASE_FIXTURE(Outputs, "two outputs may not be one file, even one that is not there yet") {
    REQUIRE(shell("ln -s out/new dangling && ln -s out folder").status == 0);
    for (const char* name : {"./out/new", "dangling", "folder/new"}) {
        checkRefusal(std::string("nova run m.bas --trace out/new --wav ") + name, "write over");
    }
    checkRefusal("nova run m.bas --trace link --wav out/s", "write over");
    CHECK(nova("run m.bas --trace /dev/null --wav /dev/null").status == 0);
}

TEST_CASE_FIXTURE(Outputs, "when one output fails, every earlier file stays as it was") {
    REQUIRE(shell("ln -s ring ring").status == 0);
    for (const std::string& flag : kFlags) {
        for (const char* name : {"nowhere/x", "out", "ring"}) {
            checkRefusal("nova run m.bas" + all + " " + flag + name,
                         std::string("cannot write ") + name);
        }
    }
    checkRefusal("trap '' XFSZ; ulimit -f 16; nova run m.bas --frames 30" + all, "out/w");
}

TEST_CASE_FIXTURE(Outputs, "an interrupted run leaves every earlier file, and no draft") {
    // Once its first byte has come through the pipe, the run is under way.
    const Result killed = shell("mkfifo pipe; nova run endless.bas" + all +
                                " >pipe & exec <pipe; read line; kill $!; wait $!; kill -l $?");
    CHECK(killed.out == "TERM\n");
    checkNothingChanged();
    CHECK(shell("nova run endless.bas" + all + " | head -n 1").out == " 1\n");
    checkNothingChanged();
}

TEST_CASE_FIXTURE(Outputs, "an endless run stops when an output can no longer be written") {
    const std::string onFullDisk = "trap '' XFSZ; ulimit -f 16; nova run endless.bas ";
    checkRefusal(onFullDisk + "--trace out/t >/dev/null", "cannot write out/t: File too large");
    checkRefusal(onFullDisk + "--wav out/w >/dev/null", "cannot write out/w: File too large");
    checkRefusal(onFullDisk + "--save-state link >text", "cannot write to standard output");
    checkRefusal("trap '' XFSZ; ulimit -f 1; nova reference >text", "to standard output");
}

TEST_CASE_FIXTURE(Outputs, "a link is followed and kept, and so is a file's mode") {
    for (const std::string& flag : kFlags) {
        INFO(flag);
        REQUIRE(shell("chmod 660 out/s; rm -f out/new; ln -sf new out/dangling").status == 0);
        CHECK(shell("umask 077; nova run m.bas " + flag + "link").status == 0);
        CHECK(shell("umask 027; nova run m.bas " + flag + "out/dangling").status == 0);
        CHECK(read("out/s") == expected(flag));
        CHECK(read("out/new") == expected(flag));
        CHECK(shell("test -L link && test -L out/dangling").status == 0);
        CHECK(shell("ls -l out/new out/s | cut -c 1-10").out == "-rw-r-----\n-rw-rw----\n");
    }
}

TEST_CASE_FIXTURE(Outputs, "a read-only file is refused") {
    REQUIRE(shell("chmod 444 out/s").status == 0);
    for (const std::string& flag : kFlags) {
        checkRefusal("nova run m.bas " + flag + "link", "cannot write link: Permission denied");
    }
}

TEST_CASE_FIXTURE(Outputs, "a pipe, standard output and an open descriptor are written through") {
    write("lib.bas", "END");
    REQUIRE(shell("mkfifo pipe").status == 0);
    for (const std::string& flag : kFlags) {
        INFO(flag);
        const std::string command = "nova run m.bas " + flag;
        const std::string bytes = expected(flag);
        CHECK(shell("printf a; " + command + "/dev/stdout; printf z").out == "a" + bytes + "z");
        CHECK(shell("exec 3>held 4<held; " + command + "/dev/fd/3; cat <&4").out == bytes);
        // A WAV's header cannot be filled in afterwards here, so only the lengths are the same.
        CHECK(shell(command + "/dev/stdout | cat").out.size() == bytes.size());
        CHECK(shell(command + "pipe & cat pipe; wait").out.size() == bytes.size());
        CHECK(shell("printf a >log; " + command + "/dev/stdout >>log; cat log").out.size() ==
              1 + bytes.size());
    }
}

}  // namespace
}  // namespace nova::test
