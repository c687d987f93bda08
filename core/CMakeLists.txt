carom_library(geometry geometry eigen Eigen3::Eigen)
