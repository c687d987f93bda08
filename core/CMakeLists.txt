carom_library(geometry geometry eigen Eigen3::Eigen)

find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)

carom_library(model model core carom_geometry Qt6::Core)
carom_library(drawing drawing core carom_model)
carom_library(io io core carom_model)
target_include_directories(carom_io SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
carom_library(checks checks core carom_io)
