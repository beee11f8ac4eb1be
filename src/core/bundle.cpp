#include "core/bundle.hpp"

#include "core/text.hpp"

namespace limn {

std::map<std::string_view, std::string_view> files_in(std::string_view bundle) {
    std::map<std::string_view, std::string_view> files;
    while (!bundle.empty()) {
        auto& bytes = files[take_line(bundle)];
        const auto size = parse_number<std::size_t>(take_line(bundle)).value_or(0);
        bytes = bundle.substr(0, size);
        bundle.remove_prefix(bytes.size());
    }
    return files;
}

}  // namespace limn
