# One library holds all state. The names that clients link are symbolic links to it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS base/*.cpp runtime/*.cpp kernels/*.cpp opdev/*.cpp level0/*.cpp level2/*.cpp)
add_library(foothill SHARED ${sources})

target_include_directories(foothill
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/aclnn>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(foothill PRIVATE Threads::Threads fmt::fmt nlohmann_json::nlohmann_json hwy::hwy PkgConfig::sleef)

# Highway builds only the targets that base/isa.h lists.
target_compile_definitions(foothill PRIVATE
  "HWY_DISABLED_TARGETS=~(HWY_AVX3|HWY_AVX2|HWY_NEON|HWY_EMU128|HWY_SCALAR)")
target_compile_options(foothill PRIVATE -fno-semantic-interposition -fno-plt)

# nodelete: worker threads outlive a dlclose.
target_link_options(foothill PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:-Bsymbolic-functions LINKER:-z,nodelete
  $<$<NOT:$<BOOL:${FOOTHILL_SANITIZE}>>:LINKER:--no-undefined>)
set_target_properties(foothill PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

# Integer arithmetic wraps, as on the card. The other two let the compiler vectorise plain loops with comparisons.
file(GLOB_RECURSE cpu_kernels CONFIGURE_DEPENDS kernels/cpu/*.cpp)
set_source_files_properties(${cpu_kernels} PROPERTIES COMPILE_OPTIONS
  "-fwrapv;-fno-trapping-math;$<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>")
