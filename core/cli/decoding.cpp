#include "cli/decoding.h"

#include <iconv.h>

#include <algorithm>
#include <optional>

#include "lang/limits.h"

namespace nova::cli {
namespace {

std::optional<std::string> convert(std::string bytes, const char* encoding) {
    constexpr std::size_t kMostGrowth = 3;  // a curly quote is one byte in Windows-1252
    std::string text(kMostGrowth * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv_t converter = iconv_open("UTF-8", encoding);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): this is how iconv_open reports failure
    if (converter == reinterpret_cast<iconv_t>(-1)) return std::nullopt;
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    if (unread > 0) return std::nullopt;
    text.resize(text.size() - room);
    return text;
}

const char* encodingOf(const std::string& bytes) {
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    return bytes.starts_with("\xEF\xBB\xBF") || convert(bytes, "UTF-8") ? "UTF-8" : "WINDOWS-1252";
}

}  // namespace

std::string decodeFile(std::string_view bytes) {
    std::string file(bytes);
    // Only the start of such a file was read, and as UTF-8 it might shrink to pass for a whole one.
    if (file.size() > limits::kSourceBytes) return file;
    const auto isAscii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
    if (std::ranges::all_of(file, isAscii)) return file;
    return convert(file, encodingOf(file)).value_or(file);
}

}  // namespace nova::cli
