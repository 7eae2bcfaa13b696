# Precompiled headers, which save about a second on each file. The program as users get it does
# without them, so that a missing #include is still noticed.
set(common_headers
  <algorithm> <array> <atomic> <bit> <chrono> <cmath> <deque> <filesystem> <functional> <map>
  <memory> <numeric> <optional> <random> <set> <span> <string> <unordered_map> <variant> <vector>
  <fmt/format.h>)

set(GOISHI_UNOPTIMISED "" CACHE STRING
  "Folders that take longer to optimise than to test; it needs GOISHI_PRECOMPILE")

# Builds them all, and nothing else.
add_custom_target(precompiled_headers)

# Usage: goishi_precompile(TARGET FOLDER KIND [HEADER...]). Targets of one KIND share one
# precompiled header, so they must be compiled with the same options.
function(goishi_precompile target folder kind)
  set(options "")
  if(folder IN_LIST GOISHI_UNOPTIMISED)
    set(options -O0)
    string(PREPEND kind unoptimised_)
  endif()

  set(headers ${kind}_headers)
  if(NOT TARGET ${headers})
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${headers}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "")
    add_library(${headers} OBJECT EXCLUDE_FROM_ALL "${source}")
    set_target_properties(${headers} PROPERTIES UNITY_BUILD OFF)
    target_compile_options(${headers} PRIVATE ${options})
    target_link_libraries(${headers} PRIVATE dependency::text $<TARGET_NAME_IF_EXISTS:GTest::gmock>)
    target_precompile_headers(${headers} PRIVATE ${common_headers} ${ARGN})
    add_dependencies(precompiled_headers ${headers})
  endif()

  target_compile_options(${target} PRIVATE ${options})
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()
