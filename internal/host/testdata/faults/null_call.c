int (*f)(void);
int main(void) { return f(); } // fault: call through a null pointer
