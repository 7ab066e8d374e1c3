areacast_layer(play OPTIMISE 3 USES areacast::study)

find_package(Threads REQUIRED)
target_link_libraries(areacast_play PRIVATE Threads::Threads)
