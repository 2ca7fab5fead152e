/* This is included before every C and C++ submission. To avoid clashes with a student's names, it
 * includes nothing and declares only the functions that src/execute/languages/c-source.ts writes
 * into the source. */
#ifdef __cplusplus
extern "C" {
#endif
int gabarito_discard_line(void);
int gabarito_pause(void);
int gabarito_system(const char *command);
char *gabarito_setlocale(int category, const char *name);
#ifdef __cplusplus
}
#endif
