limn_room(player PUBLIC limn_import limn_gpu Threads::Threads)
