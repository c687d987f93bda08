# What every Carom target shares: warnings, floating-point rules and precompiled headers.

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Exact signs rely on each operation rounding by itself, so nothing is fused unasked.
    add_compile_options(-Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
                        -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
endif()
# Another compiler's new warning is no reason to stop someone who only wants to run Carom.
if("${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^(GNU 12|Clang 16)\\.")
    set(CMAKE_COMPILE_WARNING_AS_ERROR ${CAROM_WERROR})
endif()

function(carom_precompile level)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "LINKS;HEADERS")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch/${level}.cpp CONTENT "")
    add_library(carom_pch_${level} OBJECT ${PROJECT_BINARY_DIR}/pch/${level}.cpp)
    target_link_libraries(carom_pch_${level} PRIVATE Eigen3::Eigen ${ARG_LINKS})
    target_precompile_headers(carom_pch_${level} PRIVATE
        <Eigen/Core> <Eigen/Geometry> <algorithm> <functional> <memory> <optional> <span>
        <variant> <vector> ${ARG_HEADERS})
endfunction()

carom_precompile(eigen)
carom_precompile(core LINKS Qt6::Core HEADERS <QCoreApplication> <QHash> <QSet> <QString>)
carom_precompile(widgets LINKS Qt6::Widgets HEADERS <QApplication> <QPainter> <QWidget> <qevent.h>)

# Gives a target its links and the precompiled header for its level: eigen, core or widgets.
function(carom_configure target level)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(${target} PUBLIC ${ARGN})
    target_precompile_headers(${target} REUSE_FROM carom_pch_${level})
    get_target_property(type ${target} TYPE)
    if(type STREQUAL EXECUTABLE AND NOT MSVC)
        # A precompiled header is valid only under the flags that built it.
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
        target_compile_options(${target} PRIVATE -fPIC)
    endif()
    if(level STREQUAL widgets OR Qt6::Test IN_LIST ARGN)
        # Left to itself, CMake does not run moc again when a file is added.
        get_target_property(sources ${target} SOURCES)
        if(NOT sources STREQUAL "${${target}_moc_sources}")
            set(${target}_moc_sources "${sources}" CACHE INTERNAL "")
            file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
        endif()
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
    endif()
endfunction()

# Makes the library carom_NAME from every source file in and below FOLDER, but for those
# that an earlier library has taken.
function(carom_library name folder level)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    get_property(taken GLOBAL PROPERTY carom_sources)
    list(REMOVE_ITEM sources ${taken})
    set_property(GLOBAL APPEND PROPERTY carom_sources ${sources})
    add_library(carom_${name} STATIC ${sources})
    carom_configure(carom_${name} ${level} ${ARGN})
endfunction()
