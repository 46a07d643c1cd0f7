struct pair { int x, y; } *p;
int main(void) { return p->y; } // fault: null pointer
