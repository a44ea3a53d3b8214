file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(opdev_tests ${sources})
target_link_libraries(opdev_tests PRIVATE harness Threads::Threads)
target_compile_options(opdev_tests PRIVATE -Og)

add_test(NAME opdev COMMAND opdev_tests --gtest_brief=1 --gtest_filter=-Scale.*)
set_tests_properties(opdev PROPERTIES LABELS sanitize ENVIRONMENT "FOOTHILL_THREADS=3;TSAN_OPTIONS=die_after_fork=0")
# These watch the process's memory or need gigabytes of it, which does not suit a sanitizer.
add_test(NAME opdev.scale COMMAND opdev_tests --gtest_brief=1 --gtest_filter=Scale.*)
