#include "cli/help.hpp"

#include "cli/program.hpp"
#include "core/text.hpp"

namespace limn::test {
namespace {

TEST(Help, EveryExampleThatNeedsNoWindowWorks) {
    const Folder folder;
    for (const auto [arguments, meaning] : cli::examples) {
        EXPECT_TRUE(holds(run_limn({"--help"}).out, arguments));
        if (arguments.starts_with("run")) continue;
        Arguments command{"env", "-C", folder.path(), limn_path()};
        for (const auto word : split_words(arguments)) command.emplace_back(word);
        if (arguments.starts_with("render")) command.emplace_back("--size=64x64");
        const auto done = Process{command}.wait();
        EXPECT_EQ(done.status, 0) << arguments << '\n' << done.err;
    }
}

TEST(Help, TheWordHelpIsTheOption) {
    EXPECT_TRUE(holds(run_limn({"help"}).out, "Examples:"));
    EXPECT_TRUE(holds(run_limn({"help", "render"}).out, "--supersample"));
}

TEST(Help, TheManualIsCleanRoffThatListsCommandsAndOptions) {
    const Folder folder;
    const auto page = folder.write("limn.1", run_limn({"manual"}).out);
    const auto shown = Process{{"groff", "-man", "-ww", "-Tascii", "-P-cbou", page}}.wait();
    EXPECT_EQ(shown.err, "");
    EXPECT_TRUE(holds(shown.out, "limn check PATH..."));
    EXPECT_TRUE(holds(shown.out, "--size WxH"));
}

/// Each script loads the completions in its first argument and prints the offers for the line in its second.
std::string offers(const std::string& shell, const std::string& line) {
    const Folder folder;
    const auto file = folder.write("completions", run_limn({"completions", shell}).out);
    const Arguments command =
        shell == "bash"
            ? Arguments{"bash", "-c", R"(. $0; read -a COMP_WORDS <<<"$1"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                                                     _limn; printf '%s\n' "${COMPREPLY[@]}")"}
        : shell == "zsh" ? Arguments{"zsh", "-fc", R"(words=(${=1}); CURRENT=$#words; PREFIX=$words[-1]
                                         _describe() { print -l -- ${${(M)${(P)2}:#$PREFIX*}%%:*} }; . $0)"}
                         : Arguments{"fish", "--no-config", "-c", R"(source $argv[1]; complete -C $argv[2] | cut -f1)"};
    Arguments whole{"env", "-C", folder.path()};
    whole.insert(whole.end(), command.begin(), command.end());
    whole.insert(whole.end(), {file, line});
    const auto done = Process{whole, {"HOME=" + folder.path().native()}}.wait();
    return done.err + done.out;
}

TEST(Help, EachShellCompletesCommandsOptionsAndChoices) {
    for (const std::string shell : {"bash", "zsh", "fish"}) {
        SCOPED_TRACE(shell);
        EXPECT_EQ(offers(shell, "limn rend"), "render\n");
        EXPECT_EQ(offers(shell, "limn inspect te"), "text\n");
        EXPECT_EQ(offers(shell, "limn render demo --dura"), "--duration\n");
        EXPECT_EQ(offers(shell, "limn inspect text font hello --align ri"), "right\n");
        EXPECT_EQ(offers(shell, "limn new ga"), "game\n");
        EXPECT_EQ(offers(shell, "limn completions zs"), "zsh\n");
    }
}

TEST(Doctor, NamesTheDriverAndWhatIsMissing) {
    const Folder empty;
    const auto done = run_limn({"doctor"}, {"PATH=" + empty.path().native()});
    EXPECT_EQ(done.status, 0);
    EXPECT_TRUE(holds(done.out, "ok       headless"));
    EXPECT_TRUE(holds(done.out, "missing  window"));
    EXPECT_TRUE(holds(done.out, "install ffmpeg"));
    EXPECT_TRUE(holds(run_limn({"doctor"}).out, "ok       ffmpeg    ffmpeg version"));
}

TEST(Doctor, AMachineWithoutSoundGetsOneLineAndNoNoise) {
    const Folder folder;
    const auto done =
        run_limn({"doctor"}, {"ALSOFT_DRIVERS=alsa", "ALSA_CONFIG_PATH=" + folder.write("no-cards.conf", "").native()});
    EXPECT_TRUE(holds(done.out, "missing  audio"));
    EXPECT_EQ(done.err, "");
}

TEST(Doctor, ADisplayWithNoDriverIsToldLikeAnyOtherLack) {
    const Folder empty;
    const auto done = Process{
        {"xvfb-run", "-a", "env", "LIBGL_DRIVERS_PATH=" + empty.path().native(), LIMN_PROGRAM,
         "doctor"}}.wait();
    EXPECT_EQ(done.status, 1);
    EXPECT_TRUE(holds(done.out, "missing  window    cannot open an OpenGL 3.3 window"));
    EXPECT_TRUE(holds(done.out, "ffmpeg"));
}

TEST(Doctor, WithNoDriverItAndRenderSayWhatToInstallAndExitWith1) {
    const Folder empty;
    const Arguments no_driver{"__EGL_VENDOR_LIBRARY_DIRS=" + empty.path().native()};
    for (const Arguments& arguments :
         {Arguments{"doctor"}, Arguments{"render", source_path("examples/triangle"), "-o", empty / "out.png"}}) {
        const auto done = run_limn(arguments, no_driver);
        EXPECT_EQ(done.status, 1);
        EXPECT_TRUE(holds(done.out + done.err, "libegl-mesa0"));
    }
}

}  // namespace
}  // namespace limn::test
