#include "glsl/load.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "glsl/editor.hpp"
#include "glsl/limits.hpp"

namespace limn::glsl {
namespace {
namespace fs = std::filesystem;

/// The same for every way of naming one file.
fs::path identity_of(const fs::path& path) {
    std::error_code error;
    const auto real = fs::weakly_canonical(path, error);
    return error ? path : real;
}

int breaks_in(std::string_view text) { return static_cast<int>(std::ranges::count(text, '\n')); }

/// What follows the name of a directive, but for a closing semicolon.
std::string_view argument_of(const Tokens& tokens, std::size_t directive) {
    auto end = tokens.directive_end(directive);
    if (tokens.text(end - 1) == ";") --end;
    return end > directive + 2 ? tokens.between(directive + 2, end) : "";
}

class Joiner {
public:
    Joiner(Unit& unit, Loader& loader, std::span<const fs::path> folders)
        : unit_{unit}, loader_{loader}, folders_{folders} {}

    void add(const Source& source, Span named_at) {
        auto identity = identity_of(source.path);
        if (std::ranges::find(open_, identity) != open_.end())
            return loader_.report().warning("include-cycle", named_at,
                                            fmt::format("'{}' ends up including itself", source.path),
                                            "remove this line; a file is included only once");
        if (!taken_.insert(identity).second && !open_.empty()) return;
        bytes_ += source.text.size();
        if (bytes_ > limits::source_bytes)
            return refuse(named_at, fmt::format("this shader is over {} MiB", limits::source_bytes >> 20),
                          "keep large data in a texture");
        if (open_.size() > limits::include_depth)
            return refuse(named_at, fmt::format("includes nest more than {} deep", limits::include_depth),
                          "include some of these files side by side");
        open_.push_back(std::move(identity));
        copy_file(with_line_feeds(source, loader_.report()));
        open_.pop_back();
    }

private:
    void refuse(Span at, std::string message, std::string help) {
        loader_.report().error("limit", at, std::move(message), std::move(help));
    }

    void copy_file(const Source& source) {
        Origin origin{unit_.files.size(), 1};
        unit_.files.push_back({source.path, source.text});
        const Tokens tokens{source.text};
        const char* copied = source.text.data();
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const bool includes = tokens.is_directive(i, "include");
            if (!includes && !is_needless(tokens, i)) continue;
            const auto directive = tokens.between(i, tokens.directive_end(i));
            copy({copied, directive.data()}, origin);
            copied = directive.data() + directive.size();
            if (includes) include(source, argument_of(tokens, i), directive, tokens[i].conditions > 0);
            origin.line += breaks_in(directive);
        }
        copy({copied, source.text.data() + source.text.size()}, origin);
    }

    /// A #version counts only in the first file that has one.
    bool is_needless(const Tokens& tokens, std::size_t at) {
        if (tokens.is_directive(at, "version")) return std::exchange(versioned_, true);
        return tokens.is_directive(at, "extension") &&
               is_one_of(tokens.text(at + 2), {"GL_GOOGLE_include_directive", "GL_ARB_shading_language_include"});
    }

    /// Each piece starts on a line of its own.
    void copy(std::string_view piece, Origin& origin) {
        if (!unit_.origins.empty()) unit_.text += '\n';
        unit_.text += piece;
        unit_.origins.push_back(origin);
        for (int i = breaks_in(piece); i > 0; --i) unit_.origins.push_back({origin.file, ++origin.line});
    }

    void include(const Source& source, std::string_view quoted, std::string_view directive, bool conditional) {
        const bool enclosed =
            (quoted.starts_with('"') && quoted.ends_with('"')) || (quoted.starts_with('<') && quoted.ends_with('>'));
        if (!enclosed || quoted.size() < 3)
            return loader_.report().error("shader", source.span(directive), "#include needs a file name in quotes",
                                          "write #include \"common.glsl\"");
        const auto name = quoted.substr(1, quoted.size() - 2);
        const auto path = locate(source, name);
        // Only the preprocessor knows whether a missing file under an #if is needed.
        if (conditional && !loader_.exists(path))
            unit_.text += fmt::format("#error cannot find {} to include", name);
        else if (const Source* included = loader_.text(path, source.span(name)))
            add(*included, source.span(name));
    }

    /// The place beside `source` if the file is nowhere.
    fs::path locate(const Source& source, std::string_view name) {
        auto beside = resolve_path(fs::path{source.path}.parent_path(), name);
        if (loader_.exists(beside)) return beside;
        for (const auto& folder : folders_)
            if (auto path = resolve_path(folder, name); loader_.exists(path)) return path;
        return beside;
    }

    Unit& unit_;
    Loader& loader_;
    std::span<const fs::path> folders_;
    std::vector<fs::path> open_;
    std::set<fs::path> taken_;
    std::size_t bytes_ = 0;
    bool versioned_ = false;
};

void add_defines(Unit& unit, std::span<const Define> defines) {
    if (defines.empty()) return;
    const Tokens tokens{unit.text};
    Editor editor{tokens};
    editor.add_directive(define_lines(defines));
    update(unit, editor.finish());
}

}  // namespace

std::optional<Unit> load_unit(Stage stage, std::span<const Source* const> sources, Loader& loader,
                              const LoadOptions& options) {
    Report& report = loader.report();
    const auto errors = report.error_count();
    Unit unit{.stage = stage, .path = sources.back()->path};
    Joiner joiner{unit, loader, options.include_folders};
    for (const Source* source : sources) joiner.add(*source, source->start());
    if (report.error_count() > errors) return std::nullopt;

    std::vector<Problem> problems;
    switch (options.dialect) {
        case Dialect::native:
            add_defines(unit, options.defines);
            break;
        case Dialect::webgl:
            problems = translate_webgl(unit, options.defines);
            break;
        case Dialect::isf:
            problems = translate_isf(unit, options.defines, options.uniforms);
            break;
    }
    report_problems(problems, unit, report);
    return problems.empty() ? std::optional{std::move(unit)} : std::nullopt;
}

}  // namespace limn::glsl
