#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "color/read.hpp"
#include "core/files.hpp"
#include "import/page.hpp"
#include "import/previews.hpp"

namespace limn::import {
namespace {

using color::ChannelId;

constexpr std::size_t most_channels = 4'000;
/// Channels, triggers and pulses visited to draw the strips. A huge level gets coarser ones.
constexpr std::size_t sampling_work = 40'000'000;
constexpr float name_width = 68;
constexpr float row_height = 16;

/// The channels that each one copies at any time: first the one that it starts with.
std::map<ChannelId, std::vector<ChannelId>> links_of(const color::Description& colors,
                                                     const color::Timeline& timeline) {
    std::map<ChannelId, std::vector<ChannelId>> links;
    std::set<std::pair<ChannelId, ChannelId>> known;
    const auto add = [&](ChannelId channel, ChannelId source) {
        if (source != 0 && !color::is_computed(channel) && known.emplace(channel, source).second)
            links[channel].push_back(source);
    };
    const auto start = timeline.at(0);
    for (const ChannelId channel : timeline.channels()) add(channel, start.link(channel));
    for (const auto& trigger : colors.triggers) add(trigger.channel, trigger.definition.copy);
    return links;
}

/// 1, 2 or 5 times a power of ten.
double round_step(double at_least) {
    const double power = std::pow(10, std::floor(std::log10(at_least)));
    return power * (at_least <= power ? 1 : at_least <= 2 * power ? 2 : at_least <= 5 * power ? 5 : 10);
}

class Chart {
public:
    explicit Chart(const color::Description& colors)
        : timeline_{colors},
          channels_{timeline_.channels().begin(), timeline_.channels().end()},
          links_{links_of(colors, timeline_)},
          seconds_{static_cast<float>(std::ceil(std::min(timeline_.duration(), 1e7) + 0.5))},
          most_samples_{sampling_work / (channels_.size() + colors.triggers.size() + colors.pulses.size()) + 1},
          summary_{fmt::format("{}     {}     {}", counted(channels_.size(), "channel"),
                               counted(colors.triggers.size(), "colour trigger"),
                               counted(colors.pulses.size(), "pulse"))} {
        std::ranges::stable_sort(channels_, {}, [](ChannelId id) { return id < color::id::bg || id > color::id::mg2; });
        if (channels_.size() <= most_channels) return;
        channels_.resize(most_channels);
        summary_ += fmt::format("     only the first {} channels are shown", most_channels);
    }

    [[nodiscard]] const std::string& summary() const { return summary_; }
    /// How long it plays before it starts again.
    [[nodiscard]] float seconds() const { return seconds_; }

    void swatches(Page& page) const {
        page.heading("Channels", "← copies     + is additive");
        const auto start = timeline_.at(0);
        for (const ChannelId channel : channels_) {
            const auto box = page.place({116, 72}, 8);
            if (!box) continue;
            page.fill(*box, paint(ink::panel));
            swatch(page, {box->x, box->y, box->width, 48}, channel);
            const auto name = color::channel_name(channel) + (start.channel(channel).blending ? " +" : "");
            page.label({box->x + 6, box->y + 52}, name, ink::text);
            const auto found = links_.find(channel);
            if (found == links_.end()) continue;
            const auto& sources = found->second;
            const float used = Page::width_of(name) + 12;
            page.label({box->x + used, box->y + 52, box->width - used - 6}, link_label(sources, box->width - used - 6),
                       ink::accent, atlas::Align::right);
            page.fill({box->x + 88, box->y + 28, 28, 20}, paint(ink::panel));
            swatch(page, {box->x + 92, box->y + 32, 20, 16}, sources[0]);
        }
    }

