# Finds every library, and names all that are missing at once.

set(missing "")

# Takes what to call the library, then the arguments of find_package.
macro(carom_needs description package)
    find_package(${package} ${ARGN} QUIET)
    if(NOT ${package}_FOUND)
        string(APPEND missing "\n  ${description}")
    endif()
endmacro()

carom_needs("Qt 6.4 or later: the base module (Core, Concurrent, Widgets), with OpenGL's headers"
            Qt6 6.4 COMPONENTS Core Concurrent Widgets)
carom_needs("Qt 6.4 or later: the SVG module" Qt6 6.4 COMPONENTS Svg)
carom_needs("Eigen 3.4" Eigen3 3.4 NO_MODULE)
carom_needs("Highway 1.0 or later" hwy 1.0 CONFIG)
carom_needs("RapidJSON 1.1" RapidJSON CONFIG)
carom_needs("zlib" ZLIB)
carom_needs("zstd, as a shared library" zstd CONFIG)
carom_needs("the system's threads library" Threads)
if(CAROM_TESTS)
    carom_needs("Qt Test, for the tests (or pass -DCAROM_TESTS=OFF)" Qt6 6.4 COMPONENTS Test)
    carom_needs("GEOS 3.11 or later, for the tests (or pass -DCAROM_TESTS=OFF)" GEOS 3.11 CONFIG)
endif()

if(missing)
    message(FATAL_ERROR "Carom needs these libraries, with their headers and CMake files:${missing}\n"
                        "If they are in a folder of your own, name it in CMAKE_PREFIX_PATH.")
endif()
