/* Measures the folder that a program may write to, and empties it between runs. */
#include "supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* Every file counts for this much extra, because even an empty one uses kernel memory. */
enum { BYTES_PER_FILE = 4096 };

static long long bytes_left;

static int charge(const char *path, const struct stat *status, int kind, struct FTW *place) {
  (void)path;
  (void)place;
  bytes_left -= BYTES_PER_FILE + (kind == FTW_F ? status->st_size : 0);
  return bytes_left < 0;
}

bool scratch_exceeds(const char *path, bool own_filesystem, long long bytes) {
  struct statvfs usage;
  if (own_filesystem && statvfs(path, &usage) == 0) {
    unsigned long long data = (usage.f_blocks - usage.f_bfree) * usage.f_frsize;
    unsigned long long files = usage.f_files - usage.f_ffree;
    return data + files * BYTES_PER_FILE > (unsigned long long)bytes;
  }
  bytes_left = bytes;
  nftw(path, charge, 16, FTW_PHYS);
  return bytes_left < 0;
}

static const char *next_name(DIR *folder) {
  for (struct dirent *entry; (entry = readdir(folder));)
    if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) return entry->d_name;
  return NULL;
}

static DIR *open_folder(int parent, const char *name) {
  fchmodat(parent, name, 0700, 0);
  int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  DIR *folder = fd < 0 ? NULL : fdopendir(fd);
  if (!folder) fail("opening the scratch folder");
  return folder;
}

/* Returns false for a folder that still has entries. */
static bool remove_entry(int parent, const char *name) {
  if (unlinkat(parent, name, 0) == 0 || errno == ENOENT) return true;
  if (errno == EISDIR && unlinkat(parent, name, AT_REMOVEDIR) == 0) return true;
  if (errno != ENOTEMPTY && errno != EEXIST) fail("emptying the scratch folder");
  return false;
}

/* Moves subfolders up to the root instead of recursing, so that deep nesting cannot exhaust the
 * stack or the file descriptors. */
static void hoist_contents(int root, const char *name) {
  static unsigned long serial;
  DIR *folder = open_folder(root, name);
  for (const char *inner; (inner = next_name(folder));) {
    if (remove_entry(dirfd(folder), inner)) continue;
    fchmodat(dirfd(folder), inner, 0700, 0);
    char target[32];
    snprintf(target, sizeof target, "hoisted-%lu", serial++);
    bool moved = renameat(dirfd(folder), inner, root, target) == 0;
    if (!moved && errno != ENOTEMPTY && errno != EEXIST && errno != ENOTDIR)
      fail("emptying the scratch folder");
  }
  closedir(folder);
}

void wipe_scratch(const char *path) {
  DIR *root = open_folder(AT_FDCWD, path);
  for (bool found = true; found; rewinddir(root)) {
    found = false;
    for (const char *name; (name = next_name(root)); found = true)
      if (!remove_entry(dirfd(root), name)) hoist_contents(dirfd(root), name);
  }
  closedir(root);
}
