/* Unbuffered output, so that every byte lands in its own turn, and marks before reads of stdin. */
#include "shim.h"

#include <stdbool.h>
#include <string.h>
#include <sys/uio.h>

__attribute__((constructor(101))) static void unbuffer_output(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
}

static ssize_t read_marked(void *cookie, char *buffer, size_t size) {
  static long long consumed;
  (void)cookie;
  mark('r', consumed);
  ssize_t count = readv(0, &(struct iovec){buffer, size}, 1);
  if (count > 0) consumed += count;
  return count;
}

static bool wants_marks(char **environment) {
  for (; *environment; environment++)
    if (strcmp(*environment, "GABARITO_MARK_READS=1") == 0) return true;
  return false;
}

#if defined(__GLIBC__)
static void mark_reads(int argc, char **argv, char **environment) {
  (void)argc;
  (void)argv;
  if (!wants_marks(environment)) return;
  FILE *marked = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_marked});
  if (marked) stdin = marked;
}

/* Earlier than any constructor, because libstdc++ takes its own copy of stdin in one. */
__attribute__((section(".preinit_array"), used)) static void (*const start)(int, char **,
                                                                            char **) = mark_reads;
#elif defined(__APPLE__)
static int read_marked_bsd(void *cookie, char *buffer, int size) {
  return (int)read_marked(cookie, buffer, (size_t)size);
}

__attribute__((constructor(101))) static void mark_reads(void) {
  extern char **environ;
  if (wants_marks(environ)) stdin->_read = read_marked_bsd;
}
#endif
