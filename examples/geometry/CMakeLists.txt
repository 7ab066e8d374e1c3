cmake_minimum_required(VERSION 4.4)
project(geometry_example LANGUAGES CXX)

find_package(areacast REQUIRED COMPONENTS geometry)
add_executable(geometry_example main.cpp)
target_link_libraries(geometry_example PRIVATE areacast::geometry)
