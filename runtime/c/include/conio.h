/* Stands in for the Windows header. The functions are in ../windows.c. */
#ifndef GABARITO_CONIO_H
#define GABARITO_CONIO_H

#include <stdio.h>

#define putch putchar
#define _putch putchar
#define cprintf printf

#ifdef __cplusplus
extern "C" {
#endif
int getch(void), getche(void), _getch(void), _getche(void), kbhit(void), _kbhit(void);
#ifdef __cplusplus
}
#endif

#endif
