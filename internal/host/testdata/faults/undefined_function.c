int missing(void), unreached(void), never;
int main(void) {
  if (never) unreached();
  return missing(); // fault: 'missing' is called, but no input defines it
}
