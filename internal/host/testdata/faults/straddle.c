int main(void) {
  char bytes[6] = {0};
  return *(int *)(bytes + 4); // fault: read of 4 bytes at offset 4 of 'bytes'
}
