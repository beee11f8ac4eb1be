#include "core/base64.hpp"

#include <array>
#include <cstdint>

namespace limn {
namespace {

constexpr std::uint32_t blank = 64;
constexpr std::uint32_t foreign = 128;

constexpr auto sextets = [] {
    std::array<std::uint8_t, 256> table{};
    table.fill(foreign);
    std::uint8_t value = 0;
    for (const unsigned char c : std::string_view{"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"})
        table[c] = value++;
    table['+'] = table['-'];
    table['/'] = table['_'];
    for (const unsigned char c : std::string_view{" \t\r\n\v\f"}) table[c] = blank;
    return table;
}();

std::uint32_t sextet(char c) { return sextets[static_cast<unsigned char>(c)]; }

}  // namespace

bool is_base64(char c) { return sextet(c) < blank; }

Bytes take_base64(std::string_view& text) {
    auto bytes = std::make_unique_for_overwrite<char[]>(text.size());
    char* out = bytes.get();
    const char* in = text.begin();
    const char* const end = text.end();
    std::uint32_t bits = 0;
    unsigned pending = 0;
    for (;; ++in) {
        // Whole groups of four, which is all but the ends of lines.
        for (; pending == 0 && end - in >= 4; in += 4) {
            const std::array group{sextet(in[0]), sextet(in[1]), sextet(in[2]), sextet(in[3])};
            if ((group[0] | group[1] | group[2] | group[3]) >= blank) break;
            bits = group[0] << 18 | group[1] << 12 | group[2] << 6 | group[3];
            *out++ = static_cast<char>(bits >> 16);
            *out++ = static_cast<char>(bits >> 8);
            *out++ = static_cast<char>(bits);
        }
        if (in == end || sextet(*in) == foreign) break;
        if (sextet(*in) == blank) continue;
        bits = bits << 6 | sextet(*in);
        pending += 6;
        if (pending < 8) continue;
        pending -= 8;
        *out++ = static_cast<char>(bits >> pending);
    }
    text = {in, end};
    const auto size = static_cast<std::size_t>(out - bytes.get());
    return {std::move(bytes), size};
}

}  // namespace limn
