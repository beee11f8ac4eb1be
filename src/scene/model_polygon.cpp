#include <algorithm>
#include <glm/geometric.hpp>
#include <numeric>

#include "scene/model.hpp"

namespace limn::scene {
namespace {

/// Cuts off one corner after another, each a triangle that holds no other corner.
class EarClipper {
public:
    explicit EarClipper(std::span<const glm::dvec3> points) : points_{points}, left_(points.size()) {
        std::iota(left_.begin(), left_.end(), 0);
        for (std::size_t i = 2; i < points.size(); ++i)
            facing_ += glm::cross(points[i - 1] - points[0], points[i] - points[0]);
    }

    std::vector<std::size_t> clip() {
        std::vector<std::size_t> triangles;
        // A whole round with no ear means that the outline crosses itself; then any corners will do.
        std::size_t misses = 0;
        for (std::size_t at = 1; left_.size() >= 3; at %= left_.size()) {
            const std::array ear{left_[(at + left_.size() - 1) % left_.size()], left_[at],
                                 left_[(at + 1) % left_.size()]};
            if (misses < left_.size())
                misses = is_ear(points_[ear[0]], points_[ear[1]], points_[ear[2]]) ? 0 : misses + 1;
            if (misses > 0 && misses < left_.size()) {
                ++at;
                continue;
            }
            triangles.insert(triangles.end(), ear.begin(), ear.end());
            left_.erase(left_.begin() + static_cast<std::ptrdiff_t>(at));
        }
        return triangles;
    }

private:
    [[nodiscard]] double turn(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) const {
        return glm::dot(glm::cross(b - a, c - a), facing_);
    }

    [[nodiscard]] bool is_ear(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) const {
        if (const double area = turn(a, b, c); area <= 0) return area == 0;
        return std::ranges::none_of(left_, [&](std::size_t other) {
            const glm::dvec3 p = points_[other];
            return turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0 && p != a && p != b && p != c;
        });
    }

    std::span<const glm::dvec3> points_;
    std::vector<std::size_t> left_;
    glm::dvec3 facing_{0};
};

}  // namespace

std::vector<std::size_t> triangles_of(std::span<const glm::dvec3> polygon) { return EarClipper{polygon}.clip(); }

}  // namespace limn::scene
