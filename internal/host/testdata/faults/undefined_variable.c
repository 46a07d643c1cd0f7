extern int elsewhere;
int main(void) { return elsewhere; } // fault: 'elsewhere' is declared, but no input defines it
