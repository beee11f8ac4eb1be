limn_room(tml PUBLIC limn_core)
