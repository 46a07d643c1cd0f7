// Addresses in initial values, tables that the optimiser makes, labels as values, aliases and old C.
int printf(const char *, ...);

int cells[8] = {1, 2, 3, 4, 5, 6, 7, 8};
int *middle = &cells[3];
long as_number = (long)&cells[1] + 4;
struct node { struct node *next; const char *name; } ring[2] = {{ring + 1, "one\\\"" + 1}, {ring, "two;\n"}};
_Thread_local int counter = 5;
extern int absent(void) __attribute__((weak));

int twice(int x) { return 2 * x; }
int doubled(int) __attribute__((alias("twice")));
static int negated(int x) { return -x; }
int (*table[])(int) = {twice, negated, doubled};

__attribute__((noinline)) const char *word(int n) {
  switch (n) {
  case 0: return "zero";
  case 1: return "one";
  case 2: return "two";
  case 3: return "three";
  case -4: return "less";
  }
  return "many";
}

int interpret(const char *code) {
  static void *const labels[] = {&&add, &&shift, &&end};
  int x = 1;
  goto *labels[*code++];
add:
  x += 3;
  goto *labels[*code++];
shift:
  x <<= 2;
  goto *labels[*code++];
end:
  return x;
}

char program[] = {0, 1, 1, 0, 2};

main() {
  for (volatile int i = -4; i < 5; i++) printf("%s %d\n", word(i), table[(i + 4) % 3](i));
  printf("%d %d %s %s", *middle, *(int *)as_number, ring[1].next->name, ring[0].next->name);
  printf("%d %d %d\n", interpret(program), ++counter, absent ? absent() : 0);
  printf("%d\n", later(middle, 2));
  return 0;
}

later(p, n) int *p; char n; { return p[n] + p[-n]; }
