#include "tml/tree.hpp"

namespace limn::tml {

Token Tree::make(std::string text, Span span, bool quoted) {
    made.push_back({std::move(text), span});
    return {.begin = static_cast<std::uint32_t>(made.size() - 1), .quoted = quoted, .made = true};
}

Node Tree::reworded(Node node, const Tokens& name, const Tokens& value) {
    node.first = static_cast<std::uint32_t>(tokens.size());
    node.name_count = static_cast<std::uint32_t>(name.size());
    node.value_count = static_cast<std::uint32_t>(value.size());
    tokens.insert(tokens.end(), name.begin(), name.end());
    tokens.insert(tokens.end(), value.begin(), value.end());
    return node;
}

void Tree::link() {
    const auto count = static_cast<std::uint32_t>(nodes.size());
    for (auto i = count; i-- > 0;) {
        auto end = i + 1;
        while (end < count && nodes[end].depth > nodes[i].depth) end = nodes[end].end;
        nodes[i].end = end;
    }
}

}  // namespace limn::tml
