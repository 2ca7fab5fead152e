/* This is included before every C and C++ submission. To avoid clashes with a student's names, it
 * includes nothing and declares only the functions that src/execute/languages/c-habits.ts writes
 * into the source. */

/* These settings are here, and not in the command, because older compilers refuse their flags. */
#if defined(GABARITO_FILL_UNSET) && __GNUC__ >= 12
#pragma GCC optimize("trivial-auto-var-init=pattern")
#endif
#if __GNUC__ >= 13
/* Otherwise a C++ function that lacks a return crashes, even if nobody uses its value. */
#pragma GCC optimize("no-unreachable-traps")
#endif
#define _GLIBCXX_NO_ASSERTIONS 1

#ifdef __cplusplus
extern "C" {
#endif
int gabarito_discard_line(void);
int gabarito_pause(void);
int gabarito_system(const char *command);
char *gabarito_setlocale(int category, const char *name);
#ifdef _WIN32
void gabarito_start(void);
__attribute__((constructor(101))) static void gabarito_start_shim(void) { gabarito_start(); }
#endif
#ifdef __cplusplus
}
#endif
