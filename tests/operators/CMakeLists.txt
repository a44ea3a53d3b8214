find_package(Eigen3 3.4 REQUIRED NO_MODULE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(operator_tests ${sources})
target_link_libraries(operator_tests PRIVATE harness Eigen3::Eigen)
# Most of this code runs once, so optimising it costs more than it saves.
target_compile_options(operator_tests PRIVATE -Og)

# An instruction set that this machine lacks is reported as skipped.
foreach(isa avx512 avx2 neon portable)
  foothill_harness_test(operators.${isa} operator_tests FOOTHILL_ISA=${isa})
endforeach()
# The chips also share out the other settings that must not change a result.
foothill_harness_test(operators.910 operator_tests FOOTHILL_SOC=910 FOOTHILL_FUSION=0)
foothill_harness_test(operators.310P operator_tests FOOTHILL_SOC=310P)
foothill_harness_test(operators.310B operator_tests FOOTHILL_SOC=310B FOOTHILL_THREADS=1)
foothill_harness_test(operators.910_93 operator_tests FOOTHILL_SOC=910_93 FOOTHILL_FUSION=0 FOOTHILL_THREADS=3)
foothill_harness_test(operators.950 operator_tests FOOTHILL_SOC=950)
