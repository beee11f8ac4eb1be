#include <algorithm>

#include "core/text.hpp"
#include "world/data/reader.hpp"

namespace limn::world {
namespace {

/// An `IF ... THEN` whose `END` is still to come.
struct Block {
    std::string_view opener;
    std::optional<std::size_t> test;  ///< The condition that leads to the next `ELSE`.
    std::vector<std::size_t> exits;   ///< Instructions that lead past the `END`.
};

bool is_guard(std::string_view word) { return word == "IF" || word == "UNLESS"; }

/// Turns lines into instructions, and guards and blocks into jumps.
class Compiler {
public:
    explicit Compiler(const File& file) : file_{file} {}

    void add(Line line) {
        const auto guard = std::exchange(guard_, std::nullopt);
        const auto word = line[0];
        const bool is_structure = word == "ELSE" || word == "END";
        if (is_guard(word) || is_structure) line.drop_comment(1);

        if (is_structure && guard) land(*guard);
        if (guard && (is_structure || word.starts_with('#')))
            file_.warn("idle-guard", line.text, "the guard above applies to this line, which does nothing",
                       "put the guarded command right under its IF or UNLESS");

        if (is_structure && blocks_.empty()) {
            file_.warn("unmatched-block", word, "there is no 'IF ... THEN' for this to belong to",
                       "end the IF or UNLESS line with THEN");
        } else if (word == "ELSE") {
            add_else(line);
        } else if (word == "END") {
            close_block();
        } else if (is_guard(word) && line.words.back() == "THEN") {
            blocks_.push_back({word, add_test(line, 0)});
            if (guard) blocks_.back().exits.push_back(*guard);
            return;
        } else if (is_guard(word)) {
            guard_ = add_test(line, 0);
        } else if (!word.starts_with('#')) {
            code_.push_back(read_command(file_, std::move(line)));
        }
        if (guard && !is_structure) land(*guard);
    }

    std::vector<Instruction> finish() {
        if (guard_) land(*guard_);
        while (!blocks_.empty()) {
            file_.warn("unmatched-block", blocks_.back().opener, "this block runs to the end of the file",
                       "close it with a line END");
            close_block();
        }
        return std::move(code_);
    }

private:
    /// Points a jump or a condition at whatever comes next.
    void land(std::size_t instruction) { code_[instruction].target = code_.size(); }

    std::size_t add_test(Line line, std::size_t keyword) {
        const bool wanted = line[keyword] == "IF";
        if (line.words.back() == "THEN") line.words.pop_back();
        line.words.erase(line.words.begin(), line.words.begin() + static_cast<std::ptrdiff_t>(keyword) + 1);
        code_.push_back(read_condition(file_, std::move(line), wanted));
        return code_.size() - 1;
    }

    void add_else(const Line& line) {
        auto& block = blocks_.back();
        block.exits.push_back(code_.size());
        code_.push_back({.op = Op::jump});
        if (block.test) land(*block.test);
        if (!block.test || (!line[1].empty() && !is_guard(line[1])))
            file_.warn("unmatched-block", line.text, "this cannot follow what is above it",
                       "write any 'ELSE IF ... THEN' lines, then one ELSE on its own line, then END");
        block.test = is_guard(line[1]) ? std::optional{add_test(line, 1)} : std::nullopt;
    }

    void close_block() {
        if (const auto test = blocks_.back().test) land(*test);
        for (const auto exit : blocks_.back().exits) land(exit);
        blocks_.pop_back();
    }

    const File& file_;
    std::vector<Instruction> code_;
    std::vector<Block> blocks_;
    std::optional<std::size_t> guard_;  ///< A condition on the line before, which guards exactly this one.
};

}  // namespace

ScriptHandle read_script(const File& file) {
    Compiler compiler{file};
    // Comments are kept until here: under a guard, one has always counted as the guarded line.
    for (std::string_view text = file.source.text; !text.empty();)
        if (auto line = split_line(take_line(text), blanks_and_backtick); !line.words.empty())
            compiler.add(std::move(line));
    return std::make_shared<Script>(Script{file.source.path, compiler.finish()});
}

}  // namespace limn::world
