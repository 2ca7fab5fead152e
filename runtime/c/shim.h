/* Linked into every C and C++ submission. The marks are read by src/execute/shim-events.ts.
 *
 * Whatever a student might also define is weak, so that theirs wins. For the same reason this code
 * avoids library functions with everyday names, such as read and write.
 */
#ifndef GABARITO_SHIM_H
#define GABARITO_SHIM_H

#define _GNU_SOURCE
#include <stdbool.h>
#include <stdio.h>

#define WEAK __attribute__((weak))

static inline void mark(char kind, long long value) {
  fflush(stdout);
  dprintf(1, "\033_g%c%lld\033\\", kind, value);
}

void gabarito_sleep(long long microseconds);

/* False once it is known that no draw is left to steer or to mark. */
extern bool gabarito_may_steer;
bool gabarito_draw_rand(long *value);

#endif
