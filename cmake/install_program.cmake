# The component "program": limn, its manual and completions, the docs, the examples and the licences.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS limn)

# Installs what `limn ARGUMENTS` prints.
function(limn_install_output arguments folder name)
    set(file ${PROJECT_BINARY_DIR}/printed/${name})
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/printed)
    if(name MATCHES "\\.gz$")
        set(filter "COMMAND gzip -9n")
    endif()
    # The last install may have been root's, and left a file that cannot be written to.
    install(CODE "file(REMOVE \"${file}\")
        execute_process(COMMAND \"$<TARGET_FILE:limn>\" ${arguments} ${filter}
            OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${file} DESTINATION ${folder})
endfunction()

limn_install_output("manual" ${CMAKE_INSTALL_MANDIR}/man1 limn.1.gz)
limn_install_output("completions bash" ${CMAKE_INSTALL_DATADIR}/bash-completion/completions limn)
limn_install_output("completions zsh" ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions _limn)
limn_install_output("completions fish" ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d limn.fish)

install(DIRECTORY docs examples TYPE DOC)
install(FILES README.md LICENSE TYPE DOC)
# The pages link to these.
install(DIRECTORY src/world/kit DESTINATION ${CMAKE_INSTALL_DOCDIR}/src/world)
install(FILES src/atlas/font/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/src/atlas/font)
install(FILES scripts/packages.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/scripts)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES src/atlas/font/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME built-in-font)
# These are compiled into the program.
foreach(package glslang-dev libcli11-dev libexpected-dev libglm-dev libimgui-dev libtcc-dev libutfcpp-dev
        nlohmann-json3-dev)
    file(REAL_PATH /usr/share/doc/${package}/copyright terms)
    install(FILES ${terms} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package} OPTIONAL)
endforeach()
