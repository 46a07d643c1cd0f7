// The promise follows a pointer through memory, a call and a copy.
struct box { int *p; long pad[3]; };
int data[4];
void put(struct box b) { b.p[1] = 1; } // fault: offset 4 of 'data', and reaches it both through another name and through 'a'
void kernel(int *restrict a) { put((struct box){a + data[1]}); }
int main(void) { kernel(data); }
