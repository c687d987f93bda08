find_package(Qt6 REQUIRED COMPONENTS Test)

# One program for each folder, and one CTest entry for each NAME_test.cpp in or below it.
function(carom_tests folder level)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${folder}_tests ${sources} support/main.cpp)
    carom_configure(${folder}_tests ${level} Qt6::Test ${ARGN})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    target_compile_definitions(${folder}_tests PRIVATE CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}_tests ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

carom_tests(geometry core carom_geometry)

add_subdirectory(bench)
