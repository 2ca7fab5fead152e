/* Windows lets a program mix wide and ordinary output, while glibc drops whichever comes second.
 * For such a program, this prints wide text as UTF-8 through the ordinary stdout. */
#include <stdarg.h>
#include <stdio.h>
#include <wchar.h>

static __inline__ void gabarito_put_wide(unsigned long code) {
  int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  putchar(more ? (int)((0xff80 >> more & 0xff) | code >> 6 * more) : (int)code);
  while (more-- > 0) putchar((int)(0x80 | (code >> 6 * more & 0x3f)));
}

static __inline__ int gabarito_wprintf(const wchar_t *format, ...) {
  static wchar_t text[1 << 16];
  int count, at;
  va_list values;
  va_start(values, format);
  count = vswprintf(text, sizeof text / sizeof *text, format, values);
  va_end(values);
  for (at = 0; at < count; at++) gabarito_put_wide((unsigned long)text[at]);
  return count;
}

#ifdef __cplusplus
#include <iostream>

struct gabarito_wide_buffer : std::wstreambuf {
  int_type overflow(int_type code) {
    if (code != traits_type::eof()) gabarito_put_wide((unsigned long)code);
    return traits_type::not_eof(code);
  }
};

/* The buffer is never freed, because wcout is flushed after every destructor has run. */
static std::wstreambuf *const gabarito_usual_buffer = std::wcout.rdbuf(new gabarito_wide_buffer);
#endif
