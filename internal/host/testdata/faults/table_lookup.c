// Only a plain copy may run past the end of a constant.
const int table[2] = {1, 2};
int i = 2, out;
int main(void) { out = table[i] + 1; } // fault: offset 8 of 'table'
