/// Once a driver is unloaded, LeakSanitizer takes its tables for leaks, and cannot say whose they were.
extern "C" int dlclose(void* /*library*/) { return 0; }
