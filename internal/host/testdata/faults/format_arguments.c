#include <stdio.h>
int main(void) { printf("%d %d", 1); } // fault: needs more arguments
