#include <stdlib.h>
int x, *p = &x;
int main(void) { free(p); } // fault: 'x', which malloc did not return
