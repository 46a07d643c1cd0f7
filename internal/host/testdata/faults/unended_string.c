#include <stdio.h>
char word[2] = {'n', 'o'};
int main(void) { puts(word); } // fault: out of bounds: read of 3 bytes at offset 0 of 'word'
