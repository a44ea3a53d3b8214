file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(graph_tests ${sources})
target_link_libraries(graph_tests PRIVATE foothill GTest::gmock GTest::gtest_main Threads::Threads)
target_compile_options(graph_tests PRIVATE -O0)

add_test(NAME graph COMMAND graph_tests --gtest_brief=1 --gtest_filter=-Scale.*)
set_tests_properties(graph PROPERTIES LABELS sanitize)
add_test(NAME graph.scale COMMAND graph_tests --gtest_brief=1 --gtest_filter=Scale.*)

if(CMAKE_CROSSCOMPILING OR FOOTHILL_SANITIZE)
  return()
endif()

function(has_modules result python)
  execute_process(COMMAND ${python} -c "import numpy, onnx" RESULT_VARIABLE status ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(PYTHON_WITH_ONNX python3 VALIDATOR has_modules REQUIRED DOC "A Python that has NumPy and onnx")

set(toolkit ${CMAKE_CURRENT_BINARY_DIR}/toolkit)
add_test(NAME graph.install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${toolkit})
set_tests_properties(graph.install PROPERTIES FIXTURES_SETUP graph_toolkit)

set(python ${toolkit}/bin/foothill run -- ${PYTHON_WITH_ONNX} -B)
add_test(NAME graph.python COMMAND ${python} -m unittest WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
add_test(NAME sample_graph.py COMMAND ${python} ${PROJECT_SOURCE_DIR}/samples/graph.py)
set_tests_properties(graph.python sample_graph.py PROPERTIES FIXTURES_REQUIRED graph_toolkit)

# Many graph programs are built with libstdc++'s old strings.
add_executable(graph_old_abi ${PROJECT_SOURCE_DIR}/samples/graph.cpp)
target_link_libraries(graph_old_abi PRIVATE foothill)
target_compile_definitions(graph_old_abi PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
target_compile_options(graph_old_abi PRIVATE -O0)
add_test(NAME graph.old_abi COMMAND graph_old_abi)
