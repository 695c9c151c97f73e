# The C++ tests. The judge needs none of this: it compiles solutions itself.
cmake_minimum_required(VERSION 3.18)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_BINARY_DIR)
  message(FATAL_ERROR "Building here would overwrite the Makefile. Delete "
          "CMakeCache.txt and CMakeFiles, then run: cmake -S . -B build")
endif()

project(practice_judge CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(SANITIZE "" CACHE STRING "Sanitizers for every test: address,undefined or thread")

find_package(Threads REQUIRED)
find_package(GTest QUIET)
if(NOT TARGET GTest::gtest_main)
  include(FetchContent)
  set(BUILD_GMOCK OFF CACHE BOOL "")
  set(INSTALL_GTEST OFF CACHE BOOL "")
  FetchContent_Declare(googletest
    GIT_REPOSITORY https://github.com/google/googletest.git
    GIT_TAG f8d7d77c06936315286eb55f8de22cd23c188571) # v1.14.0
  FetchContent_MakeAvailable(googletest)
endif()

set(OPTIMISE -O2)
add_compile_options(-Wall -Wextra -Wpedantic -Werror)
if(SANITIZE)
  set(OPTIMISE -O1) # instrumented code compiles faster at this level
  add_compile_options(-g1 -fsanitize=${SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${SANITIZE})
endif()

enable_testing()
add_subdirectory(tests/cpp)

add_executable(listing_floor EXCLUDE_FROM_ALL benchmarks/listing_floor.cpp)
target_compile_options(listing_floor PRIVATE -O2)

add_custom_target(judge
  COMMAND make -C ${PROJECT_SOURCE_DIR} judge
  USES_TERMINAL VERBATIM)
