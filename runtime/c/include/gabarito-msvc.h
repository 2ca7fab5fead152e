/* Provides the functions of the Windows C library that glibc lacks. A call is renamed to one of
 * these only when the student does not define the function. It is C89, since a spec may
 * ask for that. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define gabarito_stricmp strcasecmp
#define gabarito_strcmpi strcasecmp
#define gabarito_strnicmp strncasecmp
#define gabarito_scanf_s scanf
#define gabarito_printf_s printf
#define gabarito_gets_s(line, ...) gabarito_gets(line)

static __inline__ char *gabarito_gets(char *line) {
  size_t length = 0;
  int next = getc(stdin);
  if (next == EOF) return NULL;
  for (; next != EOF && next != '\n'; next = getc(stdin)) line[length++] = (char)next;
  line[length] = '\0';
  return line;
}

static __inline__ char *gabarito_strupr(char *text) {
  char *next;
  for (next = text; *next; next++) *next = (char)toupper((unsigned char)*next);
  return text;
}

static __inline__ char *gabarito_strlwr(char *text) {
  char *next;
  for (next = text; *next; next++) *next = (char)tolower((unsigned char)*next);
  return text;
}

static __inline__ char *gabarito_strrev(char *text) {
  size_t left, right;
  for (left = 0, right = strlen(text); left + 1 < right; left++, right--) {
    char kept = text[left];
    text[left] = text[right - 1];
    text[right - 1] = kept;
  }
  return text;
}

static __inline__ char *gabarito_itoa(int value, char *text, int base) {
  int negative = value < 0 && base == 10;
  unsigned rest = negative ? 0u - (unsigned)value : (unsigned)value;
  char *next = text;
  do *next++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % (unsigned)base];
  while ((rest /= (unsigned)base) > 0);
  if (negative) *next++ = '-';
  *next = '\0';
  return gabarito_strrev(text);
}
