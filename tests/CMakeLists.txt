find_package(Qt6 REQUIRED COMPONENTS Test)

# One program for each folder, and one CTest entry for each NAME_test.cpp in or below it.
function(carom_tests folder level)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${folder}_tests ${sources} support/main.cpp)
    carom_configure(${folder}_tests ${level} Qt6::Test ${ARGN})
    target_compile_definitions(${folder}_tests PRIVATE CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}_tests ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

find_package(hwy REQUIRED)

carom_tests(geometry core carom_geometry hwy::hwy)
carom_tests(model core carom_io)
get_target_property(eigen_folder Eigen3::Eigen INTERFACE_INCLUDE_DIRECTORIES)
target_compile_definitions(model_tests PRIVATE CAROM_COMPILER="${CMAKE_CXX_COMPILER}"
                                               CAROM_EIGEN_DIR="${eigen_folder}")
carom_tests(io core carom_io)
carom_tests(levels core carom_level_io)
carom_tests(drawing core carom_drawing carom_io)
carom_tests(render widgets carom_render)
carom_tests(window widgets carom_window)
carom_tests(commands core carom_io)
target_compile_definitions(commands_tests PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom>")
add_dependencies(commands_tests carom)

add_subdirectory(bench)
