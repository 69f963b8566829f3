cmake_minimum_required(VERSION 3.20)
project(loftbook LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
add_executable(loftbook src/main.cpp src/entries.cpp src/standings.cpp src/draws.cpp src/flight.cpp)
target_include_directories(loftbook PRIVATE include)