    void strips(Page& page, scene::Opened& opened) const {
        constexpr float gap = 16;
        page.heading("Timeline", timeline_.animated() ? "in seconds" : "nothing changes");
        const auto columns = std::min((channels_.size() + 31) / 32, static_cast<std::size_t>(page.width() / 400));
        const std::size_t rows = (channels_.size() + columns - 1) / columns;
        const float width = std::floor((page.width() + gap) / static_cast<float>(columns) - gap);
        const auto history = sampled(std::min(static_cast<std::size_t>(width - name_width), most_samples_));

        for (std::size_t first = 0; first < channels_.size(); first += rows) {
            const auto count = std::min(rows, channels_.size() - first);
            const auto box = page.place({width, 24 + row_height * static_cast<float>(count)}, gap);
            if (!box) continue;
            const Rect area{box->x + name_width, box->y + 18, width - name_width, box->height - 18};
            for (std::size_t row = 0; row < count; ++row) {
                const Rect strip{area.x, area.y + 6 + row_height * static_cast<float>(row), area.width, row_height - 2};
                page.label({box->x, strip.y - 2, name_width - 8}, color::channel_name(channels_[first + row]),
                           ink::faint, atlas::Align::right);
                page.checker(strip);
                page.picture(strip, history, {0, static_cast<int>(first + row), history->size.width, 1});
            }
            if (timeline_.animated()) ruler(page, opened, area);
        }
    }

private:
    static void swatch(Page& page, Rect box, ChannelId channel) {
        page.checker(box);
        page.fill(box, {.colors = 0, .channel = channel});
    }

    /// As many as fit.
    static std::string link_label(const std::vector<ChannelId>& sources, float room) {
        std::string label = "← " + color::channel_name(sources[0]);
        for (const ChannelId source : std::span{sources}.subspan(1)) {
            auto longer = label + ", " + color::channel_name(source);
            if (Page::width_of(longer + "…") > room) return label + "…";
            label = std::move(longer);
        }
        return label;
    }

    /// A row for each channel, and a column for each moment.
    [[nodiscard]] Shared<Image> sampled(std::size_t moments) const {
        Image image{{timeline_.animated() ? static_cast<int>(moments) : 1, static_cast<int>(channels_.size())}};
        for (int x = 0; x < image.size.width; ++x) {
            const auto palette = timeline_.at(seconds_ * (x + 0.5) / image.size.width);
            for (int y = 0; const ChannelId channel : channels_) image.at(x, y++) = to_rgba(palette.channel(channel));
        }
        return Shared{std::move(image)};
    }

    /// Marks the seconds above `area`, and sweeps a cursor over it.
    void ruler(Page& page, scene::Opened& opened, Rect area) const {
        const double step = round_step(seconds_ * 56.0 / area.width);
        for (int i = 0; i * step < seconds_; ++i) {
            const float x = area.x + std::floor(static_cast<float>(i * step / seconds_) * area.width);
            page.fill({x, area.y, 1, 5}, paint(ink::faint));
            page.label({x, area.y - Page::line}, fmt::format("{:g}", i * step), ink::faint, atlas::Align::centre);
        }
        for (const auto& [half, color] : {std::pair{2.0F, ink::paper}, {1.0F, ink::accent}}) {
            const auto cursor = page.fill({area.x - half, area.y, 2 * half, area.height}, paint(color));
            opened.project.scenes[0].logics.push_back({cursor, "slide-logic", {{area.width}, {0}, {0}, {seconds_}}});
            opened.places.logics[0].emplace_back();
        }
    }

    color::Timeline timeline_;
    std::vector<ChannelId> channels_;
    std::map<ChannelId, std::vector<ChannelId>> links_;
    float seconds_;
    std::size_t most_samples_;
    std::string summary_;
};

}  // namespace

bool is_level(const std::filesystem::path& file) {
    return extension_of(file) == ".gmd" || color::looks_like_colors(read_file(file).value_or(""));
}

scene::Opened open_level(const std::filesystem::path& file, Loader& loader, const scene::ReadOptions& options) {
    const auto level = color::load_colors(loader, file);
    if (!level) return {};
    const auto draw = [&](Page& page, scene::Opened& opened) {
        // The empty resource has taken the player colours from --set.
        auto& resource = opened.project.colors[0].description;
        color::Description colors = level->colors;
        colors.p1 = resource->p1;
        colors.p2 = resource->p2;
        const Chart chart{colors};
        colors.loop = chart.seconds();
        resource = Shared{std::move(colors)};

        page.title(level->name.empty() ? file.filename().native() : level->name, chart.summary());
        chart.swatches(page);
        chart.strips(page, opened);
    };
    return open_page(file, "resources\n\tcolors\n\t\tid = LEVEL", loader, options, draw);
}

}  // namespace limn::import
