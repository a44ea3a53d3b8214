# The checker needs the fault handler and the address space to itself, and the tests start the programs directly.
if(CMAKE_CROSSCOMPILING OR FOOTHILL_SANITIZE)
  return()
endif()
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

foreach(program scenarios script)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE foothill)
  target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR}/samples)
  target_compile_options(${program} PRIVATE -O0 -g1)
endforeach()

foreach(module findings ordering report trace)
  add_test(NAME debugging_${module} COMMAND Python3::Interpreter -B -m unittest test_${module}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(debugging_${module} PROPERTIES ENVIRONMENT
    "BUILD_DIR=${PROJECT_BINARY_DIR}")
endforeach()
