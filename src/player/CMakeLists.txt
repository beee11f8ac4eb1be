limn_room(formats FILES formats.cpp reading.cpp PUBLIC limn_import limn_stage)
limn_room(player PUBLIC limn_formats limn_gpu Threads::Threads)
