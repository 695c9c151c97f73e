# Compiles one variant alone, as the site would, and adds it to a list.
function(add_variant list path name)
  get_filename_component(folder ${path} DIRECTORY)
  string(REGEX MATCH "([0-9]+)-[^/]*$" _ ${folder})
  set(target ${list}_${CMAKE_MATCH_1}_${name})
  add_library(${target} OBJECT EXCLUDE_FROM_ALL variant.cpp)
  target_compile_options(${target} PRIVATE ${OPTIMISE} -Wshadow ${ARGN})
  target_compile_definitions(${target} PRIVATE
    VARIANT_FILE="${path}" VARIANT_NAME="${name}" Solution=Solution_${target})
  # A shared header's namespace is renamed too, or the linker would keep only one build of it.
  file(GLOB headers ${folder}/*.hpp)
  foreach(header ${headers})
    get_filename_component(space ${header} NAME_WE)
    target_compile_definitions(${target} PRIVATE ${space}=${space}_${target})
  endforeach()
  set(${list} ${${list}} $<TARGET_OBJECTS:${target}> PARENT_SCOPE)
endfunction()

# Sets `result` to a variant's text, followed by that of the headers beside it which it includes.
function(read_with_headers path result)
  get_filename_component(folder ${path} DIRECTORY)
  file(READ ${path} text)
  string(REGEX MATCHALL "#include \"[^\"]+" includes "${text}")
  list(TRANSFORM includes REPLACE "#include \"" "${folder}/")
  foreach(header ${includes})
    file(READ ${header} header_text)
    string(APPEND text "${header_text}")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(add_suite name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} GTest::gtest_main Threads::Threads ${CMAKE_DL_LIBS})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/judge/native)
endfunction()

# The featured problems are also held to facts that owe nothing to their cases.
file(GLOB paths CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solutions/0037-*/*.cpp
  ${PROJECT_SOURCE_DIR}/solutions/005[12]-*/*.cpp)
foreach(path ${paths})
  get_filename_component(name ${path} NAME_WE)
  add_variant(variants ${path} ${name})
  read_with_headers(${path} code)
  if(code MATCHES "<thread>")
    add_variant(threaded ${path} ${name})
  endif()
  if(code MATCHES PORTABLE_ONLY)
    add_variant(variants ${path} ${name}_portable -DPORTABLE_ONLY)
  endif()
endforeach()

add_suite(ladder_test sudoku_test.cpp queens_test.cpp ${variants})
set_source_files_properties(sudoku_generator.cpp PROPERTIES COMPILE_OPTIONS ${OPTIMISE})
target_sources(ladder_test PRIVATE sudoku_generator.cpp)
# Only what ThreadSanitizer has reason to see.
add_suite(threads_test EXCLUDE_FROM_ALL queens_test.cpp ${threaded})
add_suite(runtime_test values_test.cpp driver_test.cpp)

include(GoogleTest)
gtest_discover_tests(ladder_test NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST)
gtest_discover_tests(runtime_test DISCOVERY_MODE PRE_TEST)

# Every variant of a list is a module of its own, which the judge's driver loads.
# The sanitized builds leave this out, since `judge check` sanitizes the variants.
set(PROBLEM_LIST featured CACHE STRING "The list whose variants are tested, or all")
if(NOT SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  find_package(Python3 3.11 REQUIRED)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/variants.py)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/variants)
  execute_process(COMMAND ${Python3_EXECUTABLE} ${script} write ${folder} ${PROBLEM_LIST}
    RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "The problems could not be read")
  endif()
  include(${folder}/modules.cmake)

  add_suite(variants_test variants_test.cpp)
  target_compile_definitions(variants_test PRIVATE VARIANTS_FOLDER="${folder}"
    CHECK_COMMAND="'${Python3_EXECUTABLE}' '${script}' check")
  foreach(module ${modules})
    add_library(${module} MODULE ${folder}/${module}.cpp)
    set_target_properties(${module} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${folder})
    target_include_directories(${module} PRIVATE ${PROJECT_SOURCE_DIR}/judge/native)
    target_link_libraries(${module} Threads::Threads ${CMAKE_DL_LIBS})
    # A unique symbol would stop a codec's statics from being reset.
    target_compile_options(${module} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
    add_dependencies(variants_test ${module})
  endforeach()
  gtest_discover_tests(variants_test NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST)
endif()
