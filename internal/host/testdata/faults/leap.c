// An index that lands inside another object still belongs to the first.
int near[4], far[4000], step = 1000;
int main(void) {
  return near[step] + far[0]; // fault: read of 4 bytes at offset 4000 of 'near', whose size is 16
}
