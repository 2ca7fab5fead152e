/* rand and random return the scenario's draws first. After those, rand follows glibc's sequence on
 * every platform, because the recorded outputs depend on it. */
#include "shim.h"

#include <dlfcn.h>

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

static int own_rand(void) {
  if (position < 0) srand(1);
  return (int)(next_word() >> 1);
}

static int (*natural_rand)(void) = own_rand;
#else
static int (*natural_rand)(void);
#endif

static long (*natural_random)(void);

WEAK int rand(void) {
  long value;
  if (gabarito_may_steer && gabarito_draw_rand(&value)) return (int)value;
  if (!natural_rand) natural_rand = (int (*)(void))dlsym(RTLD_NEXT, "rand");
  return natural_rand();
}

WEAK long random(void) {
  long value;
  if (gabarito_may_steer && gabarito_draw_rand(&value)) return value;
  if (!natural_random) natural_random = (long (*)(void))dlsym(RTLD_NEXT, "random");
  return natural_random();
}
