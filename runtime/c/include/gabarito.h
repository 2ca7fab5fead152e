/* Included ahead of every C and C++ submission. It declares only what src/execute/languages/c-source.ts
 * writes into the source, and includes nothing, so that it can clash with no student's name. */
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
