int *leak(void) { int x = 1, *p = &x; return p; }
int main(void) { return *leak(); } // fault: whose function has returned
