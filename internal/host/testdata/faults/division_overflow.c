int least = -2147483647 - 1, minus = -1;
int main(void) { return least / minus; } // fault: -2147483648 by -1 overflows
