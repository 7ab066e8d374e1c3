cmake_minimum_required(VERSION 4.4)
project(sim_example LANGUAGES CXX)

find_package(areacast REQUIRED COMPONENTS sim)
add_executable(sim_example main.cpp)
target_link_libraries(sim_example PRIVATE areacast::sim)
