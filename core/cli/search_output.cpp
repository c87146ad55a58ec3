#include "cli/search_output.h"

#include <algorithm>

#include "cli/files.h"

namespace nova::cli {

bool wouldWriteOver(const Options& options, const Program& program,
                    std::vector<std::string> inputs) {
    const std::string& out = options.search.out;
    for (const SourceFile& file : program.files) inputs.push_back(file.name());
    const auto clash = std::ranges::find_if(
        inputs, [&](const std::string& input) { return isSameFile(out, input); });
    if (clash == inputs.end()) return false;
    complain(out + " would write over " + *clash + ". Choose another name.");
    return true;
}

int writeResult(Output& file, const std::string& text, const std::string& summary) {
    file.write(text);
    if (!file.close() || !file.publish()) return kWrongCall;
    Output out;
    out.write(summary);
    return out.close() ? kSuccess : kWrongCall;
}

}  // namespace nova::cli
