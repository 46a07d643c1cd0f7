// libm inside the kernel, with arguments that take each function's special and ordinary ways.
#include <math.h>

#include "../bench.h"

void kernel(double x, double *y) {
  y[0] = pow(x, 3);
  y[1] = sin(x);
  y[2] = atan(x);
  y[3] = fmod(floor(x), 7) + expf(-fabs(x));
}

int main(void) {
  double xs[] = {0, -0.3, 2.5, -41.75, 1e22}, y[4];
  for (int i = 0; i < 5; i++) {
    kernel(xs[i], y);
    printf("%.14g %.14g %.14g %.6g\n", y[0], y[1], y[2], y[3]);
  }
}
