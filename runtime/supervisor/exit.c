/* Exits the supervisor without leaving any of the program's processes behind. */
#include "supervisor.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

volatile sig_atomic_t interrupted;

_Noreturn void quit(void) {
  end_all_processes();
  _exit(0);
}

_Noreturn void fail(const char *what) {
  fprintf(stderr, "supervisor: %s: %s\n", what, strerror(errno));
  end_all_processes();
  _exit(1);
}
