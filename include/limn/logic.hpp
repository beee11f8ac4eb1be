#pragma once

#include <functional>
#include <glm/mat4x4.hpp>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "limn/canvas.hpp"
#include "limn/diagnostic.hpp"
#include "limn/input.hpp"
#include "limn/logic_arguments.hpp"

namespace limn {

/// What a logic sees of its entity. It is valid during one call.
class LogicContext {
public:
    [[nodiscard]] virtual const Input& input() const = 0;
    /// The seconds that this update is to cover: see `Pace`.
    [[nodiscard]] virtual double elapsed() const = 0;

    /// The entity's own transform.
    [[nodiscard]] virtual glm::mat4& transform() = 0;
    /// The product of the transforms from the root down. It is this frame's in `after_update`.
    [[nodiscard]] virtual const glm::mat4& model_matrix() const = 0;

    /// The atlas, font or letters resource with this id, else the built-in font. Do not keep it.
    [[nodiscard]] virtual const atlas::Atlas& atlas(std::string_view id = {}) const = 0;

    /// The id in the entity's own shader-component, or nothing.
    [[nodiscard]] virtual std::string_view shader() const = 0;
    /// Changes a literal uniform for all who use that shader. One that the resource does not list is ignored.
    virtual void set_uniform(std::string_view shader, std::string_view name, std::span<const float> values) = 0;
    /// Replaces the entity's mesh, for all who use it, with triangles whose rows start with x and y.
    virtual void set_triangles(std::span<const float> rows, unsigned columns) = 0;

    /// Tells of a problem that shows only while running.
    virtual void report(Diagnostic problem) = 0;

protected:
    ~LogicContext() = default;
};

/// One use of a line of a logic-component. It outlives a reload that leaves its line and its files as they were.
///
///     struct Bob : limn::Logic {
///         void update(limn::LogicContext& entity) override { entity.transform()[3].y = std::sin(entity.input().time);
///         }
///     };
class Logic {
public:
    virtual ~Logic() = default;

    /// Once a frame, in the order of the file.
    virtual void update(LogicContext& /*entity*/) {}
    /// After every logic of the scene has updated.
    virtual void after_update(LogicContext& /*entity*/) {}
    /// If the signature says that it draws: for each pass that shows the entity, in pixels from its origin. Frames may
    /// be skipped, so it must change nothing.
    virtual void draw(const LogicContext& /*entity*/, const Canvas& /*canvas*/) const {}
};

/// Tells whether frame n can be reached without stepping through the frames before it.
enum class Pace {
    stepped,      ///< Changes to the transform persist, and `elapsed` is the length of the frame.
    closed_form,  ///< One update that covers all the time equals many short ones.
    observer,     ///< Leaves the transform alone, and remembers nothing but what the user did.
};

struct LogicSetup {
    const LogicArguments& arguments;
    /// Whether a shader resource lists a literal uniform of this name.
    std::function<bool(std::string_view shader, std::string_view name)> lists_uniform;
    /// Those with no file are reported at the logic's line.
    Diagnostics problems;
};

struct LogicType {
    LogicSignature signature;
    Pace pace = Pace::stepped;
    /// Null after adding an error. It must have no other effect, since the reload it serves may yet fail.
    std::function<std::unique_ptr<Logic>(LogicSetup&)> make;
};

}  // namespace limn
