package profile_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"pegasus/internal/profile"
)

const (
	plain    = "int kernel(int *a, int *b, int n) { int s = 0;\n"
	distinct = "int kernel(int *restrict a, int *restrict b, int n) { int s = 0;\n"
	each     = "for (int i = 0; i < n; i++) "
	end      = "\nreturn s; }"
	sram     = "--memory sram"
)

// Each kernel is slow for one reason. The table must name it, and the hint must be one that helps.
var causes = map[string]struct {
	kernel, flags string
	kind          profile.Kind
	text          string // of the limit with the most cycles
	hint          string // a part of one; with none, no hint may come
	mended        string // the kernel as the hint asks for it, if flags cannot do that
}{
	"modulo": {distinct + each + "s = (s + b[i]) % 65521u;" + end, sram, profile.Recurrence, "recurrence of s: add, mul",
		"waits for s from the one before", distinct + each + "s += b[i]; s %= 65521u;" + end},
	"float sum": {plain + "float f = 0; " + each + "f += a[i] + b[i]; s = f;" + end, sram, profile.Recurrence, "recurrence of f: fadd (line 2)",
		"split f into 3", distinct + "float f = 0, g = 0, h = 0; " + each + "{ float t = f + (a[i] + b[i]); f = g; g = h; h = t; } s = f + g + h;" + end},
	"slow unit": {distinct + each + "s = s * b[i] * s + 1;" + end, sram, profile.Recurrence, "mul", "--clock 12", ""},
	"chase":     {distinct + each + "s = b[s + 1];" + end, sram, profile.Recurrence, "load b", "", ""},
	"may alias": {plain + each + "a[i] = a[i + 1] * b[i] + b[i + 1];" + end, sram + " -O2 --disable check-addresses", profile.Generator,
		"waits for store a (line 2) of the iteration before, through mul", "declare a and b restrict", ""},
	"bound in memory": {plain + "for (int i = 0; i < n + b[0] / n; i++) a[i] = 1;" + end, sram, profile.Recurrence,
		"store a", "declare a and b restrict", ""},
	"state in memory": {plain + each + "{ s = a[0]; a[0] = s * s * s * s + b[i]; b[i] = a[0] * n * s; }" + end, sram + " --disable version", profile.Generator,
		"waits for store a", "declare a and b restrict", ""},
	"low level": {distinct + each + "a[i] = a[i] * b[i];" + end, sram + " -O1", profile.Generator, "token edge: load a", "-O3", ""},
	"distance": {distinct + each + "a[i + 2] = b[i] / (a[i] + 1);" + end, sram + " --clock 24 --disable carry-values", profile.Generator,
		"of 2 iterations before, through sdiv", "", ""},
	"scatter": {distinct + each + "a[b[i]] /= n;" + end, sram + " --disable check-addresses", profile.Generator, "through sdiv",
		"#pragma omp simd", distinct + "#pragma omp simd\n" + each + "a[b[i]] /= n;" + end},
	"collision": {distinct + each + "if (i & 1) a[i + 1] = a[i] * 3 + i; else s += a[i];" + end, sram, profile.Collision,
		"colliding addresses: load a (line 2) waits for store a (line 2)", "", ""},
	"volatile": {"int kernel(volatile int *a, volatile int *b, int n) { int s = 0;\n" + each + "a[i] = b[i] * n;" + end, sram, profile.Generator,
		"load b (line 2) waits for store a", "", ""},
	"shared port": {plain + each + "s += a[i] ^ b[i];" + end, sram, profile.Port, "read port: load a, load b (line 2)", "declare a and b restrict", ""},
	"queue ports": {distinct + "for (int i = 0; i < 8 * n; i++) s += a[i & 7] ^ a[i * 3 & 7] ^ a[i * 5 & 7] ^ a[i * 7 & 7];" + end, "", profile.Port,
		"ports of the load-store queue: 4 x load a", "--set lsq.ports=4 lets more accesses into the queue in one cycle, but it then needs a clock of 8.1 ns", ""},
	"full queue": {distinct + "for (int i = 0; i < 8 * n; i++) a[i] = i;" + end, "", profile.FullQueue, "behind L2 misses of ones", "--set lsq.entries=48", ""},
	"first miss": {distinct + each + "s += b[i * 8 + (s & 1)];" + end, "", profile.L2Miss, "L2 misses of keys", "--memory sram", ""},
	"small L1": {distinct + "for (int i = 0; i < 16 * n; i++) s += b[(i * 16 + (s & 1)) & 4095];" + end, "", profile.L1Miss, "L1 misses of keys",
		"--set l1.size=16K", ""},
	"small TLB": {distinct + "for (int i = 0; i < n; i++) s += b[(i * 1024 + (s & 1)) & 4095];" + end, "--set tlb.entries=2", profile.TLBMiss,
		"TLB misses of keys", "--set tlb.entries=4", ""},
	"fence": {"int kernel(volatile int *a, int *b, int n) { int s = 0;\n" + "for (int i = 0; i < 8 * n; i++) *a = i;" + end, "", profile.Fence,
		"volatile store a (line 2) waits until", "", ""},
	"host": {"int putchar(int); " + distinct + each + "putchar(b[i]);" + end, sram, profile.Host, "calls of the host", "", ""},
	// The counter is done long before the first answer comes. The wait is still the loop's.
	"short loop": {plain + "for (int i = 0; i < n / 64; i++) a[i] = a[b[i] % n], b[i] = 1;" + end, "", profile.L2Miss, "L2 misses of", "--memory sram", ""},
}

