/* Decides whether the system call that a task sleeps in is a wait for its standard input. */
#include "supervisor.h"

#include <poll.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>

enum { CALL_EPOLL_PWAIT2 = 441, MAX_WATCHED = 64 };

/* Compares inodes, because a program may read a duplicate of descriptor 0 or open /dev/stdin. */
static bool is_input(pid_t task, int fd, ino_t input) {
  char name[16];
  struct stat status;
  snprintf(name, sizeof name, "%d", fd);
  return fstatat(descriptors_of(task), name, &status, 0) == 0 && S_ISFIFO(status.st_mode) &&
         status.st_ino == input;
}

static bool copy_from(pid_t task, unsigned long address, void *target, size_t size) {
  struct iovec local = {target, size}, remote = {(void *)address, size};
  return process_vm_readv(task, &local, 1, &remote, 1, 0) == (ssize_t)size;
}

static bool epoll_watches(pid_t task, int epoll, ino_t input) {
  char path[64], line[256], wanted[48];
  snprintf(path, sizeof path, "/proc/%d/fdinfo/%d", task, epoll);
  snprintf(wanted, sizeof wanted, " ino:%llx ", (unsigned long long)input);
  FILE *info = fopen(path, "re");
  if (!info) return false;
  bool found = false;
  while (!found && fgets(line, sizeof line, info)) found = strstr(line, wanted) != NULL;
  fclose(info);
  return found;
}

static bool poll_watches(pid_t task, unsigned long address, unsigned long count, ino_t input) {
  struct pollfd watched[MAX_WATCHED];
  if (count > MAX_WATCHED || !copy_from(task, address, watched, count * sizeof *watched))
    return false;
  for (unsigned long i = 0; i < count; i++)
    if ((watched[i].events & POLLIN) && is_input(task, watched[i].fd, input)) return true;
  return false;
}

static bool select_watches(pid_t task, int count, unsigned long address, ino_t input) {
  uint64_t watched;
  if (!copy_from(task, address, &watched, sizeof watched)) return false;
  for (int fd = 0; fd < count && fd < MAX_WATCHED; fd++)
    if ((watched >> fd & 1) && is_input(task, fd, input)) return true;
  return false;
}

static enum activity wait_kind(bool on_input, bool endless) {
  return !on_input ? ASLEEP : endless ? READING : POLLING;
}

enum activity classify_sleep(pid_t task, const char *syscall_text, ino_t input) {
  char *next;
  long call = strtol(syscall_text, &next, 10);
  /* The text is "running" if the task woke up after its state was read. */
  if (next == syscall_text || call < 0) return BUSY;
  unsigned long arg[5];
  for (int i = 0; i < 5; i++) arg[i] = strtoul(next, &next, 16);
  int first = (int)arg[0];
  switch (call) {
  case SYS_read:
  case SYS_readv:
  case SYS_splice:
    return wait_kind(is_input(task, first, input), true);
#ifdef SYS_epoll_wait
  case SYS_epoll_wait:
#endif
  case SYS_epoll_pwait:
    return wait_kind(epoll_watches(task, first, input), (int)arg[3] < 0);
  case CALL_EPOLL_PWAIT2:
    return wait_kind(epoll_watches(task, first, input), arg[3] == 0);
#ifdef SYS_poll
  case SYS_poll:
    return wait_kind(poll_watches(task, arg[0], arg[1], input), (int)arg[2] < 0);
#endif
  case SYS_ppoll:
    return wait_kind(poll_watches(task, arg[0], arg[1], input), arg[2] == 0);
#ifdef SYS_select
  case SYS_select:
#endif
  case SYS_pselect6:
    return wait_kind(select_watches(task, first, arg[1], input), arg[4] == 0);
  default:
    return ASLEEP;
  }
}
