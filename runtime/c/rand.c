/* glibc's rand for platforms that have another, since goldens depend on its sequence. */
#include "shim.h"

#if !defined(__GLIBC__) || defined(GABARITO_OWN_RAND)
#include <stdint.h>

enum { LONG_LAG = 31, SHORT_LAG = 3, WARM_UP = 310 };

static uint32_t history[LONG_LAG];
static int position = -1;

static uint32_t next_word(void) {
  position = (position + 1) % LONG_LAG;
  return history[position] += history[(position + LONG_LAG - SHORT_LAG) % LONG_LAG];
}

WEAK void srand(unsigned seed) {
  int64_t value = seed == 0 ? 1 : (int32_t)seed;
  for (int i = 0; i < LONG_LAG; i++) {
    history[i] = (uint32_t)value;
    value = (value * 16807 % INT32_MAX + INT32_MAX) % INT32_MAX;
  }
  position = SHORT_LAG - 1;
  for (int i = 0; i < WARM_UP; i++) next_word();
}

WEAK int rand(void) {
  if (position < 0) srand(1);
  return (int)(next_word() >> 1);
}
#endif
