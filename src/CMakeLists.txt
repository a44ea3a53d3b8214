# What every piece of the implementation is compiled with. Highway builds only the targets that base/isa.h lists.
add_library(foothill_internal INTERFACE)
target_include_directories(foothill_internal INTERFACE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/aclnn ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(foothill_internal INTERFACE Threads::Threads fmt::fmt hwy::hwy)
target_compile_definitions(foothill_internal INTERFACE
  "HWY_DISABLED_TARGETS=~(HWY_AVX3|HWY_AVX2|HWY_NEON|HWY_EMU128|HWY_SCALAR)")
target_compile_options(foothill_internal INTERFACE -fno-semantic-interposition -fno-plt)
# Loops over a few axes are faster than the calls to memcpy and memset that GCC would make of them.
target_compile_options(foothill_internal INTERFACE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-loop-distribute-patterns>)

# The programs link the base too, so that they read settings and name things exactly as the library does.
file(GLOB base_sources CONFIGURE_DEPENDS base/*.cpp)
add_library(foothill_base OBJECT ${base_sources})
target_link_libraries(foothill_base PUBLIC foothill_internal)

# One library holds all state. The names that clients link are symbolic links to it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS runtime/*.cpp kernels/*.cpp opdev/*.cpp level0/*.cpp level2/*.cpp
  graph/*.cpp check/*.cpp trace/*.cpp)
add_library(foothill SHARED ${sources})
add_library(Foothill::foothill ALIAS foothill)
target_link_libraries(foothill PRIVATE foothill_base nlohmann_json::nlohmann_json PkgConfig::sleef Backtrace::backtrace)

# Callers name some headers without their folder.
target_include_directories(foothill PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/aclnn>
  $<INSTALL_INTERFACE:include> $<INSTALL_INTERFACE:include/aclnn> $<INSTALL_INTERFACE:include/aclnnop>)

# Generated while configuring, so that the files exist for editors and linters too.
set(generated ${PROJECT_BINARY_DIR}/generated)
execute_process(COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/graph/generate.py ${generated}
  COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS graph/generate.py graph/operators.toml)
file(GLOB_RECURSE graph_sources CONFIGURE_DEPENDS graph/*.cpp)
set_source_files_properties(${graph_sources} PROPERTIES INCLUDE_DIRECTORIES ${generated})
target_include_directories(foothill INTERFACE
  $<BUILD_INTERFACE:${generated}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/ge>
  $<INSTALL_INTERFACE:include/ge>)

# nodelete: worker threads outlive a dlclose.
target_link_options(foothill PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:-Bsymbolic-functions LINKER:-z,nodelete)
if(NOT FOOTHILL_SANITIZE)
  target_link_options(foothill PRIVATE LINKER:--no-undefined)
endif()
set_target_properties(foothill PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

# Integer arithmetic wraps, as on the card. The other two let the compiler vectorise plain loops with comparisons.
file(GLOB_RECURSE cpu_kernels CONFIGURE_DEPENDS kernels/cpu/*.cpp)
set_source_files_properties(${cpu_kernels} PROPERTIES COMPILE_OPTIONS
  "-fwrapv;-fno-trapping-math;$<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>")

set_source_files_properties(check/values.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)

# Instrumenting these unrolled loops takes minutes. The routines that pack their operands are still watched for races.
if(FOOTHILL_SANITIZE STREQUAL thread)
  set_property(SOURCE kernels/cpu/matmul/dot.cpp kernels/cpu/matmul/micro_kernels.cpp kernels/cpu/matmul/quantized_dot.cpp
    APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=thread -g0)
endif()

add_subdirectory(cli)
