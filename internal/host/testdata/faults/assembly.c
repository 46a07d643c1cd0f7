int main(void) { __asm__("nop"); } // fault: inline assembly is not supported
