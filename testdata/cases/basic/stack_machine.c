// A byte-code interpreter: a switch in a loop, a local stack and a helper function.
#include "../bench.h"

enum { PUSH, ADD, MUL, DUP, SWAP, JUMP_IF, DEC, ROT, HALT };

static void exchange(long long *a, long long *b) {
  long long held = *a;
  *a = *b;
  *b = held;
}

long long kernel(const signed char *code) {
  long long stack[8];
  int top = -1;
  for (int pc = 0;;) {
    switch (code[pc++]) {
    case PUSH: stack[++top] = code[pc++]; break;
    case ADD: top--; stack[top] += stack[top + 1]; break;
    case MUL: top--; stack[top] *= stack[top + 1]; break;
    case DUP: stack[top + 1] = stack[top]; top++; break;
    case ROT: exchange(&stack[top - 2], &stack[top - 1]); // falls through
    case SWAP: exchange(&stack[top], &stack[top - 1]); break;
    case JUMP_IF: pc += stack[top--] ? code[pc] : 1; break;
    case DEC: stack[top]--; break;
    default: return stack[0];
    }
  }
}

int main(void) {
  static const signed char factorial[] = {PUSH, 1, PUSH, 18, DUP, ROT, MUL, SWAP, DEC, DUP, JUMP_IF, -7, HALT};
  printf("%lld\n", kernel(factorial));
}
