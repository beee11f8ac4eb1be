// Lists the problems and the files of a project, on a machine that may have no GL.    check triangle.tml

#include <cstdio>
#include <limn/formats.hpp>

int main(int count, char** arguments) {
    const limn::CheckedProject project = limn::check_project(count > 1 ? arguments[1] : "triangle.tml");
    for (const auto& problem : project.problems) std::fputs(limn::to_text(problem).c_str(), stderr);
    for (const auto& file : project.files) std::puts(file.c_str());
    return limn::has_errors(project.problems) ? 1 : 0;
}
