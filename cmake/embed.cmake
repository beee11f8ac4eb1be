# Writes the bytes of INPUT as a C++ string constant. See limn_embed in rooms.cmake.
if(IS_DIRECTORY "${INPUT}")
    file(GLOB_RECURSE names RELATIVE "${INPUT}" "${INPUT}/*")
    foreach(name IN LISTS names)
        file(SIZE "${INPUT}/${name}" size)
        string(HEX "${name}\n${size}\n" head)
        file(READ "${INPUT}/${name}" body HEX)
        string(APPEND hex "${head}${body}")
    endforeach()
else()
    file(READ "${INPUT}" hex HEX)
endif()
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
string(LENGTH "${hex}" digits)
math(EXPR size "${digits} / 2")
file(WRITE "${OUTPUT}" "#include <string_view>
namespace limn::embedded {
extern const std::string_view ${SYMBOL};
const std::string_view ${SYMBOL}{\"${escaped}\", ${size}};
}
")
