#pragma once

#include <functional>
#include <string>

#include "scene/scene_file.hpp"

namespace limn::import {

namespace ink {
constexpr Rgba paper{20, 22, 30};
constexpr Rgba panel{34, 38, 50};
constexpr Rgba slate{66, 73, 94};  ///< Both black and white show on it.
constexpr Rgba faint{142, 150, 172};
constexpr Rgba text{232, 235, 244};
constexpr Rgba accent{255, 200, 104};
}  // namespace ink

[[nodiscard]] scene::Paint paint(Rgba color);

/// The scene of a preview: labelled cells that flow like words, under headings.
class Page {
public:
    static constexpr float line = 17;  ///< The height of a label.

    /// Draws into the first scene of `project`, which is to be empty.
    Page(scene::Project& project, int width);

    void title(const std::string& name, const std::string& summary);
    void heading(const std::string& name, const std::string& summary);
    /// Room for a cell. Nothing once the page is full, and the cell is then counted as left out.
    [[nodiscard]] std::optional<Rect> place(Vec2 size, float gap);
    /// Ends the page, and says how tall it is.
    int finish();

    /// Between the margins.
    [[nodiscard]] float width() const { return width_; }
    [[nodiscard]] static float width_of(std::string_view label);

    /// Each gives its entity.
    scene::Index add(Vec2 at, decltype(scene::FigureDesc::content) content);
    scene::Index fill(Rect box, const scene::Paint& color);
    /// One line, cut off at the width of the box unless that is 0.
    void label(Rect box, std::string text, Rgba color, atlas::Align align = atlas::Align::left);
    void picture(Rect box, const Shared<Image>& image, atlas::Region region);
    void checker(Rect box);

private:
    void new_row(float space);

    scene::Project& project_;
    float width_;
    Vec2 pen_;
    float bottom_ = 0;
    std::size_t left_out_ = 0;
    scene::Index pictures_index_;
    atlas::Atlas pictures_;
    Shared<Image> checker_;
};

/// Draws a page that is wide enough not to be a narrow column, and gives the project its size. The project has only
/// the resources of `resources`, a part of a scene file, until `draw` adds more.
[[nodiscard]] scene::Opened open_page(const std::filesystem::path& file, std::string_view resources, Loader& loader,
                                      const scene::ReadOptions& options,
                                      const std::function<void(Page&, scene::Opened&)>& draw);

/// "1 font", "2 fonts".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

}  // namespace limn::import
