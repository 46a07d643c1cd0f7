static int one(int a) { return a + 1; }
void *volatile pointer = one;
int kernel(int x) { return ((int (*)(int, int))pointer)(x, 7); } // fault: calls 'one' through a pointer of another function type
int main(void) { return ((int (*)(int, int))pointer)(1, 2) + kernel(4); }
