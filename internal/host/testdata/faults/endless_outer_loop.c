unsigned sum;
void add(void) { for (int i = 0; i < 50; i++) sum += i; }
void kernel(void) {
  for (int round = 0; round < 3; round++)
    for (unsigned x = 1; x; x += 2) { // fault: this loop does not end within --max-cycles 1000
      for (int i = 0; i < 50; i++) add();
    }
}
int main(void) { kernel(); }
