// With main on top, nothing outside can touch a global. The comments are as in open.c.
int a[4], b[4], c[4];
static int read_only[4] = {1};
struct node { struct node *next; int *data; } last = {0, b}, first = {&last, a};
int *cursor = c;
int d[4];
void *malloc(unsigned long);

static int peek(const int *p) {
  return *p;                  // read_only=
}

int main(int argc, char **argv) {
  char *name = argv[0];       // outside
  argc += *name;              // d outside
  int *p = cursor;            // cursor
  *p = peek(read_only);       // c
  p = last.data;              // last
  *p = 1;                     // b
  struct node *n = first.next; // first
  int **block = malloc(8);
  *block = d;                 // outside
  p = *block;                 // outside
  *p = 1;                     // d outside
  return n == 0;
}
