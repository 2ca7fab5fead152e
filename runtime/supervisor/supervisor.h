/* The supervisor starts one program at a time, feeds it a line whenever it waits for one, and
 * reports what the program printed and how it ended. It does no grading. Its client is
 * src/execute/native/supervisor-session.ts.
 *
 * Frames in both directions are a type byte, a 32-bit little-endian length and the payload.
 *
 *   in   F  make a file at this path in the scratch folder, or a folder if the path ends in a slash
 *        D  a piece of that file's content
 *        Q  a path in the scratch folder to report on after the run
 *        R  start a run (NUL-separated fields, see parse_run)
 *        L  input, written when the program next waits
 *        C  close stdin; the payload "cpu_ms output_bytes", if any, bounds what may follow
 *        K  stop the program
 *        G  go on after a run that timed out
 *   out  W  the program waits; the payload is what it printed since the last W
 *        O  what it printed after the last W
 *        E  the start and the end of its stderr
 *        F  for each Q, what is there: file, missing, link, folder, special or too-large
 *        D  a piece of that file's content, or a NUL-ended name that lies where it is missing
 *        X  "reason code": how the run ended
 *
 * A run is any number of F, D and Q, then R, any number of L, then C or K. The client may send them
 * all at once. After a run times out, the runs that come before the next G end as "skipped", so that
 * the client can withdraw them.
 */
#ifndef GABARITO_SUPERVISOR_H
#define GABARITO_SUPERVISOR_H

#define _GNU_SOURCE
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/resource.h>
#include <sys/types.h>

/* Each file below uses only the files listed before it. main.c comes last and exports nothing. */

/* settings.c */

struct settings {
  const char *scratch;
  /* If true, this process is PID 1 of a sandbox and the scratch folder is its own filesystem. */
  bool contained;
  bool limit_processes;
};

extern struct settings settings;

/* waiting.c */

enum activity { ASLEEP, POLLING, READING, BUSY };

/* Returns what a sleeping task waits for, given the text of its /proc syscall file. */
enum activity classify_sleep(pid_t task, const char *syscall_text, ino_t input);

/* processes.c */

struct survey {
  enum activity activity;
  int processes, tasks;
  long long cpu_ms, memory_bytes;
  /* Unlike `cpu_ms`, this changes even if a task runs for only a moment. */
  long long cpu_ns;
};

/* Looks at every descendant. Unless `complete`, it stops at the first busy task. */
struct survey survey_processes(ino_t input, bool complete);
/* Returns what an incomplete survey would, but faster if the program has only one task. */
struct survey glance_at(pid_t pid, ino_t input);
bool can_watch_processes(void);
/* Returns the open folder of a task's file descriptors, or -1. The caller must not close it. */
int descriptors_of(pid_t task);
void forget_processes(void);
/* Raises `peak_bytes` to the peak RSS of a reaped process, if that is larger. */
void note_peak(long long *peak_bytes, const struct rusage *usage);
/* Kills and reaps every descendant. Returns the largest peak RSS among them, in bytes. */
long long end_all_processes(void);

/* exit.c */

/* The signal handler sets this to ask the supervisor to quit. */
extern volatile sig_atomic_t interrupted;

/* Ends every process of the run, says why on stderr and exits. */
_Noreturn void fail(const char *what);
/* Ends every process of the run and exits with status 0. */
_Noreturn void quit(void);

/* channel.c */

struct buffer {
  char *data;
  size_t length, capacity;
};

void buffer_append(struct buffer *buffer, const void *data, size_t length);
void send_frame(char type, const void *payload, size_t length);
/* Returns the frame's type. The payload is followed by a NUL. Quits when the client is gone. */
char receive_frame(struct buffer *payload);

/* confine.c */

void allow_path(const char *path, bool writable);
void drop_to_user(uid_t uid);
bool deny_risky_calls(void);
bool process_limit_is_private(void);
/* The child calls this to restrict itself to the allowed paths, if any were given. */
bool enter_allowed_paths(void);

/* scratch.c */

bool scratch_exceeds(const char *path, bool own_filesystem, long long bytes);
void wipe_scratch(const char *path);

/* files.c */

void place_file(char *path);
void extend_placed_file(const struct buffer *piece);
void finish_placing(void);
void want_file(const struct buffer *path);
/* Reports on each wanted file, and forgets them. One of more than `most_bytes` is not read. */
void send_wanted_files(long long most_bytes);

/* launch.c */

struct limits {
  long long cpu_ms, idle_ms, memory_bytes, tasks, disk_bytes, output_bytes, stack_bytes;
};

struct request {
  struct limits limits;
  /* If true, input is written without waiting for the program to ask. */
  bool eager;
  bool fixed_addresses;
  const char *directory;
  char **argv, **envp;
};

struct child {
  pid_t pid;
  int input, output, errors;
};

/* Returns 0, or the errno of a program that could not be started. */
int launch(const struct request *request, struct child *child);

/* run.c */

/* Returns whether the run timed out. */
bool supervise(const struct request *request);

#endif
