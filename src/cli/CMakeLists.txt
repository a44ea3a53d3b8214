add_executable(foothill_cli main.cpp environment.cpp info.cpp operators.cpp)
set_target_properties(foothill_cli PROPERTIES OUTPUT_NAME foothill)
target_link_libraries(foothill_cli PRIVATE foothill foothill_base CLI11::CLI11)
target_compile_definitions(foothill_cli PRIVATE FOOTHILL_VERSION="${PROJECT_VERSION}")
# This kind of run path outranks LD_LIBRARY_PATH, so the program describes its own toolkit while another is sourced.
target_link_options(foothill_cli PRIVATE LINKER:--disable-new-dtags)
# Optimising CLI11 doubles the time that it takes to compile, and gains nothing.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(npu-smi npu_smi.cpp)
target_link_libraries(npu-smi PRIVATE foothill_base)
target_compile_definitions(npu-smi PRIVATE FOOTHILL_VERSION="${PROJECT_VERSION}")
