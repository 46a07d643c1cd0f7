int down(int n) { return down(n + 1) + 1; } // fault: stack overflow
int main(void) { return down(0); }
