file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(harness OBJECT ${sources})
target_include_directories(harness PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(harness PUBLIC foothill GTest::gtest)

# Runs a program that is built on the harness, with the given NAME=VALUE settings.
function(foothill_harness_test name program)
  add_test(NAME ${name} COMMAND ${program} --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${ARGN}" SKIP_RETURN_CODE 77)
endfunction()
