#include <fmt/core.h>
#include <libtcc.h>

#include <cstdarg>
#include <cstdio>
#include <filesystem>
#include <optional>

#include "core/report.hpp"
#include "core/text.hpp"
#include "glsl/editor.hpp"
#include "stage/crash_guard.hpp"
#include "stage/logics.hpp"
#include "stage/script_api.hpp"

namespace limn::stage {
namespace {

using Compiler = std::unique_ptr<TCCState, void (*)(TCCState*)>;

constexpr std::string_view script_name = "script";

/// Scripts were written for an interpreter whose `float` is a double, and whose capi headers are built in.
std::string as_plain_c(std::string_view script) {
    const glsl::Tokens tokens{script};
    glsl::Editor editor{tokens};
    editor.rename("float", "double");
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (tokens.is_directive(i, "include") &&
            (tokens.text(i + 3) == "capi" || tokens.text(i + 2).starts_with("\"capi/")))
            editor.replace(tokens.between(i, tokens.directive_end(i)), {});

    std::string text = "typedef void Entity, TransformComponent, Properties, SdlEvent;\n";
    for (const auto& function : script_functions())
        text += fmt::format("{} {}({});\n", function.result, function.name, function.parameters);
    return fmt::format("{}#line 1 \"{}\"\n{}\n", text, script_name, editor.finish().text);
}

/// Turns the compiler's "script:LINE: error: TEXT" into a diagnostic.
struct Messages {
    Report report;
    const Source& source;

    Messages(const std::string& path, const std::string& text) : source{report.add_source(path, text)} {}

    static void add(void* self, const char* message) {
        auto& messages = *static_cast<Messages*>(self);
        const std::string_view text = message;
        // An undeclared function would be taken to return an int, and silently give nonsense.
        const bool undeclared = text.find("implicit declaration") != text.npos;
        const auto at = text.find(undeclared ? "warning: " : "error: ");
        if (at == text.npos) return;
        const auto reason = text.substr(text.find(' ', at) + 1);
        const auto name = text.find(fmt::format("{}:", script_name));
        auto rest = name < at ? text.substr(name + script_name.size()) : "";
        const auto line = parse_number<int>(take_word(rest, ":"));
        messages.report.error("script",
                              line ? messages.source.span(trim(messages.source.line(*line))) : messages.mention(reason),
                              std::string{reason}, undeclared ? "check its spelling, and #include its header" : "");
    }

    /// The linker names no line, but quotes the symbol.
    [[nodiscard]] Span mention(std::string_view reason) const {
        const auto parts = split_words(reason, "'");
        for (const auto& token : glsl::tokenize(source.text))
            if (parts.size() > 1 && token.text == parts[1]) return source.span(token.text);
        return source.start();
    }
};

class Script : public Logic {
public:
    /// `start` is where a crash is reported.
    Script(Compiler compiler, Diagnostic start) : compiler_{std::move(compiler)}, start_{std::move(start)} {}
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;
    ~Script() override {
        scripted_entity = nullptr;
        if (last_ && !stopped_) static_cast<void>(run_guarded([&] { call<void>("destroy", self_); }));
    }

    void update(LogicContext& entity) override {
        if (stopped_) return;
        const Input& input = entity.input();
        const glm::mat4 before = entity.transform();
        scripted_entity = &entity;
        const auto crash = run_guarded([&] {
            if (!last_) self_ = call<void*>("create");
            if (!last_ || last_->size != input.size || last_->controls != input.controls)
                call<void>("handleEvent", self_, &entity, &input, static_cast<void*>(nullptr));
            call<void>("update", self_, &entity, &input);
        });
        last_ = input;
        stopped_ = !crash.empty();
        if (!stopped_) return;
        entity.transform() = before;
        start_.message = fmt::format("this script crashed on frame {}: {}", input.frame, crash);
        entity.report(start_);
    }

private:
    template <class Result, class... Arguments>
    Result call(const char* name, Arguments... arguments) {
        auto* function = reinterpret_cast<Result (*)(Arguments...)>(tcc_get_symbol(compiler_.get(), name));
        return function ? function(arguments...) : Result();
    }

    Compiler compiler_;
    Diagnostic start_;
    bool stopped_ = false;
    void* self_ = nullptr;
    std::optional<Input> last_;
};

[[gnu::format(printf, 1, 2)]] int print_aside(const char* format, ...) {
    std::va_list values;
    va_start(values, format);
    const int count = std::vfprintf(stderr, format, values);
    va_end(values);
    return count;
}

/// What a script prints goes to standard error, since standard output may be carrying frames or JSON.
void divert_printing(TCCState* tcc) {
    tcc_add_symbol(tcc, "stdout", static_cast<const void*>(&stderr));
    tcc_add_symbol(tcc, "printf", reinterpret_cast<const void*>(print_aside));
    tcc_add_symbol(tcc, "puts",
                   reinterpret_cast<const void*>(+[](const char* line) { return print_aside("%s\n", line); }));
    tcc_add_symbol(tcc, "putchar",
                   reinterpret_cast<const void*>(+[](int letter) { return std::fputc(letter, stderr); }));
}

std::unique_ptr<Logic> compile(LogicSetup& setup) {
    const auto& [number, path, contents] = setup.arguments[0];
    Messages messages{path, contents};
    Compiler compiler{tcc_new(), tcc_delete};
    TCCState* tcc = compiler.get();
    tcc_set_error_func(tcc, &messages, Messages::add);
    tcc_set_options(tcc, "-Wimplicit-function-declaration");
    tcc_set_output_type(tcc, TCC_OUTPUT_MEMORY);
    tcc_add_include_path(tcc, std::filesystem::path{path}.parent_path().c_str());
    if (tcc_compile_string(tcc, as_plain_c(contents).c_str()) == 0 && !messages.report.failed()) {
        for (const auto& function : script_functions()) tcc_add_symbol(tcc, function.name, function.address);
        divert_printing(tcc);
        if (tcc_relocate(tcc, TCC_RELOCATE_AUTO) == 0 && tcc_get_symbol(tcc, "update") != nullptr) {
            tcc_set_error_func(tcc, nullptr, nullptr);
            messages.report.error("script", messages.mention("function 'update'"), {},
                                  "it stays stopped until it is changed");
            return std::make_unique<Script>(std::move(compiler), messages.report.diagnostics()[0]);
        }
    }
    if (!messages.report.failed())
        messages.report.error("script", messages.source.start(), "this script has no update function",
                              "define void update(void* self, Entity* entity, Properties* properties)");
    setup.problems = messages.report.diagnostics();
    return nullptr;
}

LogicSignature signature() { return {"script-logic", {{"FILE", LogicParameter::Kind::file}}}; }

}  // namespace

LogicType script_logic() { return {signature(), Pace::stepped, compile}; }

LogicType untrusted_script_logic(Severity severity) {
    return {signature(), Pace::observer, [severity](LogicSetup& setup) {
                setup.problems.push_back(
                    {.severity = severity,
                     .code = "untrusted-script",
                     .message = "this script is native code, and runs only with --trust",
                     .help = "it can do all that you can on this computer: read it, then add --trust"});
                return std::unique_ptr<Logic>{};
            }};
}

}  // namespace limn::stage
