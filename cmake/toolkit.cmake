# The toolkit directory, laid out as CANN's is. Nothing in it names the place where it was built or installed.

if(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT)
  set(CMAKE_INSTALL_PREFIX ${PROJECT_BINARY_DIR}/toolkit CACHE PATH "The toolkit directory" FORCE)
endif()

set(linked_names
  ascendcl acl_rt runtime acl_op_compiler hccl nnopbase opapi opapi_math opapi_nn opapi_cv opapi_transformer
  acl_tdt_channel ge_runner graph ge_compiler graph_base c_sec es_all eager_style_graph_builder_base)
set(versioned_packages runtime opbase ops_math ops_nn ops_cv ops_transformer)
set(cann_version 9.1.0)
# set_env.sh names the first two, and torch-npu refuses to load without the others.
set(expected_folders opp toolkit runtime compiler)

set(layout ${PROJECT_BINARY_DIR}/layout)
set(arch_folder ${layout}/${CMAKE_SYSTEM_PROCESSOR}-linux)
file(REMOVE_RECURSE ${layout})
file(MAKE_DIRECTORY ${layout}/lib64 ${layout}/share ${arch_folder})
foreach(folder IN LISTS expected_folders)
  file(MAKE_DIRECTORY ${layout}/${folder})
endforeach()

# A wheel can hold no links or empty folders. It lists them, and its `foothill` command makes them.
set(links "{}")
macro(link path target)
  if(SKBUILD)
    string(JSON links SET ${links} ${path} "\"${target}\"")
  else()
    file(CREATE_LINK ${target} ${layout}/${path} SYMBOLIC)
  endif()
endmacro()

foreach(name IN LISTS linked_names)
  link(lib64/lib${name}.so libfoothill.so)
endforeach()
foreach(folder include lib64)
  link(${CMAKE_SYSTEM_PROCESSOR}-linux/${folder} ../${folder})
endforeach()
foreach(package IN LISTS versioned_packages)
  file(WRITE ${layout}/share/info/${package}/version.info "Version=${cann_version}\n")
endforeach()
foreach(package toolkit ops)
  file(WRITE ${arch_folder}/ascend_${package}_install.info "version=${cann_version}\narch=${CMAKE_SYSTEM_PROCESSOR}\n")
endforeach()
# Debian's CMake does not look into a prefix's lib64.
link(share/cmake ../lib64/cmake)

set(python_homes python/site-packages)
if(SKBUILD)
  list(JOIN expected_folders "\", \"" folders)
  file(WRITE ${layout}/share/foothill/layout.json "{\"folders\": [\"${folders}\"], \"links\": ${links}}\n")
  list(APPEND python_homes ${SKBUILD_PLATLIB_DIR})
endif()
foreach(home IN LISTS python_homes)
  install(DIRECTORY python/ ${PROJECT_BINARY_DIR}/generated/python/ DESTINATION ${home} PATTERN __pycache__ EXCLUDE)
endforeach()

install(DIRECTORY ${layout}/ DESTINATION .)
install(DIRECTORY include/ DESTINATION include)
install(DIRECTORY include/aclnnop/ DESTINATION include/aclnnop/level2)
install(DIRECTORY ${PROJECT_BINARY_DIR}/generated/include/ DESTINATION include/ge)
install(DIRECTORY samples/ DESTINATION share/foothill/samples)
install(FILES src/cli/set_env.sh DESTINATION .)
install(TARGETS foothill EXPORT Foothill RUNTIME_DEPENDENCY_SET needed LIBRARY DESTINATION lib64)
install(TARGETS foothill_cli npu-smi RUNTIME DESTINATION bin)
add_custom_target(installables DEPENDS foothill foothill_cli npu-smi)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(FoothillConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT Foothill NAMESPACE Foothill:: FILE FoothillConfig.cmake DESTINATION lib64/cmake/Foothill)
install(FILES ${PROJECT_BINARY_DIR}/FoothillConfigVersion.cmake DESTINATION lib64/cmake/Foothill)

# The bundled libraries have a folder of their own, because lib64 goes on LD_LIBRARY_PATH, where they would replace the
# system's for every other program.
set_target_properties(foothill PROPERTIES INSTALL_RPATH $ORIGIN/foothill)
set_target_properties(foothill_cli npu-smi PROPERTIES INSTALL_RPATH "$ORIGIN/../lib64;$ORIGIN/../lib64/foothill")

# libbacktrace is linked in, and its header opens with its licence.
file(READ ${BACKTRACE_INCLUDE}/backtrace.h header)
string(FIND "${header}" "*/" end_of_notice)
string(SUBSTRING "${header}" 0 ${end_of_notice} notice)
file(WRITE ${PROJECT_BINARY_DIR}/backtrace/notice "${notice}*/\n")
install(FILES ${PROJECT_BINARY_DIR}/backtrace/notice DESTINATION share/foothill/notices RENAME libbacktrace)

# Bundling needs each library's licence notice, which is taken from its Debian package.
include(CMakeDependentOption)
cmake_dependent_option(FOOTHILL_BUNDLE "Copy fmt, Highway and SLEEF into the toolkit" ON
  "EXISTS /usr/share/doc/libhwy-dev/copyright;NOT CMAKE_CROSSCOMPILING" OFF)
if(FOOTHILL_BUNDLE)
  install(RUNTIME_DEPENDENCY_SET needed DESTINATION lib64/foothill
    PRE_INCLUDE_REGEXES "^lib(fmt|hwy|sleef)" PRE_EXCLUDE_REGEXES ".*")
  foreach(package libfmt libhwy libsleef libcli11 nlohmann-json3)
    file(REAL_PATH /usr/share/doc/${package}-dev/copyright notice)
    install(FILES ${notice} DESTINATION share/foothill/notices RENAME ${package})
  endforeach()
  install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION share/foothill/notices)
endif()
