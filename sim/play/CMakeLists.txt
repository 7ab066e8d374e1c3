areacast_layer(play OPTIMISE 2 USES areacast::study)

find_package(Threads REQUIRED)
target_link_libraries(areacast_play PRIVATE Threads::Threads)
