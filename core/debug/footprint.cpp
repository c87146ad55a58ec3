#include "debug/footprint.h"

namespace nova::debug {
namespace {

std::size_t bytesOf(std::span<const std::string> strings) {
    std::size_t bytes = strings.size_bytes();
    for (const std::string& text : strings) bytes += text.size();
    return bytes;
}

}  // namespace

std::size_t bytesOf(const Console& console) {
    const Vm& vm = console.vm();
    // Copies share their memory and shapes only until the program writes there.
    constexpr std::size_t kFixedBytes =
        sizeof(Console) + sizeof(Devices::Ram) + sizeof(video::Shapes);
    std::size_t bytes = kFixedBytes + console.printed().size() + vm.numbers().size_bytes() +
                        bytesOf(vm.strings()) + vm.stack().size_bytes() + vm.arrays().size_bytes();
    for (const Array& array : vm.arrays()) {
        bytes += (array.numbers.size() * sizeof(float)) + bytesOf(array.strings);
    }
    return bytes;
}

std::size_t sharedBytesOf(const Console& console, const Console* other) {
    const bool isAlone = other == nullptr;
    const video::PagedBytes noMemory;
    const video::Copper noCopper;
    const video::Video& video = console.video();
    std::size_t bytes =
        video.tiles().memory().bytesApartFrom(isAlone ? noMemory
                                                      : other->video().tiles().memory()) +
        video.copper().bytesApartFrom(isAlone ? noCopper : other->video().copper()) +
        console.xram().memory().bytesApartFrom(isAlone ? noMemory : other->xram().memory());
    const StoredStrings& strings = console.storage().strings();
    if (isAlone || &strings != &other->storage().strings()) {
        for (const auto& [name, text] : strings) bytes += name.size() + text.size();
    }
    return bytes;
}

std::size_t bytesOf(const Program& program) {
    // Places, symbols and other tables come to about as much again as the code.
    std::size_t bytes = (2 * program.code.size() * sizeof(Instruction)) +
                        (program.numbers.size() * sizeof(float)) + bytesOf(program.strings);
    for (const SourceFile& file : program.files) bytes += file.text().size();
    return bytes;
}

std::int64_t effortOfCopying(const Console& console) {
    constexpr std::size_t kBytesCopiedForOne = 512;
    return static_cast<std::int64_t>(bytesOf(console) / kBytesCopiedForOne);
}

}  // namespace nova::debug
