cmake_minimum_required(VERSION 3.25)
project(Foothill VERSION 0.1.0 DESCRIPTION "Runs Ascend programs without an Ascend card" LANGUAGES C CXX)

option(FOOTHILL_TESTS "Build the tests" ON)
option(FOOTHILL_WERROR "Treat compiler warnings as errors" OFF)
set(FOOTHILL_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

enable_testing()
add_subdirectory(src)
include(cmake/toolkit.cmake)
include(cmake/package.cmake)

add_subdirectory(samples)
add_subdirectory(bench)

if(FOOTHILL_TESTS)
  add_subdirectory(tests)
endif()
