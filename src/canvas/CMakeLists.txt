limn_room(canvas PUBLIC limn_atlas PRIVATE hwy::hwy)
