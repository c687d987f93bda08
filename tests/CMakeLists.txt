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

carom_tests(geometry core carom_geometry hwy::hwy)
carom_tests(model core carom_io)
get_target_property(eigen_folder Eigen3::Eigen INTERFACE_INCLUDE_DIRECTORIES)
target_compile_definitions(model_tests PRIVATE CAROM_COMPILER="${CMAKE_CXX_COMPILER}"
                                               CAROM_EIGEN_DIR="${eigen_folder}")
carom_tests(io core carom_io)
carom_tests(checks core carom_checks)
carom_tests(bake core carom_bake)
carom_tests(threads core carom_checks)
carom_tests(report core carom_report)
carom_tests(levels core carom_level_io)
carom_tests(clearance core carom_level_io GEOS::geos_c)
carom_tests(drawing core carom_drawing carom_io)
carom_tests(render widgets carom_render)
carom_tests(window widgets carom_window)
carom_tests(commands core carom_io)
target_compile_definitions(commands_tests PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom>")
add_dependencies(commands_tests carom)
carom_tests(export widgets carom_window)
target_compile_definitions(export_tests PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom>")
add_dependencies(export_tests carom)

# A sanitized library cannot be linked into a plain program.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    foreach(part program library)
        add_test(NAME install/${part}
                 COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
                         -DCOMPILER=${CMAKE_CXX_COMPILER} -DEIGEN=${Eigen3_DIR}
                         -P ${CMAKE_CURRENT_SOURCE_DIR}/install/${part}.cmake)
    endforeach()
endif()

add_subdirectory(bench)
add_subdirectory(fuzz)
