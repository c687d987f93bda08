# Builds and runs the example in docs/library.md against the installed library.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/support.cmake)
install_component(library)

file(READ ${SOURCE}/docs/library.md page)
foreach(language cmake cpp text)
    string(REGEX MATCH "```${language}\n([^`]+)```" block "${page}")
    set(${language} "${CMAKE_MATCH_1}")
endforeach()
file(WRITE ${scratch}/CMakeLists.txt "${cmake}")
file(WRITE ${scratch}/main.cpp "${cpp}")

run(${CMAKE_COMMAND} -S . -B build -G Ninja -DCMAKE_CXX_COMPILER=${COMPILER}
    -DCMAKE_PREFIX_PATH=${prefix} -DEigen3_DIR=${EIGEN}
    -DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON)
run(${CMAKE_COMMAND} --build build)
run(${scratch}/build/example)
if(NOT printed STREQUAL text)
    message(FATAL_ERROR "The example printed\n${printed}but the page says\n${text}")
endif()

# This machine has both, so the build alone would not show that they are needed.
file(GLOB_RECURSE files ${prefix}/*.h ${prefix}/*.cmake)
foreach(file ${files})
    file(STRINGS ${file} strays REGEX "#include <(hwy/|Q)|hwy::|Qt6")
    if(strays)
        message(FATAL_ERROR "${file} needs more than Eigen: ${strays}")
    endif()
endforeach()
