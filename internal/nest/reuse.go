package nest

import (
	"slices"

	"pegasus/internal/linear"
)

// matrix returns an access's F: a row for each subscript, and a column for each loop.
func matrix(r *ref, loops []*item) [][]int64 {
	return mapped(r.subscripts, func(s sum) []int64 {
		return mapped(loops, func(loop *item) int64 { return s.Of(loop.v) })
	})
}

// nullSpace returns a basis of the directions that the rows send to 0. The rank is the columns less its length.
func nullSpace(rows [][]int64, columns int) [][]int64 {
	basis := make([][]int64, columns)
	for i := range basis {
		basis[i] = make([]int64, columns)
		basis[i][i] = 1
	}
	for _, row := range rows {
		image := func(direction []int64) (total int64) {
			for i, x := range direction {
				total += x * row[i]
			}
			return total
		}
		i := slices.IndexFunc(basis, func(direction []int64) bool { return image(direction) != 0 })
		if i < 0 {
			continue
		}
		pivot := basis[i]
		basis = mapped(slices.Delete(basis, i, i+1), func(direction []int64) []int64 {
			made, divisor := make([]int64, columns), int64(0)
			for j := range made {
				made[j] = direction[j]*image(pivot) - pivot[j]*image(direction)
				divisor = linear.GCD(divisor, made[j])
			}
			if made[slices.IndexFunc(made, func(x int64) bool { return x != 0 })] < 0 {
				divisor = -divisor
			}
			return mapped(made, func(x int64) int64 { return x / divisor })
		})
	}
	return basis
}

// reuse is how an access comes back to its own elements and lines, and to another's.
type reuse struct {
	rank              int
	temporal, spatial [][]int64 // directions; spatial leaves out the temporal ones
	group             *ref      // an access with the same F that it follows, or nil
	groupTemporal     bool      // to the same elements, and not only the same lines
}

func (n *nest) reuseOf(r *ref, s site, earlier []*ref) reuse {
	f, last := matrix(r, s.loops), len(r.subscripts)-1
	u := reuse{temporal: nullSpace(f, len(s.loops))}
	u.rank = len(s.loops) - len(u.temporal)
	if lines := nullSpace(f[:last], len(s.loops)); len(lines) > len(u.temporal) {
		u.spatial = filtered(lines, func(d []int64) bool {
			return !slices.ContainsFunc(u.temporal, func(t []int64) bool { return slices.Equal(d, t) })
		})
	}
	for _, other := range earlier {
		if !r.parallels(other) {
			continue
		}
		meets := func(subscripts int) bool {
			q := n.a.Query(nil)
			for d := range subscripts {
				q = q.WhereZero(r.subscripts[d].Minus(other.subscripts[d].Primed()))
			}
			return q.Feasible()
		}
		if !u.groupTemporal && meets(last) {
			u.group, u.groupTemporal = other, meets(last+1)
		}
	}
	return u
}
