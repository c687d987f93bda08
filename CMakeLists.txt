cmake_minimum_required(VERSION 3.25)
project(Carom VERSION 0.1.0 DESCRIPTION "A desktop geometry workbench" LANGUAGES CXX)

option(CAROM_TESTS "Build the tests and benchmarks" ON)
option(CAROM_PEERS "Build the benchmarks that need other geometry libraries" OFF)
option(CAROM_FUZZ "Instrument the readers for libFuzzer, which needs Clang" OFF)
option(CAROM_WERROR "Treat warnings as errors, under GCC 12 or Clang 16" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Told of C++20, Qt 6.4's moc reads <concepts> and fails to parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
# Lint needs moc's output but no compiled code.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

include(cmake/install_program.cmake)
include(cmake/install_library.cmake)
include(cmake/packages.cmake)

if(CAROM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
