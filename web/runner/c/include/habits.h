// Comes before every program: what Dev-C++ or Visual Studio provide without being asked.
#pragma once
#define __wasilibc___typedef_clock_t_h
typedef long clock_t; // as on Windows, so that "%ld" prints one
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#undef RAND_MAX
#define RAND_MAX 32767
#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC 1000L
#define CLK_TCK CLOCKS_PER_SEC
#define _tmain main
#define _TCHAR char
#define _countof(array) (sizeof(array) / sizeof *(array))
typedef int errno_t;

#ifdef __cplusplus
extern "C" {
#endif
int __watch_is(int which, int variant);
int __watch_stores(void);
int system(const char *command);
int getch(void);
int kbhit(void);
char *gets(char *line);
char *itoa(int value, char *text, int base);
int scanf_s(const char *format, ...);
int fscanf_s(FILE *file, const char *format, ...);
int sscanf_s(const char *text, const char *format, ...);
void __watch_sleep(int ms);
int __watch_move_cursor(void);
#ifdef __cplusplus
}
#endif
#define _getch getch
#define getche getch
#define _getche getch
#define _kbhit kbhit
#define _itoa itoa
#define _sleep __watch_sleep
#define _stricmp strcasecmp
#define _snprintf snprintf
#define printf_s printf
#define fprintf_s fprintf
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#define freopen_s(file, name, mode, old) ((*(file) = freopen(name, mode, old)) == NULL)
#define localtime_s(parts, time) (localtime_r(time, parts) == NULL)
#define memcpy_s(to, size, from, count) (memcpy(to, from, count), 0)

// The others take the size of the text that they write, which C++ may leave out for an array.
#define __EITHER static inline __attribute__((overloadable))
__EITHER int strcpy_s(char *to, size_t size, const char *from) { return !strcpy(to, from); }
__EITHER int strcpy_s(char *to, const char *from) { return !strcpy(to, from); }
__EITHER int strcat_s(char *to, size_t size, const char *from) { return !strcat(to, from); }
__EITHER int strcat_s(char *to, const char *from) { return !strcat(to, from); }
__EITHER int _itoa_s(int n, char *to, size_t size, int base) { return !itoa(n, to, base); }
__EITHER int _itoa_s(int n, char *to, int base) { return !itoa(n, to, base); }
__EITHER char *gets_s(char *line, size_t size) { return gets(line); }
__EITHER char *gets_s(char *line) { return gets(line); }
#define __PRINTS(call) { va_list given; va_start(given, format); return call; }
__EITHER int sprintf_s(char *to, size_t size, const char *format, ...)
  __PRINTS(vsnprintf(to, size, format, given))
__EITHER int sprintf_s(char *to, const char *format, ...) __PRINTS(vsprintf(to, format, given))
