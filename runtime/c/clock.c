/* A virtual clock that starts at a fixed date. A sleep emits an event and returns at once. */
#include "shim.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { US_PER_SECOND = 1000000, US_PER_LOOK = 1000, LOOKS_PER_EVENT = 100 };

extern WEAK char __libc_single_threaded;

static long long elapsed_us;
static bool forked;

static void note_fork(void) { forked = true; }

__attribute__((constructor(101))) static void watch_forks(void) {
  pthread_atfork(note_fork, NULL, NULL);
}

/* Threads and processes may rely on a sleep for their order, so a program that has them really
 * sleeps. */
static bool is_concurrent(void) {
  return forked || (&__libc_single_threaded && !__libc_single_threaded);
}

void gabarito_sleep(long long microseconds) {
  if (microseconds <= 0) return;
  emit_event('s', microseconds / 1000);
  __atomic_add_fetch(&elapsed_us, microseconds, __ATOMIC_RELAXED);
  struct timespec length = {microseconds / US_PER_SECOND, microseconds % US_PER_SECOND * 1000};
  if (is_concurrent()) pselect(0, NULL, NULL, NULL, &length, NULL);
}

/* Each reading advances the clock, so that a busy wait ends and is recorded like a sleep. */
static long long look(void) {
  static unsigned looks;
  if (__atomic_add_fetch(&looks, 1, __ATOMIC_RELAXED) % LOOKS_PER_EVENT == 0)
    emit_event('s', LOOKS_PER_EVENT * US_PER_LOOK / 1000);
  return __atomic_add_fetch(&elapsed_us, US_PER_LOOK, __ATOMIC_RELAXED);
}

static long long now_us(void) {
  const char *epoch = getenv("GABARITO_EPOCH");
  return (epoch ? atoll(epoch) : 0) * US_PER_SECOND + look();
}

WEAK unsigned sleep(unsigned seconds) {
  gabarito_sleep((long long)seconds * US_PER_SECOND);
  return 0;
}

WEAK int usleep(useconds_t microseconds) {
  gabarito_sleep(microseconds);
  return 0;
}

WEAK int nanosleep(const struct timespec *length, struct timespec *left) {
  (void)left;
  gabarito_sleep((long long)length->tv_sec * US_PER_SECOND + (length->tv_nsec + 999) / 1000);
  return 0;
}

WEAK time_t time(time_t *result) {
  time_t now = (time_t)(now_us() / US_PER_SECOND);
  if (result) *result = now;
  return now;
}

WEAK clock_t clock(void) { return (clock_t)(look() * CLOCKS_PER_SEC / US_PER_SECOND); }

WEAK int gettimeofday(struct timeval *restrict result, void *restrict zone) {
  (void)zone;
  long long now = now_us();
  *result = (struct timeval){now / US_PER_SECOND, now % US_PER_SECOND};
  return 0;
}

WEAK int clock_gettime(clockid_t id, struct timespec *result) {
  long long now = id == CLOCK_REALTIME ? now_us() : look();
  *result = (struct timespec){now / US_PER_SECOND, now % US_PER_SECOND * 1000};
  return 0;
}