func TestCausesAndHints(t *testing.T) {
	for name, c := range causes {
		t.Run(name, func(t *testing.T) {
			p := load(t, c.kernel)
			r := run(t, p, c.flags)
			t.Log(r.Table())
			l := slices.MaxFunc(r.Loops, func(a, b profile.Loop) int { return cmp.Compare(a.Cycles, b.Cycles) })
			if l.Share < 0.7 || l.Reached < 0.98*l.Possible {
				t.Errorf("the loop has %.2f of the cycles, at an II of %.2f where %.2f is possible", l.Share, l.Reached, l.Possible)
			}
			if first := l.Limits[0]; first.Kind != c.kind || !strings.Contains(first.Text, c.text) {
				t.Errorf("the first limit is a %v, want a %v with %q", first.Kind, c.kind, c.text)
			}
			i := slices.IndexFunc(r.Advice, func(h profile.Hint) bool { return strings.Contains(h.Text, c.hint) })
			if (i >= 0) != (c.hint != "") {
				t.Fatalf("want a hint with %q", c.hint)
			} else if i < 0 {
				return
			}
			if c.mended != "" {
				p = load(t, c.mended)
			}
			if after := run(t, p, c.flags, r.Advice[i].Flags...); 5*after.Cycles > 4*r.Cycles {
				t.Errorf("the hint takes %d cycles only to %d", r.Cycles, after.Cycles)
			}
		})
	}
}

func TestNoRestrictForArraysThatOverlap(t *testing.T) {
	const body = each + "s += a[i] ^ b[i];" + end
	r := run(t, load(t, "#define kernel(a, b, n) (kernel)(a, a + 1, n)\nint (kernel)(int *a, int *b, int n) { int s = 0;"+body), sram)
	if r.Loops[0].Limits[0].Kind != profile.Port || len(r.Advice) > 0 {
		t.Error(r.Table())
	}
}

func TestLanes(t *testing.T) {
	p := load(t, distinct+each+"a[i] = b[i] + 1;"+end)
	r := run(t, p, sram)
	if len(r.Advice) != 1 || !strings.Contains(r.Table(), "nothing: an iteration in each cycle") {
		t.Fatal(r.Table())
	}
	wide := run(t, p, sram, r.Advice[0].Flags...)
	if l := wide.Loops[0]; l.Lanes != 4 || l.Iterations != 125 || 3*wide.Cycles > r.Cycles || !strings.Contains(wide.Table(), "k.c:2, 4 lanes") {
		t.Error(wide.Table())
	}
}
