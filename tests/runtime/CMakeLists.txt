file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(runtime_test ${sources})
target_link_libraries(runtime_test PRIVATE foothill GTest::gtest fmt::fmt Threads::Threads)
target_include_directories(runtime_test PRIVATE ${PROJECT_SOURCE_DIR}/src)
# These tests do little work themselves, so their build time is what counts.
target_compile_options(runtime_test PRIVATE -O0)

# Tests of other environments start a process of their own.
add_test(NAME runtime COMMAND runtime_test --gtest_brief=1)
set_tests_properties(runtime PROPERTIES LABELS sanitize TIMEOUT 300 ENVIRONMENT TSAN_OPTIONS=die_after_fork=0)
