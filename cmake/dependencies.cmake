find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(hwy 1.0.3 REQUIRED)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sleef REQUIRED IMPORTED_TARGET sleef)

# libbacktrace comes with GCC, in a folder that only GCC searches.
find_program(FOOTHILL_GCC NAMES ${CMAKE_LIBRARY_ARCHITECTURE}-gcc gcc REQUIRED)
execute_process(COMMAND ${FOOTHILL_GCC} -print-file-name= OUTPUT_VARIABLE gcc_folder OUTPUT_STRIP_TRAILING_WHITESPACE)
find_library(BACKTRACE_LIBRARY libbacktrace.a HINTS ${gcc_folder} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(BACKTRACE_INCLUDE backtrace.h HINTS ${gcc_folder}/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
# Only the one header, since Clang must not see GCC's own.
configure_file(${BACKTRACE_INCLUDE}/backtrace.h ${PROJECT_BINARY_DIR}/backtrace/libbacktrace.h COPYONLY)
add_library(Backtrace::backtrace STATIC IMPORTED)
set_target_properties(Backtrace::backtrace PROPERTIES IMPORTED_LOCATION ${BACKTRACE_LIBRARY}
  INTERFACE_INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/backtrace INTERFACE_LINK_OPTIONS LINKER:--exclude-libs,libbacktrace.a)
