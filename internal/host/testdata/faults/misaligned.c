long words[2];
int kernel(int *p) { return *p; } // fault: misaligned access: offset 1 of 'words'
int main(void) {
  int *p = (int *)((char *)words + 1);
  *p = 0; // outside the kernel a processor's rules hold
  return kernel(p);
}
