/* Holds the settings, which main.c fills in once at start-up and the other files only read. */
#include "supervisor.h"

struct settings settings;
