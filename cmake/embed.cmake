# Writes the bytes of INPUT as a C++ string constant. See limn_embed in rooms.cmake.
file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(SIZE "${INPUT}" size)
file(WRITE "${OUTPUT}" "#include <string_view>
namespace limn::embedded {
extern const std::string_view ${SYMBOL};
const std::string_view ${SYMBOL}{\"${escaped}\", ${size}};
}
")
