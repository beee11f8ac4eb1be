find_package(hwy REQUIRED GLOBAL)

limn_room(canvas PUBLIC limn_atlas PRIVATE hwy::hwy)
