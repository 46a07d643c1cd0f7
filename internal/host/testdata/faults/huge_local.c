long size = 1L << 40;
int main(void) {
  char bytes[size]; // fault: stack overflow
  return bytes[0];
}
