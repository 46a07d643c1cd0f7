int main(void) { __builtin_unreachable(); } // fault: unreachable
