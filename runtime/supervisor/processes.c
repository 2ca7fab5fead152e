/* Reads the state of the supervisor's descendants from /proc, and kills them. */
#include "supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum file { PROCESS_STAT, TASK_STAT, SYSCALL, CHILDREN, DESCRIPTORS, FILE_KINDS };
enum { OPEN_FILES = 256, MAX_TASKS = 4096 };

/* Opening a /proc file costs several times more than rereading it, so descriptors are kept. */
static struct {
  long key;
  int fd;
} open_files[OPEN_FILES];

static int open_proc(pid_t pid, pid_t task, enum file file) {
  static const char *const names[] = {"stat", "stat", "syscall", "children", "fd"};
  long key = (long)task * FILE_KINDS + file;
  int slot = (int)(key % OPEN_FILES);
  if (open_files[slot].key != key) {
    char path[64];
    if (file == PROCESS_STAT) snprintf(path, sizeof path, "/proc/%d/stat", pid);
    else snprintf(path, sizeof path, "/proc/%d/task/%d/%s", pid, task, names[file]);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return -1;
    if (open_files[slot].key != 0) close(open_files[slot].fd);
    open_files[slot].key = key;
    open_files[slot].fd = fd;
  }
  return open_files[slot].fd;
}

static bool read_proc(pid_t pid, pid_t task, enum file file, char *text, size_t size) {
  ssize_t count = pread(open_proc(pid, task, file), text, size - 1, 0);
  text[count < 0 ? 0 : count] = '\0';
  return count >= 0;
}

int descriptors_of(pid_t task) { return open_proc(task, task, DESCRIPTORS); }

/* The thread that the last survey found running. Checking it first usually saves a survey. */
static struct {
  pid_t pid, task;
} last_running;

void forget_processes(void) {
  last_running.task = 0;
  pid_t self = getpid();
  for (int slot = 0; slot < OPEN_FILES; slot++) {
    if (open_files[slot].key == 0 || open_files[slot].key / FILE_KINDS == self) continue;
    close(open_files[slot].fd);
    open_files[slot].key = 0;
  }
}

struct queue {
  pid_t pids[MAX_TASKS];
  int length;
};

static void add_children(struct queue *queue, pid_t pid, pid_t task) {
  char text[4096];
  if (!read_proc(pid, task, CHILDREN, text, sizeof text)) return;
  /* Every id ends with a space. An id without one was cut short, so it is not a child's. */
  for (char *next = text, *end; queue->length < MAX_TASKS; next = end) {
    long child = strtol(next, &end, 10);
    if (end == next || *end != ' ') break;
    queue->pids[queue->length++] = (pid_t)child;
  }
}

/* The command name may hold anything, so the fields start after its last parenthesis. */
static const char *stat_fields(pid_t pid, pid_t task, enum file file) {
  static char text[1024];
  const char *name_end = read_proc(pid, task, file, text, sizeof text) ? strrchr(text, ')') : NULL;
  return name_end && name_end[1] == ' ' ? name_end + 2 : NULL;
}

static enum activity task_activity(pid_t pid, pid_t task, char state, ino_t input) {
  if (state == 'Z' || state == 'X' || state == 'T' || state == 't') return ASLEEP;
  if (state != 'S') return BUSY;
  char text[256];
  if (!read_proc(pid, task, SYSCALL, text, sizeof text)) return ASLEEP;
  return classify_sleep(task, text, input);
}

struct walk {
  struct survey survey;
  struct queue queue;
  ino_t input;
  bool complete;
};

static void note_activity(struct walk *walk, enum activity activity) {
  if (activity > walk->survey.activity) walk->survey.activity = activity;
}

static bool is_settled(const struct walk *walk) {
  return !walk->complete && walk->survey.activity == BUSY;
}

static void visit_task(struct walk *walk, pid_t pid, pid_t task, char state) {
  if (walk->survey.activity != BUSY)
    note_activity(walk, task_activity(pid, task, state, walk->input));
  if (!is_settled(walk)) add_children(&walk->queue, pid, task);
}

/* The kernel adds to this whenever one of the process's threads leaves a CPU. */
static long long cpu_ns_of(pid_t pid) {
  clockid_t clock;
  struct timespec used;
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0) return 0;
  return used.tv_sec * 1000000000LL + used.tv_nsec;
}

