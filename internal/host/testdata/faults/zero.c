unsigned parts;
int main(void) { return 7 % parts; } // fault: division by zero
