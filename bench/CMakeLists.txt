# The timing loops, which the Python driver loads.
add_library(foothill_bench MODULE calls.cpp graphs.cpp limits.cpp)
target_include_directories(foothill_bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(foothill_bench PRIVATE foothill foothill_base)
