/* The binding's only use of the NDK, for building it on Linux. */
#include <stdio.h>
#include <stdlib.h>

#define __android_log_print(priority, tag, ...) (fprintf(stderr, __VA_ARGS__), fputc('\n', stderr))
