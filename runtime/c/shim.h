/* The files in this folder are linked into every C and C++ submission. They write events into
 * stdout, which src/execute/shim-events.ts reads.
 *
 * A function that a student might also define is weak, so that the student's version wins. This
 * code avoids calling functions such as read and write, because a student may redefine those too.
 */
#ifndef GABARITO_SHIM_H
#define GABARITO_SHIM_H

#define _GNU_SOURCE
#include <stdbool.h>
#include <stdio.h>

#define WEAK __attribute__((weak))

static inline void emit_event(char kind, long long value) {
  fflush(stdout);
  dprintf(1, "\033_g%c%lld\033\\", kind, value);
}

void gabarito_sleep(long long microseconds);

/* This turns false once no draw is left to steer or to report, so that rand can skip the lock. */
extern bool gabarito_may_steer;
bool gabarito_draw_rand(long *value);

#endif
