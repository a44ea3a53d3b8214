set(modules layers)
# The rest run the installed programs, and link plain programs with the library.
if(NOT CMAKE_CROSSCOMPILING AND NOT FOOTHILL_SANITIZE)
  list(APPEND modules commands environment layout packages)
endif()

foreach(module IN LISTS modules)
  add_test(NAME toolkit_${module} COMMAND Python3::Interpreter -B -m unittest test_${module}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(toolkit_${module} PROPERTIES ENVIRONMENT
    "BUILD_DIR=${PROJECT_BINARY_DIR};BUNDLED=$<BOOL:${FOOTHILL_BUNDLE}>;CC=${CMAKE_C_COMPILER}")
endforeach()
