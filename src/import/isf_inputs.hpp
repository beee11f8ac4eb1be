#pragma once

#include "import/json_parts.hpp"
#include "import/writer.hpp"

namespace limn::import {

/// A sampler of an ISF shader, and the texture or framebuffer that it reads.
struct IsfImage {
    std::string name;
    std::string id;
    bool cube = false;
};

/// The names that an ISF header declares.
class IsfNames {
public:
    explicit IsfNames(Report& report) : report_{report} {}

    /// False, with a report, unless the name is new and GLSL allows it.
    bool declare(const std::string& name, Span place);
    [[nodiscard]] bool has(std::string_view name) const { return names_.contains(name); }

private:
    Report& report_;
    std::set<std::string, std::less<>> names_;
};

/// Adds a uniform line for each of the header's INPUTS that is a value, and a texture for the rest and for IMPORTED.
[[nodiscard]] std::vector<IsfImage> add_isf_inputs(Writer& writer, const Json& header, Block& shader, IsfNames& names);

}  // namespace limn::import
