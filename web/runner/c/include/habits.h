// Comes before every program: what Dev-C++ or Visual Studio provide without being asked.
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define scanf_s scanf
#define fscanf_s fscanf
#define sscanf_s sscanf
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#define _sleep(time) ((void)0)
#define CLK_TCK CLOCKS_PER_SEC
#define _tmain main
#define _TCHAR char

#ifdef __cplusplus
extern "C" {
#endif
int system(const char *command);
int getch(void);
int kbhit(void);
char *gets(char *line);
#ifdef __cplusplus
}
#endif
#define _getch getch
#define getche getch
#define _getche getch
#define _kbhit kbhit
