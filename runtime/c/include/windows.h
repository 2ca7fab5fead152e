/* Stands in for the Windows header: colours, titles, code pages and the cursor have no effect. */
#ifndef GABARITO_WINDOWS_H
#define GABARITO_WINDOWS_H

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct {
  SHORT X, Y;
} COORD;
typedef struct {
  DWORD dwSize;
  BOOL bVisible;
} CONSOLE_CURSOR_INFO;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define FOREGROUND_BLUE 0x01
#define FOREGROUND_GREEN 0x02
#define FOREGROUND_RED 0x04
#define FOREGROUND_INTENSITY 0x08
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80

#define GetStdHandle(...) ((HANDLE)1)
#define GetConsoleCP() CP_UTF8
#define GetConsoleOutputCP() CP_UTF8
#define GetConsoleMode(...) TRUE
#define GetConsoleCursorInfo(...) TRUE
#define SetConsoleCP(...) TRUE
#define SetConsoleOutputCP(...) TRUE
#define SetConsoleMode(...) TRUE
#define SetConsoleTitle(...) TRUE
#define SetConsoleTitleA(...) TRUE
#define SetConsoleTextAttribute(...) TRUE
#define SetConsoleCursorInfo(...) TRUE
#define SetConsoleCursorPosition(...) TRUE
#define Beep(...) TRUE

#ifdef __cplusplus
extern "C"
#endif
void Sleep(unsigned long milliseconds);

#endif
