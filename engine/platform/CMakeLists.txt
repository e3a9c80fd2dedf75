# Every call to the operating system that standard C++ and Qt do not cover. It is written for Linux and glibc.
regionlens_library(engine_platform OPTIMISED USES Threads::Threads PRIVATE ${CMAKE_DL_LIBS})
