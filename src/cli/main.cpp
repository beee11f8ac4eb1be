#include <exception>

#include "cli/command.hpp"
#include "cli/print.hpp"
#include "limn/memory.hpp"

namespace limn::cli {

// Each is in a file of its own.
Command run_command();
Command render_command();
Command check_command();
Command inspect_state_command();
Command test_command();
Command bench_command();
Command new_command();
Command convert_command();
Command pack_command();
Command inspect_text_command();
Command inspect_colors_command();
Command doctor_command();
Command completions_command();
Command manual_command();

std::vector<Command> all_commands() {
    return {
        run_command(),           render_command(),         check_command(),
        inspect_state_command(), test_command(),           bench_command(),
        new_command(),           convert_command(),        pack_command(),
        inspect_text_command(),  inspect_colors_command(), doctor_command(),
        completions_command(),
        manual_command(),  // One to a line, in the order of --help.
    };
}

}  // namespace limn::cli

int main(int count, char** arguments) {
    using namespace limn::cli;
    limn::keep_freed_memory();
    try {
        return static_cast<int>(dispatch(all_commands(), {arguments + 1, arguments + count}));
    } catch (const std::bad_alloc&) {
        return static_cast<int>(fail("there is not enough memory"));
    } catch (const std::exception& error) {
        return static_cast<int>(fail(error.what()));
    }
}
