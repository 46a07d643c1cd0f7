#include <string.h>
char text[20];
void kernel(char *p) { memcpy(p + 1, p, 10); } // fault: use memmove
int main(void) { kernel(text); }
