cmake_minimum_required(VERSION 3.20)
project(arena CXX)
set(CMAKE_CXX_STANDARD 20)
add_executable(arena src/main.cpp src/ladder.cpp src/match.cpp)
