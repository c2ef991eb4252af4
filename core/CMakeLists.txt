graze_layer(geometry geometry PRIVATE PkgConfig::GMP)
graze_layer(profile profile PUBLIC graze_geometry tl::expected)
graze_layer(sim sim PUBLIC graze_profile)
graze_layer(lab lab PUBLIC graze_profile)
graze_layer(io io PUBLIC graze_sim graze_lab Qt6::Core nlohmann_json::nlohmann_json)
graze_layer(draw draw PUBLIC graze_io Qt6::Gui PRIVATE Qt6::Svg GIF::GIF)

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${resource_folder}/*.json ${resource_folder}/*.svg
    ${resource_folder}/*.qss ${resource_folder}/*.txt)
qt_add_resources(graze_io resources PREFIX / BASE ${resource_folder} FILES ${resources})