static void visit_threads(struct walk *walk, pid_t pid) {
  char path[32];
  snprintf(path, sizeof path, "/proc/%d/task", pid);
  DIR *folder = opendir(path);
  if (!folder) {
    note_activity(walk, BUSY);
    return;
  }
  long long before_ns = cpu_ns_of(pid);
  for (struct dirent *entry; !is_settled(walk) && (entry = readdir(folder));) {
    pid_t task = atoi(entry->d_name);
    if (task == 0) continue;
    const char *fields = walk->survey.activity == BUSY ? NULL : stat_fields(pid, task, TASK_STAT);
    if (fields && fields[0] == 'R') last_running.pid = pid, last_running.task = task;
    visit_task(walk, pid, task, fields ? fields[0] : 'R');
  }
  closedir(folder);
  /* A thread that ran meanwhile may have woken one that was seen asleep. */
  if (cpu_ns_of(pid) != before_ns) note_activity(walk, BUSY);
}

static void visit_process(struct walk *walk, pid_t pid) {
  const char *fields = stat_fields(pid, pid, PROCESS_STAT);
  char state;
  long long ticks[4], pages;
  int threads;
  if (!fields || sscanf(fields,
                        "%c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld "
                        "%*s %*s %d %*s %*s %*s %lld",
                        &state, &ticks[0], &ticks[1], &ticks[2], &ticks[3], &threads, &pages) != 7) {
    /* The process has just ended. That counts as busy, because its parent may be about to wake. */
    note_activity(walk, BUSY);
    return;
  }
  walk->survey.tasks += threads > 1 ? threads : 1;
  walk->survey.cpu_ms += (ticks[0] + ticks[1] + ticks[2] + ticks[3]) * 1000 / sysconf(_SC_CLK_TCK);
  walk->survey.memory_bytes += pages * sysconf(_SC_PAGESIZE);
  if (threads > 1) visit_threads(walk, pid);
  else visit_task(walk, pid, pid, state);
  walk->survey.processes++;
  walk->survey.cpu_ns += cpu_ns_of(pid);
}

struct survey survey_processes(ino_t input, bool complete) {
  static struct walk walk;
  walk.survey = (struct survey){.activity = ASLEEP};
  walk.queue.length = 0;
  walk.input = input;
  walk.complete = complete;
  add_children(&walk.queue, getpid(), getpid());
  for (int i = 0; i < walk.queue.length && !is_settled(&walk); i++)
    visit_process(&walk, walk.queue.pids[i]);
  return walk.survey;
}

/* The last field of loadavg is the newest id in our PID namespace. If that is still the program's
 * id, it has started no thread or child, so there is only one task to check. */
static bool is_newest_task(pid_t pid) {
  static int loadavg = -1;
  if (loadavg < 0) loadavg = open("/proc/loadavg", O_RDONLY | O_CLOEXEC);
  char text[128] = "";
  const char *last = pread(loadavg, text, sizeof text - 1, 0) > 0 ? strrchr(text, ' ') : NULL;
  return last && atoi(last) == pid;
}

static bool is_still_running(void) {
  if (last_running.task == 0) return false;
  const char *fields = stat_fields(last_running.pid, last_running.task, TASK_STAT);
  if (!fields || fields[0] != 'R') last_running.task = 0;
  return last_running.task != 0;
}

struct survey glance_at(pid_t pid, ino_t input) {
  if (is_still_running()) return (struct survey){.activity = BUSY};
  if (!settings.contained) return survey_processes(input, false);
  struct survey alone = {.activity = task_activity(pid, pid, 'S', input), .tasks = 1};
  /* This is asked second, so that no task can have started in between. */
  return is_newest_task(pid) ? alone : survey_processes(input, false);
}

bool can_watch_processes(void) {
  char text[16];
  return read_proc(getpid(), getpid(), CHILDREN, text, sizeof text);
}

/* Kills only direct children and their process groups. A child's id cannot be reused until we reap
 * it, so the signal cannot reach an unrelated process. */
static void kill_children(void) {
  static struct queue queue;
  queue.length = 0;
  add_children(&queue, getpid(), getpid());
  for (int i = 0; i < queue.length; i++) {
    kill(-queue.pids[i], SIGKILL);
    kill(queue.pids[i], SIGKILL);
  }
}

void note_peak(long long *peak_bytes, const struct rusage *usage) {
  if (usage->ru_maxrss * 1024LL > *peak_bytes) *peak_bytes = usage->ru_maxrss * 1024LL;
}

long long end_all_processes(void) {
  long long peak_bytes = 0;
  struct rusage usage;
  for (;;) {
    /* kill(-1) is safe only in our own PID namespace, where it reaches just the program. */
    if (settings.contained) kill(-1, SIGKILL);
    else kill_children();
    if (wait4(-1, NULL, __WALL, &usage) > 0) note_peak(&peak_bytes, &usage);
    else if (errno != EINTR) return peak_bytes;
  }
}
