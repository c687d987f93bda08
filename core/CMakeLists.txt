find_package(hwy 1.0 REQUIRED)
find_package(Threads REQUIRED)

carom_library(geometry geometry eigen Eigen3::Eigen)
target_link_libraries(carom_geometry PRIVATE hwy::hwy Threads::Threads)

find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
find_package(GEOS 3.10 REQUIRED CONFIG)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED CONFIG)

carom_library(level level core carom_geometry Qt6::Core)
target_link_libraries(carom_level PRIVATE GEOS::geos_c)
carom_library(json io/json core Eigen3::Eigen Qt6::Core)
target_include_directories(carom_json SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
carom_library(level_reading io/level/reading core carom_level carom_json)
carom_library(level_io io/level core carom_level_reading)
target_link_libraries(carom_level_io PRIVATE ZLIB::ZLIB zstd::libzstd_shared)

carom_library(model model core carom_level)
carom_library(drawing drawing core carom_model)
carom_library(io io core carom_model carom_level_io)
carom_library(checks checks core carom_io)
