limn_add_folders(bench)

# The default build leaves these out.
add_custom_target(benchmarks)
get_directory_property(folders SUBDIRECTORIES)
foreach(folder IN LISTS folders)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        add_dependencies(benchmarks ${target})
    endforeach()
endforeach()
